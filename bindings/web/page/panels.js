// What the page says about a position: the headline and the histogram.

import { count, distance, isSolvable, stats } from "../module/puzzlebase.js";
import { boundsAfter, exactly, movesLeft } from "./answers.js";
import { byId, counted, element, grouped } from "./dom.js";
import { NAMED_GOALS } from "./game.js";
import { progress } from "./thinking.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../module/puzzlebase.js").Bounds} Bounds */

const MOST_HINTS_IN_WORDS = 2;
const MOST_TICKS = 12;
const TICK_STEP = 5;

/**
 * @param {Game} game
 * @param {string[]} hints In words.
 */
export function drawHeadline(game, hints) {
  const left = movesLeft(game);
  byId("left").textContent = headline(game, left);
  byId("left").classList.toggle("range", !!left && exactly(left) === undefined);
  const best =
    hints.length > MOST_HINTS_IN_WORDS
      ? `${hints[0]}, or any of the ${hints.length} marked moves`
      : hints.join(", or ");
  const advice = `${exactly(left) ? "Best" : "Try"}: ${best}.`;
  const isSearching = game.isBeingShuffled || (!!progress() && !progress()?.fault);
  byId("note").textContent = hints.length ? advice : game.fault || note(game, left);
  byId("note").classList.toggle("error", !hints.length && !!game.fault);
  byId("note").classList.toggle("thinking", isSearching && !game.fault);
  byId("parity").hidden = left !== null;
}

/** @param {Bounds} bounds */
function between({ atLeast, atMost }) {
  return `${grouped(atLeast)} and ${counted(atMost, "move")}`;
}

/**
 * @param {Game} game
 * @param {Bounds | null | undefined} left
 */
function headline(game, left) {
  if (!game.hasBoard) return game.fault ? "No board" : "Shuffling…";
  if (left === undefined) return "Choose a goal";
  if (left === null) return "Unsolvable";
  if (exactly(left) === undefined) return `Between ${between(left)}`;
  return left.atMost ? `${counted(left.atMost, "move")} left` : "Solved!";
}

/**
 * @param {Game} game
 * @param {Bounds | null | undefined} bounds
 */
function note(game, bounds) {
  const [left, played] = [exactly(bounds), counted(game.played, "move")];
  if (!game.hasBoard) return "Searching for a board at exactly that distance.";
  if (bounds === null) return `Its parity is wrong for this goal. ${otherGoal(game)}`;
  if (left === undefined) {
    const state = progress()?.fault ? "The fewest is out of reach." : "Searching for the fewest.";
    return `${state} ${game.played ? `${played} played.` : "Hints lead to the goal."}`;
  }
  if (game.played === 0) {
    if (left === 0) return "Shuffle, or make a move.";
    if (!game.hasTable) return "The search has proved that no fewer will do.";
    return `This board has ${counted(count(game.board, game.options), "shortest solution")}.`;
  }
  if (left === 0) {
    const best = boundsAfter(game, 0);
    if (exactly(best) === game.played) return `${played}: the fewest possible.`;
    return `${played}; the fewest is ${exactly(best) ?? `between ${between(best)}`}.`;
  }
  const before = exactly(boundsAfter(game, game.played - 1));
  if (before === undefined) return `${played} played.`;
  return `${["✓ Closer", "= No closer", "✗ Further away"][left - before + 1]}. ${played} played.`;
}

/** @param {Game} game */
function otherGoal(game) {
  const goal = NAMED_GOALS.find((goal) => isSolvable(game.board, { goal }));
  if (!goal) return "Swap any two tiles to make it solvable.";
  const moves = game.hasTable ? distance(game.board, { goal }) : null;
  return `It reaches the ${goal} goal${moves === null ? "" : ` in ${counted(moves, "move")}`}.`;
}

/** @param {Game} game */
export function drawHistogram(game) {
  byId("histogram-card").hidden = !game.hasTable || !game.isPlayable;
  byId("search-card").hidden = game.hasTable;
  if (byId("histogram-card").hidden) return;
  const [counts, here] = [stats(game.options), exactly(movesLeft(game)) ?? null];
  const bars = counts.map((boards, moves) => {
    const bar = element("div", moves === here ? "here" : "");
    bar.style.height = `${(100 * boards) / Math.max(...counts)}%`;
    bar.title = `${counted(moves, "move")}: ${counted(boards, "board")}`;
    if (counts.length < MOST_TICKS || moves % TICK_STEP === 0) bar.dataset.tick = String(moves);
    return bar;
  });
  byId("histogram").replaceChildren(...bars);

  /** @param {number[]} numbers */
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const all = counted(sum(counts), "solvable board");
  if (here === null) {
    byId("standing").textContent = `This is not among the ${all}.`;
    return;
  }
  // Rounded down, so that no board is harder than 100% of them.
  const easier = Math.floor((1000 * sum(counts.slice(0, here))) / sum(counts)) / 10;
  byId("standing").textContent =
    `▼ ${counted(counts[here], "board")} at distance ${here}. This one is harder than ${easier}% of all ${all}.`;
}
