// Loads the WebAssembly, and carries text in and out of it.

import base64 from "puzzlebase-wasm";

/** Bad input, or a request that no board meets. The message names the cause. */
export class PuzzleError extends Error {
  name = "PuzzleError";
}

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} push_argument
 * @property {() => number} run
 * @property {() => number} reply_start
 * @property {() => number} reply_length
 */

const binary = atob(base64);
const code = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
const { instance } = await WebAssembly.instantiate(code);
const wasm = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {...unknown} args
 * @returns {any}
 */
export function call(...args) {
  // All are converted first, so that a failure leaves no half-made call behind.
  for (const bytes of args.map((argument) => encoder.encode(String(argument)))) {
    // Making room can grow the memory, which replaces its buffer.
    const room = wasm.push_argument(bytes.length);
    new Uint8Array(wasm.memory.buffer, room, bytes.length).set(bytes);
  }
  const isAnswer = wasm.run();
  const bytes = new Uint8Array(wasm.memory.buffer, wasm.reply_start(), wasm.reply_length());
  const reply = decoder.decode(bytes);
  if (!isAnswer) throw new PuzzleError(reply);
  return JSON.parse(reply);
}
