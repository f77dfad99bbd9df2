// Has the worker narrow the bounds that are on the screen, and no others.

import { boundsAfter, exactly, keyOf, learn, movesLeft } from "./answers.js";
import { cancelSearch, search } from "./searcher.js";

/** So that a forgotten page does not search for hours. */
const MOST_SECONDS = 300;
/** A large board that is far from its goal is out of reach: only its lower bound can rise a little. */
const OUT_OF_REACH = { cells: 16, moves: 80, seconds: 10 };

/** The search in progress, or one that gave up. @type {{ key: string, fault?: string } | undefined} */
let thinking;

export function progress() {
  return thinking;
}

export function stopThinking() {
  thinking = undefined;
  cancelSearch();
}

/**
 * @param {import("./game.js").Game} game
 * @param {() => void} onNews
 */
export function think(game, onNews) {
  const left = movesLeft(game);
  // A finished game is compared with the best from its start.
  const isFinished = left?.atMost === 0;
  const [board, bounds] = isFinished ? [game.boards[0], boundsAfter(game, 0)] : [game.board, left];
  if (!bounds || exactly(bounds) !== undefined) return stopThinking();
  const key = keyOf(game, board);
  if (thinking?.key === key) return;
  thinking = { key };
  const isFar = game.cells > OUT_OF_REACH.cells && bounds.atMost > OUT_OF_REACH.moves;
  const timeout = isFar ? OUT_OF_REACH.seconds : MOST_SECONDS;
  search({ ...game.options, board, timeout }, ({ atLeast, moves, fault }) => {
    thinking = { key, fault };
    learn(game, board, { atLeast, atMost: moves?.length, moves });
    onNews();
  });
}

/**
 * @param {import("./game.js").Game} game
 * @param {number} distance
 * @param {(report: import("./searcher.js").Report) => void} onReport
 */
export function searchForBoard(game, distance, onReport) {
  search({ ...game.options, distance, timeout: MOST_SECONDS }, onReport);
}
