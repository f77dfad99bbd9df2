// The worker's WebAssembly. To keep the page small, `bundle.js` blanks the runs of bytes that the
// page's own WebAssembly has too, which are mostly the tables, and compresses the rest.

import runs from "puzzlebase-shared-runs";
import code from "../module/packed-wasm.js";

export default code;

/** @param {Uint8Array} pageCode */
export function fillBlanks(pageCode) {
  for (const [to, from, length] of runs) code.set(pageCode.subarray(from, from + length), to);
}
