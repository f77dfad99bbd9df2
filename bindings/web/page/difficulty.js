// The shuffle's distance: one number, with a slider for coarse changes and buttons for fine ones.

import { stats } from "../module/puzzlebase.js";
import { byId, counted } from "./dom.js";

const number = byId("difficulty", HTMLInputElement);
const slider = byId("slider", HTMLInputElement);

/** Few boards of these sizes are farther than 45 moves. */
const SHALLOW = ["2x5", "5x2", "3x4", "4x3"];

/**
 * Without a table, only the search for an ordinary goal, tile by tile, is quick enough.
 * @param {import("./game.js").Game} game
 */
export function isDealtByDistance(game) {
  if (game.hasTable) return game.knowsAllTiles && mostMoves(game) > 0;
  return game.metric === "single" && (game.hasOrdinaryGoal || game.goal === null);
}

/**
 * The greatest distance on offer. Without a table, it is what a search reaches in seconds.
 * @param {import("./game.js").Game} game
 */
export function mostMoves(game) {
  if (game.hasTable) return stats(game.options).length - 1;
  if (SHALLOW.includes(game.puzzle)) return 45;
  return game.cells <= 16 ? 55 : 40;
}

/** @param {import("./game.js").Game} game */
export function middling(game) {
  return Math.ceil(mostMoves(game) / 2);
}

/**
 * @param {import("./game.js").Game} game
 * @param {number} [moves] The distance already chosen, by default.
 */
export function offerDistances(game, moves = slider.valueAsNumber) {
  const isOffered = isDealtByDistance(game);
  byId("distance-row").hidden = byId("shuffle").hidden = !isOffered;
  byId("random").textContent = isOffered ? "Any distance" : "New board";
  if (!isOffered) return;
  number.max = slider.max = String(mostMoves(game));
  choose(moves);
}

export function chosenDistance() {
  return slider.valueAsNumber;
}

/** @param {number} moves */
function choose(moves) {
  setSlider(moves);
  number.value = slider.value;
}

/** @param {number} moves */
function setSlider(moves) {
  // The slider keeps it whole and in range.
  slider.value = String(moves);
  byId("shuffle").textContent = `New: ${counted(chosenDistance(), "move")}`;
}

/** @param {() => void} onChoice Called when the player has changed the distance. */
export function onDistance(onChoice) {
  /** @param {number} moves */
  const pick = (moves) => {
    choose(moves);
    onChoice();
  };
  slider.oninput = () => pick(slider.valueAsNumber);
  byId("easier").onclick = () => pick(chosenDistance() - 1);
  byId("harder").onclick = () => pick(chosenDistance() + 1);
  // Writing to the box would move its caret. The form refuses a bad number when it is sent.
  number.oninput = () => {
    if (!number.validity.valid) return;
    setSlider(number.valueAsNumber);
    onChoice();
  };
}
