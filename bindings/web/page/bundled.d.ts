interface Uint8ArrayConstructor {
  /** Only recent browsers have it. */
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}

declare module "puzzlebase-shared-runs" {
  const runs: [to: number, from: number, length: number][];
  export default runs;
}
