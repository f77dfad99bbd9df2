// What is known about a game's positions: lookups at once, and searches as they finish.

import { distance, hint, isSolvable, play, solve } from "../module/puzzlebase.js";
import { shapeOf } from "./game.js";
import { cancelSearch, search } from "./searcher.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_TABLE_CELLS = 9;

/** Shortest solutions, by goal and board. @type {Map<string, string[]>} */
const found = new Map();
/** The search in progress, or one that failed. @type {{ key: string, bound?: number, fault?: string } | undefined} */
let thinking;

/** @type {(game: Game, board: string) => string} */
const keyOf = (game, board) => `${game.goalBoard} from ${board}`;

/** @param {Game} game */
export function hasTable({ puzzle }) {
  const [rows, columns] = shapeOf(puzzle);
  return puzzle === "ring" || rows * columns <= MOST_TABLE_CELLS;
}

/**
 * Null if the board is unsolvable, and undefined if its solution is not known.
 * @param {Game} game
 * @param {string} [board]
 */
export function solutionOf(game, board = game.board) {
  if (!game.isPlayable) return undefined;
  if (hasTable(game)) return solve(board, game.options);
  if (!isSolvable(board, game.options)) return null;
  return board === game.goalBoard ? [] : found.get(keyOf(game, board));
}

/**
 * Null and undefined mean the same as for a solution.
 * @param {Game} game
 * @param {string} [board]
 */
export function distanceOf(game, board = game.board) {
  if (game.isPlayable && hasTable(game)) return distance(board, game.options);
  const solution = solutionOf(game, board);
  return solution && solution.length;
}

/**
 * Every best move where a table has them, and otherwise the one that the search found.
 * @param {Game} game
 */
export function hintsOf(game) {
  const moves = solutionOf(game);
  if (!moves) return [];
  return hasTable(game) ? (hint(game.board, game.options) ?? []) : moves.slice(0, 1);
}

export function progress() {
  return thinking;
}

export function stopThinking() {
  thinking = undefined;
  cancelSearch();
}

/**
 * Searches for what the screen lacks, and for nothing else.
 * @param {Game} game
 * @param {() => void} onNews
 */
export function think(game, onNews) {
  // A finished game is compared with the best from its start.
  const board = distanceOf(game) === 0 ? game.boards[0] : game.board;
  if (!game.isPlayable || solutionOf(game, board) !== undefined) return stopThinking();
  const key = keyOf(game, board);
  if (thinking?.key === key) return;
  thinking = { key };
  search({ ...game.options, board }, ({ answer, ...report }) => {
    thinking = { ...thinking, ...report, key };
    // The rest of a shortest solution is one too, so following it takes no more searches.
    answer?.forEach((_, played) => {
      const onTheWay = play(board, answer.slice(0, played)) ?? board;
      found.set(keyOf(game, onTheWay), answer.slice(played));
    });
    onNews();
  });
}
