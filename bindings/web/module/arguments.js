// Spells what a caller passed as text, for the library's reader.

import { PuzzleError } from "./error.js";
import { isGiven } from "./options.js";

const LARGEST_DIGIT = 9;
/** More than any board that is worth refusing by its size. */
const MOST_CELLS = 10_000;
/** Rows of cells, perhaps in a list of one. */
const DEEPEST_LIST = 2;

/**
 * Refuses the other function's word for how many, unless this one's is there too.
 * @param {unknown} own
 * @param {unknown} other
 * @param {string} advice
 */
export function checkAmount(own, other, advice) {
  if (!isGiven(own) && isGiven(other)) throw new PuzzleError(advice);
}

/**
 * @param {unknown} moves
 * @returns {string}
 */
export function movesText(moves) {
  const text = String(moves);
  if (isGiven(moves) && !text.startsWith("[object ")) return text;
  throw new PuzzleError("moves are text or a list, and come before the options");
}

/**
 * The least and the most of each range that `generate` may draw from. None means any distance.
 * @param {unknown} distance
 * @returns {unknown[]}
 */
export function distanceBounds(distance) {
  if (distance === undefined) return [];
  if (typeof distance !== "object") return [distance, distance];
  if (Array.isArray(distance) && distance.length === 2) return distance;
  if (distance instanceof Set && distance.size) return [...distance].flatMap((one) => [one, one]);
  throw new PuzzleError("distance must be a number, [least, most], or a Set of numbers");
}

/**
 * @param {unknown} boards
 * @returns {string[]}
 */
export function excludedTexts(boards = []) {
  if (Array.isArray(boards) || boards instanceof Set) return [...boards].map(boardText);
  throw new PuzzleError("exclude must be a list of boards");
}

/**
 * @param {unknown} board
 * @returns {string}
 */
export function boardText(board) {
  if (typeof board === "string") return board;
  /** @type {unknown[]} */
  const cells = [];
  const text = listText(board, 0, cells);
  // As text, `[12, 30]` would be two rows of digits.
  const largest = Math.max(LARGEST_DIGIT, cells.length);
  const stray = cells.find((cell) => typeof cell === "number" && !(cell >= -1 && cell <= largest));
  if (stray !== undefined) throw new PuzzleError(`${stray} is not a tile of this board`);
  return text;
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @param {unknown[]} cells Collects them.
 * @returns {string}
 */
function listText(value, depth, cells) {
  if (depth && (value === null || ["string", "number"].includes(typeof value))) {
    cells.push(value);
    return typeof value === "string" ? `'${value}'` : String(value);
  }
  const items = /** @type {ArrayLike<unknown> | null | undefined} */ (value);
  if (!items?.length || depth > DEEPEST_LIST) {
    throw new PuzzleError("a board is text, a list of cells or a list of rows");
  }
  if (cells.length + items.length > MOST_CELLS) {
    throw new PuzzleError("this board is too large: the sizes are 2x2 to 50x50");
  }
  return `[${Array.from(items, (item) => listText(item, depth + 1, cells))}]`;
}
