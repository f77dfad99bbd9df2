// Exact answers for sliding puzzles and the ring puzzle. Both entry points are this file, bundled
// around a WebAssembly without the search or with it.

import {
  boardText,
  checkAmount,
  distanceBounds,
  excludedTexts,
  movesText,
  optionsOf,
} from "./arguments.js";
import { PuzzleError } from "./error.js";
import { call } from "./wasm.js";

export { PuzzleError };

const MOST_RESULTS = 1_000_000;

/**
 * @typedef {number | string | null} Cell
 * @typedef {string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>} Board
 *   Text in any usual spelling, a list of cells, or a list of rows.
 * @typedef {"blank" | "tile" | "numbers"} Notation
 *   Where the blank goes ("u", the default), where the tile goes ("D"), or its number ("5").
 * @typedef {import("./wasm.js").Limits} Limits
 */

/**
 * @typedef {object} PuzzleOptions
 * @property {string} [puzzle] A size such as "3x3" (the default) or "4x4", or "ring".
 * @property {string} [size] The same. A flat list that is not square needs one of the two.
 * @property {Board} [goal] A board, "blank-last" (the default), "blank-first" or "spiral".
 */

/** @typedef {PuzzleOptions & Limits & { notation?: Notation }} Options */

/**
 * @typedef {object} GenerateOptions
 * @property {number | [number, number] | ReadonlySet<number>} [distance]
 *   One distance, the least and the most, or several.
 * @property {number} [count] 1 by default, and at most a million.
 * @property {number} [n] The same as `count`.
 * @property {number | bigint} [seed] The same seed gives the same boards in every release.
 * @property {boolean} [unique]
 * @property {boolean} [unsolvable]
 * @property {ReadonlyArray<Board> | ReadonlySet<Board>} [exclude] Boards that must not come.
 */

/**
 * @typedef {object} Grade
 * @property {"optimal" | "longer" | "unsolved" | "illegal" | "unsolvable"} verdict
 * @property {boolean} passed Whether the verdict is "optimal" or "longer".
 * @property {number} length
 * @property {number | null} distance
 * @property {number | null} remaining
 * @property {number | null} firstMistake The first wasted or illegal move, from 1.
 * @property {Notation | null} [solvedIn] Another notation in which failed moves solve the board.
 * @property {string | null} [reaches] Another named goal at which failed moves end.
 * @property {string} message
 */

/**
 * Whether the board can reach the goal. No size needs a search for this.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {boolean}
 */
export function isSolvable(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "isSolvable");
}

/**
 * The fewest moves that solve the board, or null if it is unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {number | null}
 */
export function distance(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "distance");
}

/**
 * A shortest solution, or null if the board is unsolvable. Ring moves are written as "L0".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {string[] | null}
 */
export function solve(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "solve");
}

/**
 * Every move that starts a shortest solution, or null if the board is unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {string[] | null}
 */
export function hint(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "hint");
}

/**
 * The number of shortest solutions: 1 if solved, 0 if unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {number}
 */
export function count(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "count");
}

/**
 * Every shortest solution in order, or the first `limit` of them.
 * @param {Board} board
 * @param {Options & { limit?: number }} [options]
 * @returns {string[][]}
 */
export function solutions(board, options) {
  const checked = optionsOf(options, arguments, 1);
  checkAmount(checked.limit, checked.count ?? checked.n, "solutions takes limit, not count or n");
  const limit = Math.min(checked.limit ?? Infinity, MOST_RESULTS + 1);
  const found = ask(board, checked, "solutions", limit);
  if (found.length <= MOST_RESULTS) return found;
  throw new PuzzleError("there are more than a million solutions: give a lower limit");
}

/**
 * Grades moves. Null claims that the board is unsolvable.
 * @param {Board} board
 * @param {string | ReadonlyArray<string | number> | null} moves
 * @param {Options} [options]
 * @returns {Grade}
 */
export function check(board, moves, options) {
  const text = moves === null ? "unsolvable" : movesText(moves);
  return ask(board, optionsOf(options, arguments, 2), "check", text);
}

/**
 * The board's usual text, such as "867/254/301", and its puzzle, such as "3x3" or "ring".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {{ board: string, puzzle: string }}
 */
export function parse(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "parse");
}

/**
 * The board after a move or a list of them, or null if one cannot be played. A number is a tile.
 * @param {Board} board
 * @param {string | number | ReadonlyArray<string | number>} moves
 * @param {Options} [options]
 * @returns {string | null}
 */
export function play(board, moves, options) {
  return ask(board, optionsOf(options, arguments, 2), "play", movesText(moves));
}

/**
 * Every move that can be played, with the board that it gives.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {{ move: string, board: string }[]}
 */
export function neighbors(board, options) {
  return ask(board, optionsOf(options, arguments, 1), "neighbors");
}

/**
 * Random boards, uniform among those asked for. Past nine cells, a distance takes the search, and
 * is exact but not uniform.
 * @param {PuzzleOptions & GenerateOptions & Limits} [options]
 * @returns {string[]}
 */
export function generate(options) {
  const checked = optionsOf(options, arguments, 0);
  checkAmount(checked.count ?? checked.n, checked.limit, "generate takes count or n, not limit");
  const count = checked.count ?? checked.n ?? 1;
  const seed = checked.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  if (count > MOST_RESULTS) throw new PuzzleError("count must be at most a million");
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new PuzzleError("a seed this large must be a bigint, since a number loses digits");
  }
  const excluded = excludedTexts(checked.exclude);
  const request = [seed, count, !!checked.unique, !!checked.unsolvable, excluded.length];
  return send(checked, ["generate", ...request, ...excluded, ...distanceBounds(checked.distance)]);
}

/**
 * The number of boards at each distance, from 0. Only the ring and sizes of up to nine cells.
 * @param {PuzzleOptions} [options]
 * @returns {number[]}
 */
export function stats(options) {
  return send(optionsOf(options, arguments, 0), ["stats"]);
}

/**
 * The goal as a board; null for the ring, which has many solved boards.
 * @param {PuzzleOptions} [options]
 * @returns {string | null}
 */
export function goalBoard(options) {
  return send(optionsOf(options, arguments, 0), ["goal"]);
}

/**
 * @param {Board} board
 * @param {Record<string, any>} options
 * @param {...unknown} question
 */
function ask(board, options, ...question) {
  return send(options, ["board", boardText(board), options.notation ?? "blank", ...question]);
}

/**
 * @param {Record<string, any>} options
 * @param {unknown[]} subject
 */
function send(options, subject) {
  const puzzle = options.puzzle ?? options.size ?? "";
  return call([puzzle, boardText(options.goal ?? "blank-last"), ...subject], options);
}
