// Runs one search at a time, off the page's thread.

import { PuzzleError, generate, solve } from "../module/puzzlebase.js";
import { unpack } from "./worker-wasm.js";

/** So that a forgotten page does not search for hours. */
const MOST_SECONDS = 300;

/**
 * The first message brings the page's code.
 * @param {MessageEvent<{ question: import("./searcher.js").Question, code?: Uint8Array }>} message
 */
onmessage = async ({ data: { question, code } }) => {
  const { board, ...options } = question;
  let reported = 0;
  /** @param {{ bound: number }} progress */
  const onProgress = ({ bound }) => {
    if (bound !== reported) postMessage({ bound });
    reported = bound;
  };
  const limited = { ...options, onProgress, timeout: MOST_SECONDS };
  try {
    if (code) await unpack(code);
    postMessage({ answer: board ? solve(board, limited) : generate(limited) });
  } catch (error) {
    postMessage({
      fault: error instanceof PuzzleError ? error.reason : `the search failed (${error})`,
    });
  }
};
