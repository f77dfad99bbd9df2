// Puts a question and its options into a `Call` of `src/calls.rs`.

import { boardOf } from "./arguments.js";
import { PuzzleError } from "./error.js";
import { isGiven } from "./options.js";
import { call, idFor, sendTable } from "./wasm.js";

/** The ids of the saved tables that are open, by their bytes. @type {WeakMap<object, number>} */
const tables = new WeakMap();

/** @param {Record<string, any>} options */
const isQuick = ({ quick, effort }) => quick ?? isGiven(effort);

/**
 * @param {unknown} board
 * @param {Record<string, any>} options
 * @param {string | object} question
 */
export function ask(board, options, question) {
  return send(options, { board: [boardOf(board), question] });
}

/**
 * For a question that no quick answer settles.
 * @param {unknown} board
 * @param {Record<string, any>} options
 * @param {string} name
 * @param {string | object} [question]
 */
export function askExactly(board, options, name, question = name) {
  try {
    return ask(board, options, question);
  } catch (error) {
    if (!(error instanceof PuzzleError && error.remedy === "search" && isQuick(options)))
      throw error;
    const other = name === "hint" ? ", or take hints from a Plan" : "";
    throw new PuzzleError(`${name} needs the exact distance: search without quick${other}`);
  }
}

/**
 * @param {Record<string, any>} options
 * @param {string | object} subject
 */
export function send(options, subject) {
  const { puzzle, size, metric, notation, effort, timeout } = options;
  const goal = isGiven(options.goal) ? boardOf(options.goal) : undefined;
  const table = options.table && opened(options.table);
  const solver = !isQuick(options) ? "exact" : isGiven(timeout) ? "both" : "quick";
  const chosen = { puzzle, size, goal, metric, table, notation, solver, effort };
  return call({ ask: [chosen, subject] }, options);
}

/**
 * A table is copied into the WebAssembly once, however many calls name it.
 * @param {Uint8Array | ArrayBuffer} bytes
 */
function opened(bytes) {
  if (!tables.has(bytes)) {
    const id = idFor(bytes);
    sendTable(ArrayBuffer.isView(bytes) ? bytes : new Uint8Array(bytes));
    call({ openTable: id });
    tables.set(bytes, id);
  }
  return tables.get(bytes);
}
