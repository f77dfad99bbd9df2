// What is known about a game's positions: lookups where there is a table, and otherwise a kept plan
// with all that searches have added.

import { Plan, bounds, hint, isSolvable, play, solve } from "../module/puzzlebase.js";
import { gapOf, runBetween, shapeOf } from "./cells.js";
import { stageOf } from "./teaching.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../module/puzzlebase.js").Bounds} Bounds */

/** On a larger board, a repair could hold up play. There it waits for a hint, or for the worker. */
const MOST_CELLS_REPAIRED_AT_ONCE = 36;

/** By goal, metric and board. The moves are the worker's. @type {Map<string, Bounds & { moves?: string[] }>} */
const known = new Map();
/** @type {{ rules: string, plan: Plan } | undefined} */
let kept;

/** @type {(game: Game, board: string) => string} */
export const keyOf = (game, board) => `${game.goalBoard} by ${game.metric} from ${board}`;

/**
 * Adds to what is known of a board, and returns it all.
 * @param {Game} game
 * @param {string} board
 * @param {Partial<Bounds> & { moves?: string[] }} [news]
 */
export function learn(game, board, { atLeast = 0, atMost = Infinity, moves } = {}) {
  const before = known.get(keyOf(game, board)) ?? { atLeast, atMost };
  const after = {
    atLeast: Math.max(before.atLeast, atLeast),
    atMost: Math.min(before.atMost, atMost),
    moves: moves && moves.length < (before.moves?.length ?? Infinity) ? moves : before.moves,
  };
  known.set(keyOf(game, board), after);
  return after;
}

/**
 * The plan follows the game move by move, and gives way only to a shorter one.
 * @param {Game} game Playable and solvable.
 */
function planOf(game) {
  const { board, options } = game;
  const rules = keyOf(game, "");
  let plan = kept?.rules === rules ? kept.plan : undefined;
  if (plan && plan.board !== board) {
    const run = runBetween(gapOf(plan.board), gapOf(board), shapeOf(game.puzzle)[1]);
    if (run && play(plan.board, run, options) === board) {
      learn(game, board, { atLeast: learn(game, plan.board).atLeast - game.lengthOf([run]) });
      plan.play(run);
      if (game.cells <= MOST_CELLS_REPAIRED_AT_ONCE) plan.hint();
    }
  }
  if (plan?.board !== board) plan = new Plan(board, options);
  const { moves } = learn(game, board, plan.bounds);
  if (moves && moves.length < plan.bounds.atMost) plan = new Plan(board, options, moves);
  kept = { rules, plan };
  return plan;
}

/**
 * The proven bounds on the moves left. Null if the board is unsolvable, and undefined if the game
 * lacks a board or a goal.
 * @param {Game} game
 * @returns {Bounds | null | undefined}
 */
export function movesLeft(game) {
  if (!game.isPlayable) return undefined;
  if (game.hasTable || !isSolvable(game.board, game.options))
    return bounds(game.board, game.options);
  const { atMost } = planOf(game).bounds;
  return { atLeast: learn(game, game.board).atLeast, atMost };
}

/**
 * What the searches have found for the current board, for `learn` after a reload.
 * @param {Game} game
 */
export function findingsOf(game) {
  const left = !game.hasTable && movesLeft(game);
  return left ? { ...left, moves: planOf(game).moves } : undefined;
}

/**
 * The bounds for an earlier board of a solvable game.
 * @param {Game} game
 * @param {number} turns Those that led to that board.
 * @returns {Bounds}
 */
export function boundsAfter(game, turns) {
  const board = game.boards[turns];
  // The player's own moves may be the best way that is known.
  const atMost = game.movesSince(turns) + (movesLeft(game)?.atMost ?? Infinity);
  const isNew = game.hasTable || !known.has(keyOf(game, board));
  const found = isNew && bounds(board, { ...game.options, effort: 1 });
  if (found) learn(game, board, found);
  return learn(game, board, { atMost });
}

/**
 * The distance, if the bounds prove it.
 * @param {Bounds | null | undefined} bounds
 */
export function exactly(bounds) {
  return bounds && bounds.atLeast === bounds.atMost ? bounds.atMost : undefined;
}

/**
 * The moves of a taught player's stage, or else the shortest solution that is known. None if the board is unsolvable.
 * @param {Game} game
 */
export function solutionOf(game) {
  const stage = stageOf(game);
  if (stage) return stage.moves;
  if (!movesLeft(game)) return [];
  if (game.hasTable) return solve(game.board, game.options) ?? [];
  const plan = planOf(game);
  plan.hint();
  return plan.moves;
}

/**
 * Every best move where a table has them, and otherwise the next of the plan or the stage.
 * @param {Game} game
 */
export function hintsOf(game) {
  if (game.isPlayable && game.hasTable && !stageOf(game))
    return hint(game.board, game.options) ?? [];
  return solutionOf(game).slice(0, 1);
}
