// Instant, exact answers for the 8-puzzle and the ring puzzle.

import { PuzzleError, call } from "./wasm.js";

export { PuzzleError };

/**
 * @typedef {number | string | null} Cell
 * @typedef {string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>} Board
 *   Text in any usual spelling, a list of cells, or a list of rows.
 */

/**
 * @typedef {object} Options
 * @property {Board} [goal] A board, "blank-last" (the default), "blank-first" or "spiral".
 * @property {string} [size] Such as "2x3", for a flat list that is not square.
 */

/**
 * @typedef {object} PuzzleOptions
 * @property {string} [puzzle] "3x3" (the default), "2x2", "2x3", "3x2", "2x4", "4x2" or "ring".
 * @property {Board} [goal]
 */

/**
 * @typedef {object} GenerateOptions
 * @property {number | [number, number]} [distance] One distance, or the least and the most.
 * @property {number} [count] 1 by default, and at most a million.
 * @property {number | bigint} [seed] The same seed gives the same boards in every release.
 * @property {boolean} [unique]
 * @property {boolean} [unsolvable]
 */

/**
 * @typedef {object} Grade
 * @property {"optimal" | "longer" | "unsolved" | "illegal" | "unsolvable"} verdict
 * @property {boolean} passed Whether the verdict is "optimal" or "longer".
 * @property {number} length
 * @property {number | null} distance
 * @property {number | null} remaining
 * @property {number | null} firstMistake The first wasted or illegal move, from 1.
 * @property {string} message
 */

/**
 * The fewest moves that solve the board, or null if it is unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {number | null}
 */
export function distance(board, options) {
  return ask(board, options, "distance");
}

/**
 * A shortest solution: "u", "d", "l" or "r" for where the blank goes, or moves like "L0".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {string[] | null}
 */
export function solve(board, options) {
  return ask(board, options, "solve");
}

/**
 * Every move that starts a shortest solution.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {string[] | null}
 */
export function hint(board, options) {
  return ask(board, options, "hint");
}

/**
 * The number of shortest solutions: 1 if solved, 0 if unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {number}
 */
export function count(board, options) {
  return ask(board, options, "count");
}

/**
 * Grades moves. Null claims that the board is unsolvable.
 * @param {Board} board
 * @param {string | ReadonlyArray<string | number> | null} moves
 * @param {Options & { notation?: "blank" | "tile" | "numbers" }} [options]
 * @returns {Grade}
 */
export function check(board, moves, options) {
  return ask(
    board,
    options,
    "check",
    moves === null ? "unsolvable" : moves,
    options?.notation ?? "blank",
  );
}

/**
 * The board's usual text, such as "867/254/301", and its puzzle, such as "3x3" or "ring".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {{ board: string, puzzle: string }}
 */
export function parse(board, options) {
  return ask(board, options, "parse");
}

/**
 * The board after one move, or null if the move cannot be played.
 * @param {Board} board
 * @param {string} move
 * @param {Options} [options]
 * @returns {string | null}
 */
export function play(board, move, options) {
  return ask(board, options, "play", move);
}

/**
 * Random boards, uniform among those asked for.
 * @param {PuzzleOptions & GenerateOptions} [options]
 * @returns {string[]}
 */
export function generate(options = {}) {
  const { distance = [], count = 1, unique, unsolvable } = options;
  const seed = options.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  if (count > 1e6) throw new PuzzleError("count must be at most a million");
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new PuzzleError("a seed this large must be a bigint, since a number loses digits");
  }
  const range = Array.isArray(distance) ? distance : [distance, distance];
  if (options.distance !== undefined && range.length !== 2) {
    throw new PuzzleError("distance must be a number, or [least, most]");
  }
  return askPuzzle(options, "generate", seed, count, !!unique, !!unsolvable, ...range);
}

/**
 * The number of boards at each distance, from 0.
 * @param {PuzzleOptions} [options]
 * @returns {number[]}
 */
export function stats(options) {
  return askPuzzle(options, "stats");
}

/**
 * The goal as a board; null for the ring, which has many solved boards.
 * @param {PuzzleOptions} [options]
 * @returns {string | null}
 */
export function goalBoard(options) {
  return askPuzzle(options, "goal");
}

/**
 * @param {Board} board
 * @param {Options | undefined} options
 * @param {...unknown} question
 */
function ask(board, options, ...question) {
  return call("board", text(board), goalText(options), options?.size ?? "", ...question);
}

/**
 * @param {PuzzleOptions | undefined} options
 * @param {...unknown} question
 */
function askPuzzle(options, ...question) {
  return call("puzzle", options?.puzzle ?? "", goalText(options), ...question);
}

/** @param {{ goal?: Board } | undefined} options */
function goalText(options = {}) {
  // `distance(board, "spiral")` must not answer for the default goal.
  if (typeof options === "string" || Array.isArray(options)) {
    throw new PuzzleError('options are an object, such as { goal: "spiral" }');
  }
  return text(options.goal ?? "blank-last");
}

/**
 * @param {unknown} board
 * @param {number} depth
 * @returns {string}
 */
function text(board, depth = 0) {
  if (typeof board === "string") return depth ? `'${board}'` : board;
  if (depth && board === null) return "null";
  // As text, `[12, 30]` would be two rows of digits.
  if (depth && typeof board === "number" && board >= -1 && board <= 9) return String(board);
  if (depth && typeof board === "number") {
    throw new PuzzleError(`${board} is not a tile: the largest size is 3x3`);
  }
  const items = /** @type {ArrayLike<unknown> | null | undefined} */ (board);
  if (!items?.length || items.length > 400 || depth > 2) {
    throw new PuzzleError("a board is text, a list of cells or a list of rows");
  }
  return `[${Array.from(items, (item) => text(item, depth + 1))}]`;
}
