// The types that the functions share.

/**
 * @typedef {number | string | null} Cell
 * @typedef {string | ArrayLike<Cell> | ArrayLike<ArrayLike<Cell>>} Board
 *   Text in any usual spelling, a list of cells, or a list of rows.
 * @typedef {"blank" | "tile" | "numbers"} Notation
 *   Where the blank goes ("u", the default), where the tile goes ("D"), or its number ("5").
 * @typedef {string | number | ReadonlyArray<string | number>} Moves One or a list. A number is a tile.
 */

/**
 * @typedef {object} Limits Only an exact search heeds these.
 * @property {number} [timeout] The most seconds that the call may search.
 * @property {(progress: { bound: number, nodes: number }) => void} [onProgress]
 *   Called every few milliseconds. No solution is shorter than `bound`. To cancel, throw.
 */

/**
 * @typedef {object} QuickOptions A board of up to nine cells is looked up, whatever these say.
 * @property {boolean} [quick]
 *   A short solution soon, in place of the search. With a `timeout`, the search has that long first.
 * @property {number} [effort] From 1 to 9, and 5 by default. It implies `quick`.
 */

/**
 * @typedef {object} Bounds
 * @property {number} atLeast No solution is shorter than this.
 * @property {number} atMost A solution of this length was found.
 */

/**
 * @typedef {object} PuzzleOptions
 * @property {string} [puzzle] A size from "2x2" to "50x50", or "ring". It is "3x3" by default.
 * @property {string} [size]
 *   The same, but a board must have it. A flat list that is not square needs one of the two.
 * @property {Board} [goal]
 *   "blank-last" (the default), "blank-first", "spiral", "top-row", "fringe", or a board. That may
 *   have "?" for any tile, equal tiles, or letters.
 * @property {"single" | "multi" | "stm" | "mtm"} [metric]
 *   With "multi", tiles that slide together are one move, which is written as "dd".
 * @property {Uint8Array | ArrayBuffer} [table]
 *   A file that `puzzlebase table` made. It gives the goal and the metric. Pass the same object each
 *   time, since it is read once.
 */

/** @typedef {PuzzleOptions & Limits & QuickOptions & { notation?: Notation }} Options */

/**
 * @typedef {object} GenerateOptions
 * @property {number | [number, number] | ReadonlySet<number>} [distance]
 *   One distance, the least and the most, or several.
 * @property {number} [walk] Makes each board by this many random moves from the goal.
 * @property {number} [count] 1 by default, and at most a million.
 * @property {number} [n] The same as `count`.
 * @property {number | bigint} [seed] The same seed gives the same boards in every release.
 * @property {boolean} [unique]
 * @property {boolean} [unsolvable]
 * @property {ReadonlyArray<Board> | ReadonlySet<Board>} [exclude] Boards that must not come.
 */

/**
 * @typedef {object} Grade
 * @property {"optimal" | "longer" | "unsolved" | "illegal" | "unsolvable" | "invalid"} verdict
 *   "invalid" is for a reply of null, with `extract`.
 * @property {boolean} passed Whether the verdict is "optimal" or "longer".
 * @property {number} length
 * @property {number | null} distance
 * @property {number | null} remaining
 * @property {number | null} firstMistake The first wasted or illegal move, from 1.
 * @property {Notation | null} [solvedIn] Another notation in which failed moves solve the board.
 * @property {string | null} [reaches] Another named goal at which failed moves end.
 * @property {string} message
 * @property {number | null} [atLeast] No solution is shorter than this.
 */

/**
 * @typedef {Omit<Grade, "verdict"> & { verdict: Grade["verdict"] | "solved" }} QuickGrade
 *   "solved" passes too: the moves reach the goal, and the fewest that do are unknown.
 */

/**
 * @typedef {object} Stage
 * @property {string} aim What to do, in words.
 * @property {number[]} tiles After the stage, these and those of every earlier stage are home.
 * @property {string[]} moves
 * @property {string[]} words Each tile's slide as a person would say it: "slide 8 right".
 * @property {string} board The board after it.
 */

/** @typedef {{ moves: string[], stages: Stage[] }} Guide */

export {};
