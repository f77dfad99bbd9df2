// Asks the worker one question at a time. A new question cancels the one before it.

import code from "puzzlebase-wasm";
import { byId } from "./dom.js";

/** A cancelled worker can take seconds to die, so quick play must not start one for each move. */
const REST_MILLISECONDS = 300;
/** A worker that is blocked may raise no error. One that runs answers at once that it has begun. */
const MOST_MILLISECONDS_TO_BEGIN = 8000;

/**
 * @typedef {{ puzzle: string, goal: string, metric: import("./game.js").Metric, timeout: number, board?: string, distance?: number }} Question
 *   For the solution of a board, or for a board at a distance.
 * @typedef {object} Report
 * @property {number} [atLeast] A proven bound.
 * @property {string[]} [moves] A solution.
 * @property {string[]} [boards] The one at the distance.
 * @property {string} [fault] Why the search gave up.
 * @property {boolean} [isFirst] It says only that the worker has begun.
 * @property {boolean} [isLast]
 */

/** @type {Worker | undefined} */
let worker;
/** @type {string | undefined} */
let script;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let starting;
let restUntil = 0;

/**
 * @param {Question} question
 * @param {(report: Report) => void} onReport
 */
export function search(question, onReport) {
  cancelSearch();
  const fail = () => {
    cancelSearch();
    onReport({ fault: "this browser could not run the search" });
  };
  const start = () => {
    // The worker's source is the end of the file, so that the rest does not wait for it.
    if (document.readyState === "loading") return void (starting = setTimeout(start, 10));
    script ??= URL.createObjectURL(
      new Blob([byId("worker").textContent], { type: "text/javascript" }),
    );
    const message = worker ? { question } : { question, code };
    try {
      worker ??= new Worker(script);
    } catch {
      return fail();
    }
    const asked = worker;
    starting = setTimeout(fail, MOST_MILLISECONDS_TO_BEGIN);
    asked.onmessage = ({ data }) => {
      if (data.isFirst) return clearTimeout(starting);
      if (data.isLast) asked.onmessage = null;
      onReport(data);
    };
    asked.onerror = fail;
    asked.postMessage(message);
  };
  starting = setTimeout(start, restUntil - performance.now());
}

export function cancelSearch() {
  clearTimeout(starting);
  if (worker?.onmessage) {
    worker.onmessage = null;
    worker.terminate();
    worker = undefined;
  } else if (performance.now() >= restUntil) {
    return;
  }
  restUntil = performance.now() + REST_MILLISECONDS;
}
