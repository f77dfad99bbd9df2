interface Uint8ArrayConstructor {
  /** Only recent browsers have it. */
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

/** The search's WebAssembly, without its shared runs and compressed. */
declare module "puzzlebase-packed-wasm" {
  const packed: Uint8Array<ArrayBuffer>;
  export default packed;
}

declare module "puzzlebase-shared-runs" {
  const runs: [to: number, from: number, length: number][];
  export default runs;
}
