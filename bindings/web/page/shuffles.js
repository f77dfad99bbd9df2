// Deals a new board for a puzzle and a goal. No shuffle is solved already.

import { generate, isSolvable } from "../module/puzzlebase.js";
import { ANY, cellsOf } from "./cells.js";
import { isDealtByDistance, mostMoves } from "./difficulty.js";
import { attempt } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/** Under some goals, nearly every board is solved. */
const MOST_TRIES = 1000;

/**
 * One that takes a search has no board yet.
 * @param {Game} kind The puzzle, the goal and the metric.
 * @param {number} [distance] Any, by default, or if the puzzle is not dealt by distance.
 * @param {string} [sample] A board whose tiles will do, if the goal does not tell them all.
 */
export function shuffled(kind, distance, sample) {
  const { options } = kind;
  if (!kind.knowsAllTiles) {
    const tiles = sample && attempt(() => kind.with({ boards: [sample] })).value?.board;
    if (tiles) return firstUnsolved(kind, () => mixed(tiles));
    return kind.with({ fault: "This goal does not tell all the tiles, so paste a board." });
  }
  if (!isDealtByDistance(kind) || (!kind.hasTable && !distance)) {
    return firstUnsolved(kind, () => generate(options)[0]);
  }
  if (!kind.hasTable) return Object.assign(kind.with({}), { wantedDistance: distance });
  const most = mostMoves(kind);
  const wanted = distance ? Math.min(distance, most) : /** @type {[number, number]} */ ([1, most]);
  return kind.with({ boards: generate({ ...options, distance: wanted }) });
}

/**
 * In place of a board that the search failed to make.
 * @param {Game} waiting
 * @param {string} fault
 */
export function walked(waiting, fault) {
  const walk = waiting.wantedDistance ?? 0;
  return waiting.with({
    boards: generate({ ...waiting.options, walk }),
    fault: `Sorry, ${fault}. This board may take fewer than ${walk} moves.`,
  });
}

/**
 * @param {Game} kind
 * @param {() => string} deal
 */
function firstUnsolved(kind, deal) {
  const wanted = cellsOf(kind.goalBoard ?? "");
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const board = deal();
    const isSolved = cellsOf(board).every((tile, cell) => [tile, ANY].includes(wanted[cell]));
    if (!isSolved && isSolvable(board, kind.options)) return kind.with({ boards: [board] });
  }
  return kind.with({ fault: "Every shuffle matches this goal already." });
}

/**
 * The same tiles in a random order, as one flat list.
 * @param {string} board
 */
function mixed(board) {
  const keyed = cellsOf(board).map((tile) => ({ tile, key: Math.random() }));
  return keyed
    .sort((a, b) => a.key - b.key)
    .map(({ tile }) => tile)
    .join(" ");
}
