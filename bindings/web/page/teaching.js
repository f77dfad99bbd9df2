// The guide's stage that a taught player is in. It is found afresh for each board, so it follows a
// player who strays, or who disturbs a tile that was home.

import { guide } from "../module/puzzlebase.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../module/puzzlebase.js").Stage & { number: number, count: number }} Stage */

/** @type {{ game: Game, board: string, stage: Stage | undefined } | undefined} */
let last;

/** @param {Game} game */
export function canBeTaught(game) {
  return game.isPlayable && game.hasOrdinaryGoal;
}

/**
 * None unless the player is being taught, and the board can still be solved.
 * @param {Game} game
 */
export function stageOf(game) {
  if (!game.isTaught || !canBeTaught(game)) return undefined;
  if (last?.game !== game || last.board !== game.board) {
    const stages = guide(game.board, game.options)?.stages ?? [];
    const index = stages.findIndex(({ moves }) => moves.length);
    const stage = stages[index] && { ...stages[index], number: index + 1, count: stages.length };
    last = { game, board: game.board, stage };
  }
  return last.stage;
}
