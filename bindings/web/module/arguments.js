// Puts a caller's boards and moves into the forms that `src/calls.rs` takes.

import { PuzzleError } from "./error.js";

/** More than any board that is worth refusing by its size. */
const MOST_CELLS = 10_000;
const LARGEST_NUMBER = 2 ** 31 - 1;
const NO_BOARD = "a board is text, a list of cells or a list of rows";

/** @type {(value: unknown) => value is ArrayLike<unknown>} */
const isList = (value) => typeof value === "object" && typeof Object(value).length === "number";

/**
 * Half of a surrogate pair is not Unicode, so Rust could not hold it.
 * @param {string} text
 */
export const wellFormed = (text) => text.replace(/\p{Surrogate}/gu, "\ufffd");

/**
 * Numbers go as they are, with null as 0. A list that holds text is spelled out for the reader.
 * @param {unknown} board
 * @returns {{ text: string } | { numbers: number[][] }}
 */
export function boardOf(board) {
  if (typeof board === "string") return { text: wellFormed(board) };
  const rows = rowsOf(board);
  if (!rows.some((row) => row.some((cell) => typeof cell === "string"))) {
    return { numbers: rows.map((row) => row.map(numberOf)) };
  }
  /** @param {unknown} cell */
  const spelled = (cell) => (typeof cell === "string" ? `'${cell}'` : numberOf(cell));
  return { text: wellFormed(`[${rows.map((row) => `[${row.map(spelled)}]`)}]`) };
}

/**
 * A flat list is one row.
 * @param {unknown} board
 * @returns {unknown[][]}
 */
function rowsOf(board) {
  if (!isList(board) || !board.length) throw new PuzzleError(NO_BOARD);
  const rows = isList(board[0]) ? board : [board];
  let cells = 0;
  return Array.from(rows, (row) => {
    if (!isList(row) || !row.length) throw new PuzzleError(NO_BOARD);
    cells += row.length;
    if (cells <= MOST_CELLS) return Array.from(row);
    throw new PuzzleError("this board is too large: the sizes are 2x2 to 50x50");
  });
}

/** @param {unknown} cell */
function numberOf(cell) {
  if (cell === null) return 0;
  if (typeof cell !== "number") throw new PuzzleError(NO_BOARD);
  if (Number.isInteger(cell) && Math.abs(cell) <= LARGEST_NUMBER) return cell;
  throw new PuzzleError(`${cell} is not a tile`);
}

/**
 * @param {unknown} moves
 * @returns {string}
 */
export function movesText(moves) {
  if (typeof moves === "string" || typeof moves === "number") return wellFormed(String(moves));
  if (!isList(moves))
    throw new PuzzleError("moves are text or a list, and come before the options");
  const names = Array.from(moves, (move, index) => {
    if (typeof move === "string" || typeof move === "number") return move;
    const kind = typeof move === "object" && move ? "an object" : String(move);
    throw new PuzzleError(`move ${index + 1} is ${kind}: each is text or a tile's number`);
  });
  return wellFormed(names.join());
}

/**
 * A model's reply is one text. A list is never joined into one, since it may hold the prompt too.
 * @param {unknown} reply
 */
export function replyText(reply) {
  /** @param {unknown} item */
  const isMove = (item) => typeof item !== "object" && /^[\p{L}\d]+$/u.test(String(item));
  const isOneText = isList(reply) && reply.length === 1 && typeof reply[0] === "string";
  if (!isList(reply) || isOneText || Array.from(reply).every(isMove)) return movesText(reply);
  throw new PuzzleError("extract takes one reply as text: pass the last message's content");
}

/**
 * The least and the most of each range that `generate` may draw from.
 * @param {number | number[] | Set<number>} distance
 * @returns {number[][]}
 */
export function rangesOf(distance) {
  if (typeof distance === "number") return [[distance, distance]];
  return Array.isArray(distance) ? [distance] : [...distance].map((one) => [one, one]);
}
