// The shuffle's distance: one number, with a slider for coarse changes and buttons for fine ones.

import { stats } from "../module/puzzlebase.js";
import { hasTable } from "./answers.js";
import { byId, counted } from "./dom.js";

const number = byId("difficulty", HTMLInputElement);
const slider = byId("slider", HTMLInputElement);

/**
 * The greatest distance on offer. Without a table, it is what a search reaches in seconds.
 * @param {import("./game.js").Game} game
 */
export function mostMoves(game) {
  if (hasTable(game)) return stats(game.options).length - 1;
  const options = [...byId("puzzle", HTMLSelectElement).options];
  return Number(options.find(({ value }) => value === game.puzzle)?.dataset.most);
}

/**
 * @param {import("./game.js").Game} game
 * @param {number} [moves] The distance already chosen, by default.
 */
export function offerDistances(game, moves = slider.valueAsNumber) {
  number.max = slider.max = String(mostMoves(game));
  choose(moves);
}

export function chosenDistance() {
  return slider.valueAsNumber;
}

/** @param {number} moves */
function choose(moves) {
  // The slider keeps it whole and in range.
  slider.value = String(moves);
  number.value = slider.value;
  byId("shuffle").textContent = `New: ${counted(chosenDistance(), "move")}`;
}

slider.oninput = () => choose(slider.valueAsNumber);
number.oninput = () => number.validity.valid && choose(number.valueAsNumber);
byId("easier").onclick = () => choose(chosenDistance() - 1);
byId("harder").onclick = () => choose(chosenDistance() + 1);
