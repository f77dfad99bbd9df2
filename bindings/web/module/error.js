/** How to act on a remedy, in this module's words. */
const ADVICE = {
  size: ' (an option such as { size: "2x3" })',
  search: ': import "puzzlebase/search" instead',
  pairs: "",
};

/** Bad input, a request that no board meets, or a search that was stopped. */
export class PuzzleError extends Error {
  name = "PuzzleError";

  /**
   * @param {string} [reason]
   * @param {{ cause?: unknown, remedy?: "size" | "search" | "pairs" | null, lowerBound?: number | null }} [details]
   */
  constructor(reason = "", details = {}) {
    const { remedy = null, lowerBound = null } = details;
    super(reason + (remedy ? ADVICE[remedy] : ""), details);
    /** The message without its advice to a programmer, for showing to a player. */
    this.reason = reason;
    /** What may cure the error: giving the size, allowing a search, or labelling a pair of boards. */
    this.remedy = remedy;
    /** For a search that was stopped: no solution is shorter than this. */
    this.lowerBound = lowerBound;
  }
}
