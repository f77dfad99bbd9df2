/** The compiled WebAssembly, supplied by the bundler. */
declare module "puzzlebase-wasm" {
  const code: Uint8Array<ArrayBuffer>;
  export default code;
}
