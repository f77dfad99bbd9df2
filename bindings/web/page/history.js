// Keeps each game in its own entry of the browser's history, for Back and for reloads.

import { Game, attempt } from "./game.js";
import { linkTo } from "./link.js";

const RETRY_MILLISECONDS = 500;

/**
 * @typedef {object} Entry
 * @property {number} stamp Tells whether the browser took it.
 * @property {boolean} hasPrevious Whether the entry before it is a game too.
 * @property {ConstructorParameters<typeof Game>} game
 * @property {string[]} [moves] Played after those boards. A long game's own boards would be megabytes.
 * @property {number} [wantedDistance]
 */

/** Oldest first. @type {{ game: Game, isNew: boolean }[]} */
const unsaved = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** The game of the entry that the browser has just gone to, if it has one. */
export function savedGame() {
  unsaved.length = 0;
  /** @type {Partial<Entry>} */
  const { game, moves = [], wantedDistance } = history.state ?? {};
  const saved = Array.isArray(game) ? attempt(() => new Game(...game)).value : undefined;
  for (const move of moves) saved?.play(move);
  return saved && Object.assign(saved, { wantedDistance });
}

/** @returns {boolean} */
export function hasPreviousGame() {
  return history.state?.hasPrevious ?? false;
}

/**
 * @param {Game} game
 * @param {boolean} [isNew] Whether it needs a new entry.
 */
export function save(game, isNew = false) {
  if (unsaved.at(-1)?.game !== game) unsaved.push({ game, isNew });
  flush();
}

// Browsers refuse changes that come too often, some of them silently.
function flush() {
  clearTimeout(retry);
  while (unsaved.length && write(unsaved[0])) unsaved.shift();
  if (unsaved.length) retry = setTimeout(flush, RETRY_MILLISECONDS);
}

/** @param {(typeof unsaved)[number]} change */
function write({ game, isNew }) {
  const { moves, wantedDistance } = game;
  const boards = game.boards.slice(0, game.boards.length - moves.length);
  /** @type {Entry} */
  const entry = {
    stamp: Math.random(),
    hasPrevious: isNew || hasPreviousGame(),
    game: [game.puzzle, game.goal, boards, game.fault, game.fragment],
    moves,
    wantedDistance,
  };
  // A damaged address stays, so that it can be mended.
  const isWhole = game.hasBoard && !game.fault;
  const address = isWhole ? linkTo(game) : new URL(`#${game.fragment}`, location.href);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", address);
  } catch {
    return false;
  }
  return history.state?.stamp === entry.stamp;
}
