// What the page says about a position: the headline and the histogram.

import { count, distance, isSolvable, stats } from "../module/puzzlebase.js";
import { boundsAfter, exactly, movesLeft } from "./answers.js";
import { ANY } from "./cells.js";
import { byId, counted, element, grouped } from "./dom.js";
import { WHOLE_GOALS, attempt } from "./game.js";
import { stageOf } from "./teaching.js";
import { progress } from "./thinking.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {import("../module/puzzlebase.js").Bounds} Bounds */

const MOST_HINTS_IN_WORDS = 2;
const MOST_TICKS = 12;
const TICK_STEP = 5;

/**
 * @param {Game} game
 * @param {string} hint In words, if one is shown.
 */
export function drawHeadline(game, hint) {
  const [left, stage] = [movesLeft(game), stageOf(game)];
  byId("left").textContent = stage ? stageHeadline(stage) : headline(game, left);
  byId("left").classList.toggle("range", !!stage || (!!left && exactly(left) === undefined));
  const isSearching = game.isBeingShuffled || (!!progress() && !progress()?.fault);
  byId("note").textContent = stage
    ? `${stage.aim}. ${hint}`
    : hint || game.fault || note(game, left);
  byId("note").classList.toggle("error", !stage && !hint && !!game.fault);
  byId("note").classList.toggle("thinking", isSearching && !stage && !game.fault);
  byId("parity").hidden = left !== null;
}

/**
 * @param {Game} game
 * @param {string[]} moves In words.
 */
export function wordHint(game, moves) {
  if (!moves.length) return "";
  const best =
    moves.length > MOST_HINTS_IN_WORDS
      ? `${moves[0]}, or any of the ${moves.length} marked moves`
      : moves.join(", or ");
  if (stageOf(game)) return `Next: ${best}.`;
  return `${exactly(movesLeft(game)) ? "Best" : "Try"}: ${best}.`;
}

/** @param {import("./teaching.js").Stage} stage */
function stageHeadline({ number, count, tiles }) {
  const names = tiles.join(", ").replace(/, (\d+)$/, " and $1");
  return `Stage ${number} of ${count}: place ${names}`;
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
  const before = exactly(boundsAfter(game, game.turns - 1));
  if (before === undefined) return `${played} played.`;
  return `${["✓ Closer", "= No closer", "✗ Further away"][Math.sign(left - before) + 1]}. ${played} played.`;
}

/** @param {Game} game */
function otherGoal(game) {
  const goal = WHOLE_GOALS.find((goal) => attempt(() => isSolvable(game.board, { goal })).value);
  if (!goal) return "Swap any two tiles to make it solvable.";
  const moves = game.hasTable ? distance(game.board, { ...game.options, goal }) : null;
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
  const alike = game.goalBoard?.includes(ANY)
    ? " Boards that differ only in the ? tiles count as one."
    : "";
  byId("standing").textContent =
    `▼ ${counted(counts[here], "board")} at distance ${here}. This one is harder than ${easier}% of all ${all}.${alike}`;
}
