// Answers for sliding puzzles and the ring puzzle. Every entry point is this file, bundled around
// its own build of the WebAssembly.

import { boardOf, movesText, rangesOf, replyText } from "./arguments.js";
import { ask, askExactly, send } from "./asking.js";
import { PuzzleError } from "./error.js";
import { checked, isGiven } from "./options.js";
import { call, idFor } from "./wasm.js";

export { PuzzleError };

/**
 * @typedef {import("./types.js").Cell} Cell
 * @typedef {import("./types.js").Board} Board
 * @typedef {import("./types.js").Notation} Notation
 * @typedef {import("./types.js").Moves} Moves
 * @typedef {import("./types.js").Limits} Limits
 * @typedef {import("./types.js").QuickOptions} QuickOptions
 * @typedef {import("./types.js").Bounds} Bounds
 * @typedef {import("./types.js").PuzzleOptions} PuzzleOptions
 * @typedef {import("./types.js").Options} Options
 * @typedef {import("./types.js").GenerateOptions} GenerateOptions
 * @typedef {import("./types.js").Grade} Grade
 * @typedef {import("./types.js").QuickGrade} QuickGrade
 * @typedef {import("./types.js").Stage} Stage
 * @typedef {import("./types.js").Guide} Guide
 */

const MOST_SOLUTIONS = 1_000_000;

/**
 * The options at their place among a call's arguments.
 * @param {IArguments} all
 * @param {number} place
 */
const optionsOf = (all, place) => checked(all[place], [...all].slice(place + 1));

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
  return ask(board, { quick: true, ...optionsOf(arguments, 1) }, "bounds");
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
  const given = optionsOf(arguments, 1);
  if (!isGiven(given.limit) && isGiven(given.count ?? given.n)) {
    throw new PuzzleError("solutions takes limit, not count or n");
  }
  const limit = Math.min(given.limit ?? Infinity, MOST_SOLUTIONS + 1);
  const found = askExactly(board, given, "solutions", { solutions: limit });
  if (found.length <= MOST_SOLUTIONS) return found;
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
 * a language model's reply, and null is no reply.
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
  const given = optionsOf(arguments, 2);
  if (given.extract)
    return ask(board, given, { checkReply: moves === null ? null : replyText(moves) });
  return ask(board, given, { check: moves === null ? "unsolvable" : movesText(moves) });
}

/**
 * A solution in stages, the way that people learn one; null if the board is unsolvable. It takes no
 * search, up to 10x10.
 * @param {Board} board
 * @param {Options} [options]
 * @returns {Guide | null}
 */
export function guide(board, options) {
  return ask(board, optionsOf(arguments, 1), "guide");
}

/**
 * The board's usual text, such as "867/254/301", and its puzzle, such as "3x3" or "ring".
 * @param {Board} board
 * @param {Options} [options]
 * @returns {{ board: string, puzzle: string }}
 */
export function parse(board, options) {
  return send(optionsOf(arguments, 1), { parse: boardOf(board) });
}

/**
 * The board after a move or a list of them, or null if one cannot be played.
 * @param {Board} board
 * @param {Moves} moves
 * @param {Options} [options]
 * @returns {string | null}
 */
export function play(board, moves, options) {
  return send(optionsOf(arguments, 2), { play: [boardOf(board), movesText(moves)] });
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
  const given = optionsOf(arguments, 0);
  if (isGiven(given.limit) && !isGiven(given.count ?? given.n)) {
    throw new PuzzleError("generate takes count or n, not limit");
  }
  const request = {
    // JSON has no bigint.
    seed: String(given.seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)),
    count: given.count ?? given.n ?? 1,
    unique: !!given.unique,
    unsolvable: !!given.unsolvable,
    walk: given.walk,
    distances: isGiven(given.distance) ? rangesOf(given.distance) : undefined,
    exclude: [...(given.exclude ?? [])].map(boardOf),
  };
  // Only the search makes a board at a distance.
  return send({ ...given, quick: false }, { generate: request });
}

/**
 * The number of boards at each distance, from 0. It takes a table: up to nine cells, the ring, or
 * a saved one.
 * @param {PuzzleOptions} [options]
 * @returns {number[]}
 */
export function stats(options) {
  return send(optionsOf(arguments, 0), "stats");
}

/**
 * The goal as a board, with "?" for any tile; null for the ring, which has many solved boards.
 * @param {PuzzleOptions} [options]
 * @returns {string | null}
 */
export function goalBoard(options) {
  return send(optionsOf(arguments, 0), "goal");
}

/** The effort of a plan's solutions, unless it is given: a hint must not hold up a frame. */
const PLAN_EFFORT = 1;

/**
 * A solution that is kept while somebody plays. Its hints always reach the goal, which those of
 * separate quick solutions may not.
 */
export class Plan {
  /** @private */
  id = idFor(this);

  /**
   * Throws a PuzzleError if the board is unsolvable. A plan never searches.
   * @param {Board} board
   * @param {PuzzleOptions & { notation?: Notation, effort?: number }} [options] The effort is 1.
   * @param {Moves} [solution] One to start from, such as a level's.
   */
  constructor(board, options, solution) {
    const given = { effort: PLAN_EFFORT, ...checked(options), quick: true, timeout: undefined };
    ask(board, given, { plan: [this.id, isGiven(solution) ? movesText(solution) : null] });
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
    return this.ask({ play: movesText(moves) });
  }

  /**
   * @private
   * @param {string | object} question
   */
  ask(question) {
    return call({ plan: [this.id, question] });
  }
}
