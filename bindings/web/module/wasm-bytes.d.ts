/** The compiled WebAssembly, supplied by the bundler. */
declare module "puzzlebase-wasm" {
  const code: Uint8Array<ArrayBuffer>;
  export default code;
}

/** The same, gzipped. */
declare module "puzzlebase-packed-wasm" {
  const packed: Uint8Array<ArrayBuffer>;
  export default packed;
}
