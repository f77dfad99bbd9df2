// Puts a question and its options into the arguments that `src/verbs.rs` reads.

import { boardText } from "./arguments.js";
import { PuzzleError } from "./error.js";
import { isGiven } from "./options.js";
import { call } from "./wasm.js";

/** @param {Record<string, any>} options */
const isQuick = ({ quick, effort }) => quick ?? isGiven(effort);

/**
 * @param {unknown} board
 * @param {Record<string, any>} options
 * @param {...unknown} question
 */
export function ask(board, options, ...question) {
  return send(options, ["board", boardText(board), options.notation ?? "blank", ...question]);
}

/**
 * For a question that no quick answer settles.
 * @param {unknown} board
 * @param {Record<string, any>} options
 * @param {...unknown} question
 */
export function askExactly(board, options, ...question) {
  try {
    return ask(board, options, ...question);
  } catch (error) {
    if (!(error instanceof PuzzleError && error.remedy === "search" && isQuick(options)))
      throw error;
    const other = question[0] === "hint" ? ", or take hints from a Plan" : "";
    throw new PuzzleError(`${question[0]} needs the exact distance: search without quick${other}`);
  }
}

/**
 * @param {Record<string, any>} options
 * @param {unknown[]} subject
 */
export function send(options, subject) {
  const { puzzle, size, goal, effort, timeout } = options;
  const isAboutPuzzle = subject[0] !== "board" && puzzle !== "ring";
  if (isAboutPuzzle && typeof size === "string" && isGiven(puzzle) && size !== puzzle) {
    throw new PuzzleError("size and puzzle are the same option here, but their values differ");
  }
  const means = !isQuick(options) ? "exact" : isGiven(timeout) ? "both" : "quick";
  const choices = [puzzle ?? "", size ?? "", boardText(goal ?? "blank-last"), means, effort ?? ""];
  return call(["options", ...choices, ...subject], options);
}
