// Answers for sliding puzzles and the ring puzzle. Both entry points are this file, bundled around a
// WebAssembly without the search and the quick solver, or with them.

import { checkAmount, distanceBounds, excludedTexts, movesText } from "./arguments.js";
import { ask, askExactly, send } from "./asking.js";
import { PuzzleError } from "./error.js";
import { isGiven, optionsOf, optionsWithAmount } from "./options.js";
import { call, forgetPlan } from "./wasm.js";

export { PuzzleError };

const MOST_RESULTS = 1_000_000;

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
 * @property {Board} [goal] A board, "blank-last" (the default), "blank-first" or "spiral".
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
 * @property {"optimal" | "longer" | "unsolved" | "illegal" | "unsolvable"} verdict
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
 * Whether the board can reach the goal. No size needs a search for this.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {boolean}
 */
export function isSolvable(board, options) {
  return ask(board, optionsOf(arguments, 1), "isSolvable");
}

/**
 * The fewest moves that solve the board, or null if it is unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {number | null}
 */
export function distance(board, options) {
  return ask(board, optionsOf(arguments, 1), "distance");
}

/**
 * Proven bounds on the distance, or null if the board is unsolvable. It is quick unless told not to be.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {Bounds | null}
 */
export function bounds(board, options) {
  const checked = optionsOf(arguments, 1);
  return ask(board, { ...checked, quick: checked.quick ?? true }, "bounds");
}

/**
 * A shortest solution or a quick one; null if the board is unsolvable. A ring move is like "L0".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {string[] | null}
 */
export function solve(board, options) {
  return ask(board, optionsOf(arguments, 1), "solve");
}

/**
 * Every move that starts a shortest solution, or null if the board is unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {string[] | null}
 */
export function hint(board, options) {
  return askExactly(board, optionsOf(arguments, 1), "hint");
}

/**
 * The number of shortest solutions: 1 if solved, 0 if unsolvable.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {number}
 */
export function count(board, options) {
  return askExactly(board, optionsOf(arguments, 1), "count");
}

/**
 * Every shortest solution in order, or the first `limit` of them.
 * @param {Board} board
 * @param {Options & { limit?: number }} [options]
 * @returns {string[][]}
 */
export function solutions(board, options) {
  const checked = optionsWithAmount(arguments, 1);
  checkAmount(checked.limit, checked.count ?? checked.n, "solutions takes limit, not count or n");
  const limit = Math.min(checked.limit ?? Infinity, MOST_RESULTS + 1);
  const found = askExactly(board, checked, "solutions", limit);
  if (found.length <= MOST_RESULTS) return found;
  throw new PuzzleError("there are more than a million solutions: give a lower limit");
}

/**
 * Grades moves without a search.
 * @overload
 * @param {Board} board
 * @param {string | ReadonlyArray<string | number> | null} moves
 * @param {Options & { extract?: boolean } & ({ quick: boolean } | { effort: number })} options
 * @returns {QuickGrade}
 */
/**
 * Grades moves. Null claims that the board is unsolvable. With `extract`, the moves are cut out of
 * a language model's reply.
 * @overload
 * @param {Board} board
 * @param {string | ReadonlyArray<string | number> | null} moves
 * @param {Options & { extract?: boolean }} [options]
 * @returns {Grade}
 */
/**
 * @param {Board} board
 * @param {unknown} moves
 * @param {unknown} [options]
 */
export function check(board, moves, options) {
  const text = moves === null ? "unsolvable" : movesText(moves);
  const checked = optionsOf(arguments, 2);
  return ask(board, checked, "check", text, !!checked.extract);
}

/**
 * The board's usual text, such as "867/254/301", and its puzzle, such as "3x3" or "ring".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {{ board: string, puzzle: string }}
 */
export function parse(board, options) {
  return ask(board, optionsOf(arguments, 1), "parse");
}

/**
 * The board after a move or a list of them, or null if one cannot be played.
 * @param {Board} board
 * @param {Moves} moves
 * @param {Options} [options]
 * @returns {string | null}
 */
