// Checks what a caller passed, and spells boards as text for the library's reader.

import { PuzzleError } from "./error.js";

/** Every function takes them all, so that one object can serve several. */
const OPTIONS = [
  ...["goal", "size", "puzzle", "notation", "limit", "timeout", "onProgress"],
  ...["distance", "count", "n", "seed", "unique", "unsolvable", "exclude"],
];
const SYNONYMS = { size: "puzzle", n: "count" };
const LARGEST_DIGIT = 9;
/** More than any board that is worth refusing by its size. */
const MOST_ITEMS = 400;
/** Rows of cells, perhaps in a list of one. */
const DEEPEST_LIST = 2;

/** @param {unknown} value */
const isGiven = (value) => value !== undefined && value !== null;

/**
 * @param {unknown} options
 * @param {IArguments} all The call's arguments.
 * @param {number} place That of the options among them.
 * @returns {Record<string, any>}
 */
export function optionsOf(options, all, place) {
  // `boards.map(distance)` and `requests.map(generate)` also pass an index and the list.
  const isMapped = typeof all[1] === "number" && Array.isArray(all[2]) && all[1] in all[2];
  if (isMapped && place === 1) return {};
  if (!isMapped && all[place + 1] !== undefined) {
    throw new PuzzleError("all options go in one object, which comes last");
  }
  if (!isGiven(options)) return {};
  if (typeof options !== "object" || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new PuzzleError('options are an object, such as { goal: "spiral" } or { count: 5 }');
  }
  if (options instanceof Map) throw new PuzzleError("options are an object, not a Map");
  // An instance of a class, such as a game, has fields of its own beside the options.
  const prototype = Object.getPrototypeOf(options);
  const isPlain = !prototype || !Object.getPrototypeOf(prototype);
  const unknown = isPlain && Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) {
    const advice =
      unknown === "search" ? 'import "puzzlebase/search"' : `use ${OPTIONS.join(", ")}`;
    throw new PuzzleError(`"${unknown}" is not an option: ${advice}`);
  }
  checkValues(/** @type {Record<string, unknown>} */ (options));
  return options;
}

/** @param {Record<string, unknown>} options */
function checkValues(options) {
  for (const [one, other] of Object.entries(SYNONYMS)) {
    if (isGiven(options[one]) && isGiven(options[other]) && options[one] !== options[other]) {
      throw new PuzzleError(`${one} and ${other} are the same option, but their values differ`);
    }
  }
  const { timeout, onProgress } = options;
  if (timeout !== undefined && !(typeof timeout === "number" && timeout >= 0)) {
    throw new PuzzleError("timeout must be a number of seconds, 0 or more");
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new PuzzleError("onProgress must be a function");
  }
}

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
  if (!items?.length || items.length > MOST_ITEMS || depth > DEEPEST_LIST) {
    throw new PuzzleError("a board is text, a list of cells or a list of rows");
  }
  return `[${Array.from(items, (item) => listText(item, depth + 1, cells))}]`;
}
