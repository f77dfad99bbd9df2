// The worker's WebAssembly. To keep the page small, `bundle.js` blanks the runs of bytes that the
// page's own WebAssembly has too, which are mostly the tables, and compresses the rest.

import packed from "puzzlebase-packed-wasm";
import runs from "puzzlebase-shared-runs";

let code = new Uint8Array();
export { code as default };

/** @param {Uint8Array} pageCode */
export async function unpack(pageCode) {
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  code = new Uint8Array(await new Response(stream).arrayBuffer());
  for (const [to, from, length] of runs) code.set(pageCode.subarray(from, from + length), to);
}
