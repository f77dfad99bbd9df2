// Loads the WebAssembly, and carries text in and out of it.

import code from "puzzlebase-wasm";
import { PuzzleError } from "./error.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} push_argument
 * @property {(id: number) => void} forget_plan
 * @property {() => number} run
 * @property {() => number} reply_start
 * @property {() => number} reply_length
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @type {Exports | undefined} */
let loaded;
/** The watcher of the call in progress. @type {(bound: number, nodes: number) => boolean} */
let keepSearching = () => true;

// On first use and without `await`, so that require() and every bundler can take this module.
function load() {
  /** @type {{ keep_searching: typeof keepSearching }} */
  const host = { keep_searching: (bound, nodes) => keepSearching(bound, nodes) };
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(code), { host });
  return /** @type {Exports} */ (/** @type {unknown} */ (exports));
}

/** @param {number} id */
export function forgetPlan(id) {
  loaded?.forget_plan(id);
}

/**
 * @param {unknown[]} args
 * @param {import("./puzzlebase.js").Limits} [limits]
 * @returns {any}
 */
export function call(args, { timeout = Infinity, onProgress } = {}) {
  const wasm = (loaded ??= load());
  // All are converted first, so that a failure leaves no half-made call behind.
  for (const bytes of args.map((argument) => encoder.encode(String(argument)))) {
    // Making room can grow the memory, which replaces its buffer.
    const room = wasm.push_argument(bytes.length);
    new Uint8Array(wasm.memory.buffer, room, bytes.length).set(bytes);
  }

  const deadline = performance.now() + 1000 * timeout;
  /** @type {unknown[]} */
  const thrown = [];
  let isLate = false;
  const outerWatcher = keepSearching;
  keepSearching = (bound, nodes) => {
    try {
      onProgress?.({ bound, nodes });
    } catch (error) {
      // Thrown through the WebAssembly, it would leak the search's stack and memory.
      thrown.push(error);
    }
    isLate = performance.now() >= deadline;
    return !thrown.length && !isLate;
  };
  const isAnswer = wasm.run();
  keepSearching = outerWatcher;
  if (thrown.length) throw thrown[0];

  const bytes = new Uint8Array(wasm.memory.buffer, wasm.reply_start(), wasm.reply_length());
  const reply = JSON.parse(decoder.decode(bytes));
  if (isAnswer) return reply;
  // The clock is on this side, so the library knows only that it was cancelled.
  const bound = reply.lowerBound ? `: the board takes at least ${reply.lowerBound} moves` : "";
  throw new PuzzleError(isLate ? `the search ran out of time${bound}` : reply.reason, reply);
}
