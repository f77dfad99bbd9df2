// The menu of puzzles. It lists the squares and the ring, and a small form gives any other size.

import { shapeOf } from "./cells.js";
import { byId, onSubmit } from "./dom.js";
import { LONGEST_SIDE } from "./game.js";

const menu = byId("puzzle", HTMLSelectElement);
/** The menu's entry for a game whose size it does not list. */
const unlisted = byId("unlisted", HTMLOptionElement);
const sides = ["rows", "columns"].map((id) => byId(id, HTMLSelectElement));

for (let length = 2; length <= LONGEST_SIDE; length++) {
  for (const side of sides) side.add(new Option(String(length)));
}

/** @param {string} puzzle */
export function showSize(puzzle) {
  const isListed = [...menu.options].some((entry) => entry !== unlisted && entry.value === puzzle);
  unlisted.hidden = unlisted.disabled = isListed;
  unlisted.value = isListed ? "" : puzzle;
  unlisted.text = puzzle.replace("x", "×");
  menu.value = puzzle;
  byId("size-form").hidden = true;
  const shape = shapeOf(puzzle === "ring" ? "3x4" : puzzle);
  sides.forEach((side, index) => (side.value = String(shape[index])));
}

/** @param {(puzzle: string) => void} choose */
export function onSize(choose) {
  menu.onchange = () => {
    if (menu.value !== "other") return choose(menu.value);
    byId("size-form").hidden = false;
    sides[0].focus();
  };
  onSubmit("size-form", () => choose(sides.map(({ value }) => value).join("x")));
}
