// Loads the WebAssembly, and carries each call in and its reply out, as JSON.
//
// The text crosses as UTF-16, which takes no TextEncoder: jsdom, for one, has none.

import code from "puzzlebase-wasm";
import { PuzzleError } from "./error.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} room_for_call
 * @property {(length: number) => number} room_for_table
 * @property {(id: number) => void} forget
 * @property {() => number} run
 * @property {() => number} reply_start
 * @property {() => number} reply_length
 */

/** Few enough to be one call's arguments. */
const CHARACTERS_AT_ONCE = 8192;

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

const unused = new FinalizationRegistry((/** @type {number} */ id) => loaded?.forget(id));
let idsGiven = 0;

/**
 * A number for a plan or a table, which the WebAssembly keeps for as long as its owner lives.
 * @param {object} owner
 */
export function idFor(owner) {
  unused.register(owner, idsGiven);
  return idsGiven++;
}

/**
 * Copies a saved table in, for the next call to open.
 * @param {Uint8Array} bytes
 */
export function sendTable(bytes) {
  const wasm = (loaded ??= load());
  // Making room can grow the memory, which replaces its buffer.
  const room = wasm.room_for_table(bytes.length) >>> 0;
  if (!room) throw new PuzzleError("there is too little memory for this table");
  new Uint8Array(wasm.memory.buffer, room, bytes.length).set(bytes);
}

/**
 * @param {Exports} wasm
 * @param {string} text
 */
function write(wasm, text) {
  const room = wasm.room_for_call(text.length) >>> 0;
  const units = new Uint16Array(wasm.memory.buffer, room, text.length);
  for (let at = 0; at < text.length; at++) units[at] = text.charCodeAt(at);
}

/** @param {Exports} wasm */
function read(wasm) {
  const units = new Uint16Array(wasm.memory.buffer, wasm.reply_start() >>> 0, wasm.reply_length());
  let text = "";
  for (let at = 0; at < units.length; at += CHARACTERS_AT_ONCE) {
    text += Reflect.apply(String.fromCharCode, null, units.subarray(at, at + CHARACTERS_AT_ONCE));
  }
  return text;
}

/**
 * @param {object} request A `Call` of `src/calls.rs`.
 * @param {import("./types.js").Limits} [limits]
 * @returns {any}
 */
export function call(request, { timeout = Infinity, onProgress } = {}) {
  const wasm = (loaded ??= load());
  write(wasm, JSON.stringify(request));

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

  const reply = JSON.parse(read(wasm));
  if (isAnswer) return reply;
  // The clock is on this side, so the library knows only that it was cancelled.
  const bound = reply.lowerBound ? `: the board takes at least ${reply.lowerBound} moves` : "";
  throw new PuzzleError(isLate ? `the search ran out of time${bound}` : reply.reason, reply);
}
