// What the page says about a position: the headline, the histogram and the goal.

import { count, distance, isSolvable, stats } from "../module/puzzlebase.js";
import { distanceOf, hasTable, progress } from "./answers.js";
import { byId, counted, element } from "./dom.js";
import { NAMED_GOALS, cellsOf, shapeOf } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_HINTS_IN_WORDS = 2;
const MOST_TICKS = 12;
const TICK_STEP = 5;

/**
 * @param {Game} game
 * @param {string[]} hints In words.
 */
export function drawHeadline(game, hints) {
  const left = distanceOf(game);
  const isWaiting = game.isPlayable
    ? left === undefined && !progress()?.fault
    : game.isBeingShuffled;
  byId("left").textContent = headline(game, left);
  byId("left").classList.toggle("thinking", isWaiting);
  const best =
    hints.length > MOST_HINTS_IN_WORDS
      ? `${hints[0]}, or any of the ${hints.length} marked moves`
      : hints.join(", or ");
  byId("note").textContent = hints.length ? `Best: ${best}.` : game.fault || note(game, left);
  byId("note").classList.toggle("error", !hints.length && !!game.fault);
  byId("parity").hidden = left !== null;
}

/**
 * @param {Game} game
 * @param {number | null | undefined} left
 */
function headline(game, left) {
  if (!game.hasBoard) return game.fault ? "No board" : "Shuffling…";
  if (game.goal === null) return "Choose a goal";
  if (left === undefined) return progress()?.fault ? "No answer" : "Thinking…";
  if (left === null) return "Unsolvable";
  return left === 0 ? "Solved!" : `${counted(left, "move")} left`;
}

/**
 * @param {Game} game
 * @param {number | null | undefined} left
 */
function note(game, left) {
  const played = counted(game.played, "move");
  if (!game.hasBoard) return "Searching for a board at exactly that distance.";
  if (left === null) return `Its parity is wrong for this goal. ${otherGoal(game)}`;
  if (left === undefined) {
    const { bound, fault } = progress() ?? {};
    if (fault) return `Sorry, ${fault}.`;
    return `${bound ? `At least ${counted(bound, "move")} left. ` : ""}You can play on meanwhile.`;
  }
  if (game.played === 0) {
    if (left === 0) return "Shuffle, or make a move.";
    if (!hasTable(game)) return "The search has proved that no fewer will do.";
    return `This board has ${counted(count(game.board, game.options), "shortest solution")}.`;
  }
  if (left === 0) {
    const best = distanceOf(game, game.boards[0]);
    if (best === undefined) return `${played}.`;
    return game.played === best
      ? `${played}: the fewest possible.`
      : `${played}; the fewest is ${best}.`;
  }
  const before = distanceOf(game, game.boards[game.played - 1]);
  if (before === undefined || before === null) return `${played} played.`;
  return `${["✓ Closer", "= No closer", "✗ Further away"][left - before + 1]}. ${played} played.`;
}

/** @param {Game} game */
function otherGoal(game) {
  const goal = NAMED_GOALS.find((goal) => isSolvable(game.board, { goal }));
  if (!goal) return "Swap any two tiles to make it solvable.";
  const moves = hasTable(game) ? distance(game.board, { goal }) : null;
  return `It reaches the ${goal} goal${moves === null ? "" : ` in ${counted(moves, "move")}`}.`;
}

/** @param {Game} game */
export function drawHistogram(game) {
  byId("histogram-card").hidden = !hasTable(game) || !game.isPlayable;
  byId("search-card").hidden = hasTable(game);
  if (byId("histogram-card").hidden) return;
  const [counts, here] = [stats(game.options), distanceOf(game) ?? null];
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

/** @param {Game} game */
export function drawGoal(game) {
  const goal = game.goalBoard ?? "";
  const choice = game.goal === null || NAMED_GOALS.includes(game.goal) ? game.goal : "custom";
  byId("goal-card").hidden = game.puzzle === "ring";
  byId("goal", HTMLSelectElement).value = choice ?? "";
  byId("custom").hidden = choice !== "custom";
  byId("custom-goal", HTMLInputElement).value = goal;
  const preview = byId("goal-preview");
  preview.hidden = !goal;
  preview.ariaLabel = `Goal: ${goal}`;
  preview.style.setProperty("--columns", String(shapeOf(game.puzzle)[1]));
  const tiles = cellsOf(goal).map((tile) => element("span", "", tile === "0" ? "" : tile));
  preview.replaceChildren(...tiles);
}
