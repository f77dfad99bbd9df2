// Runs one search at a time, off the page's thread.

import { Plan, PuzzleError, generate, solve } from "../module/puzzlebase.js";
import { fillBlanks } from "./worker-wasm.js";

/** The page's own plan has the least effort. These shorten it before the search begins. */
const EFFORTS = [3, 5];

/** @param {import("./searcher.js").Report} news */
const report = (news) => postMessage(news);

/**
 * @param {string} board
 * @param {import("../module/puzzlebase.js").Options} options
 */
function narrow(board, options) {
  for (const effort of EFFORTS) {
    const { moves, bounds } = new Plan(board, { ...options, effort });
    const isLast = bounds.atLeast === bounds.atMost;
    report({ moves, atLeast: bounds.atLeast, isLast });
    if (isLast) return;
  }
  let atLeast = 0;
  /** @param {{ bound: number }} progress */
  const onProgress = ({ bound }) => bound > atLeast && report({ atLeast: (atLeast = bound) });
  const moves = solve(board, { ...options, onProgress }) ?? undefined;
  report({ moves, atLeast: moves?.length, isLast: true });
}

/**
 * The first message brings the page's code.
 * @param {MessageEvent<{ question: import("./searcher.js").Question, code?: Uint8Array }>} message
 */
onmessage = ({ data: { question, code } }) => {
  const { board, ...options } = question;
  report({ isFirst: true });
  try {
    if (code) fillBlanks(code);
    if (board) narrow(board, options);
    else report({ boards: generate(options), isLast: true });
  } catch (error) {
    const fault = error instanceof PuzzleError ? error.reason : `the search failed (${error})`;
    report({ fault, isLast: true });
  }
};