export function play(board, moves, options) {
  return ask(board, optionsOf(arguments, 2), "play", movesText(moves));
}

/**
 * Every move that can be played, with the board that it gives.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {{ move: string, board: string }[]}
 */
export function neighbors(board, options) {
  return ask(board, optionsOf(arguments, 1), "neighbors");
}

/**
 * Random boards, uniform among those asked for. Past nine cells, a distance takes the search, and
 * is exact but not uniform.
 * @param {PuzzleOptions & GenerateOptions & Limits} [options]
 * @returns {string[]}
 */
export function generate(options) {
  const checked = optionsWithAmount(arguments, 0);
  checkAmount(checked.count ?? checked.n, checked.limit, "generate takes count or n, not limit");
  const count = checked.count ?? checked.n ?? 1;
  const seed = checked.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
  if (count > MOST_RESULTS) throw new PuzzleError("count must be at most a million");
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER) {
    throw new PuzzleError("a seed this large must be a bigint, since a number loses digits");
  }
  const excluded = excludedTexts(checked.exclude);
  const request = [seed, count, !!checked.unique, !!checked.unsolvable, checked.walk ?? ""];
  const lists = [excluded.length, ...excluded, ...distanceBounds(checked.distance)];
  // Only the search makes a board at a distance.
  return send({ ...checked, quick: false }, ["generate", ...request, ...lists]);
}

/**
 * The number of boards at each distance, from 0. Only the ring and sizes of up to nine cells.
 * @param {PuzzleOptions} [options]
 * @returns {number[]}
 */
export function stats(options) {
  return send(optionsOf(arguments, 0), ["stats"]);
}

/**
 * The goal as a board; null for the ring, which has many solved boards.
 * @param {PuzzleOptions} [options]
 * @returns {string | null}
 */
export function goalBoard(options) {
  return send(optionsOf(arguments, 0), ["goal"]);
}

/** The effort of a plan's solutions, unless it is given: a hint must not hold up a frame. */
const PLAN_EFFORT = 1;
const unusedPlans = new FinalizationRegistry(forgetPlan);
let plansMade = 0;

/**
 * A solution that is kept while somebody plays. Its hints always reach the goal, which those of
 * separate quick solutions may not.
 */
export class Plan {
  /** @private */
  id = plansMade++;

  /**
   * Throws a PuzzleError if the board is unsolvable. A plan never searches.
   * @param {Board} board
   * @param {PuzzleOptions & { notation?: Notation, effort?: number }} [options] The effort is 1.
   * @param {Moves} [solution] One to start from, such as a level's.
   */
  constructor(board, options, solution) {
    const checked = optionsOf([board, options], 1);
    const quick = { quick: true, effort: checked.effort ?? PLAN_EFFORT, timeout: undefined };
    const given = isGiven(solution) ? [movesText(solution)] : [];
    ask(board, { ...checked, ...quick }, "plan", this.id, ...given);
    /** @private */
    this.notation = checked.notation ?? "blank";
    unusedPlans.register(this, this.id);
  }

  /**
   * The board as it now stands.
   * @returns {string}
   */
  get board() {
    return this.ask("board");
  }

  /**
   * The moves that are left.
   * @returns {string[]}
   */
  get moves() {
    return this.ask("moves");
  }

  /**
   * The bounds on the board's distance. `atMost` is the number of moves left.
   * @returns {Bounds}
   */
  get bounds() {
    return this.ask("bounds");
  }

  /**
   * The next move, or null if the board is solved. After the player has strayed, it solves the board
   * afresh, once, and keeps the shorter of that and the way back.
   * @returns {string | null}
   */
  hint() {
    return this.ask("hint");
  }

  /**
   * Takes the player's moves, whatever they are. If one cannot be played, none is, and it is false.
   * @param {Moves} moves
   * @returns {boolean}
   */
  play(moves) {
    return this.ask("play", movesText(moves));
  }

  /**
   * @private
   * @param {...unknown} question
   */
  ask(...question) {
    return call(["plan", this.id, this.notation, ...question]);
  }
}
