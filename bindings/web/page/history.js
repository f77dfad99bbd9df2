// Keeps each game in its own entry of the browser's history, for Back and for reloads.

import { findingsOf, learn } from "./answers.js";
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
 * @property {number} [chosenDistance]
 * @property {boolean} [isTaught]
 * @property {ReturnType<typeof findingsOf>} [findings]
 * @property {number} [number] One more than that of the entry before it.
 * @property {number} [oldest] As below, when it was written.
 */

/** Oldest first. @type {{ game: Game, isNew: boolean }[]} */
const unsaved = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
let lastNumber = 0;
let newest = 0;
/** A browser keeps only so many entries, often 50. Those with a lower number than this are gone. */
let oldest = -Infinity;

/** The game of the entry that the browser has just gone to, if it has one. */
export function savedGame() {
  unsaved.length = 0;
  /** @type {Partial<Entry>} */
  const { game, moves = [], findings, ...entry } = history.state ?? {};
  const saved = Array.isArray(game) ? attempt(() => new Game(...game)).value : undefined;
  if (!saved) return undefined;
  oldest = Math.max(oldest, entry.oldest ?? oldest);
  for (const move of moves) saved.play(move);
  if (findings) learn(saved, saved.board, findings);
  const { wantedDistance, chosenDistance, isTaught = false } = entry;
  return Object.assign(saved, { wantedDistance, chosenDistance, isTaught });
}

export function hasPreviousGame() {
  return !!history.state?.hasPrevious && lastNumber > oldest;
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
  const { moves, wantedDistance, chosenDistance, isTaught } = game;
  const boards = game.boards.slice(0, game.boards.length - moves.length);
  const keptNumber = isNew ? undefined : history.state?.number;
  const number = keptNumber ?? lastNumber + 1;
  /** @type {Entry} */
  const entry = {
    stamp: Math.random(),
    hasPrevious: isNew || !!history.state?.hasPrevious,
    game: [game.puzzle, game.goal, boards, game.fault, game.fragment, game.metric],
    moves,
    wantedDistance,
    chosenDistance,
    isTaught,
    findings: findingsOf(game),
    number,
    oldest,
  };
  // A damaged address stays, so that it can be mended.
  const isWhole = game.hasBoard && !(game.fault && game.fragment);
  const address = isWhole ? linkTo(game) : new URL(`#${game.fragment}`, location.href);
  try {
    history[isNew ? "pushState" : "replaceState"](entry, "", address);
  } catch {
    return false;
  }
  if (history.state?.stamp !== entry.stamp) return false;
  lastNumber = number;
  newest = keptNumber ? Math.max(newest, number) : number;
  // This is asked on every write, since Firefox counts one too many just after it adds an entry.
  oldest = Math.max(oldest, newest - (history.length - 1));
  return true;
}
