/** The compiled WebAssembly in base 64, supplied by the bundler. */
declare module "puzzlebase-wasm" {
  const base64: string;
  export default base64;
}
