// What the page says about a position: the headline, the histogram and the goal.

import { count, distance, stats } from "../module/puzzlebase.js";
import { byId, counted, element } from "./dom.js";
import { NAMED_GOALS } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * @param {Game} game
 * @param {string[]} hints In words.
 */
export function drawHeadline(game, hints) {
  const left = game.distance();
  const headline =
    left === null ? "Unsolvable" : left === 0 ? "Solved!" : `${counted(left, "move")} left`;
  byId("left").textContent = headline;
  const best =
    hints.length > 2
      ? `${hints[0]}, or any of the ${hints.length} marked moves`
      : hints.join(", or ");
  byId("note").textContent = hints.length ? `Best: ${best}.` : note(game);
}

/** @param {Game} game */
function note(game) {
  const [left, best, played] = [game.distance(), game.distance(0), counted(game.played, "move")];
  if (left === null) return `Its parity is wrong for this goal. ${otherGoal(game)}`;
  if (game.played === 0) {
    const solutions = counted(count(game.board, { goal: game.goal }), "shortest solution");
    return left === 0 ? "Shuffle, or make a move." : `This board has ${solutions}.`;
  }
  if (left === 0)
    return game.played === best
      ? `${played}: the fewest possible.`
      : `${played}; the fewest is ${best}.`;
  const change = left - (game.distance(game.played - 1) ?? left);
  return `${["✓ Closer", "= No closer", "✗ Further away"][change + 1]}. ${played} played.`;
}

/** @param {Game} game */
function otherGoal({ board }) {
  for (const goal of NAMED_GOALS) {
    const moves = distance(board, { goal });
    if (moves !== null) return `It reaches the ${goal} goal in ${counted(moves, "move")}.`;
  }
  return "Swap any two tiles to make it solvable.";
}

/** @param {Game} game */
export function drawHistogram(game) {
  const [counts, here] = [stats(game), game.distance()];
  const bars = counts.map((boards, moves) => {
    const bar = element("div", moves === here ? "here" : "");
    bar.style.height = `${(100 * boards) / Math.max(...counts)}%`;
    bar.title = `${counted(moves, "move")}: ${counted(boards, "board")}`;
    if (counts.length < 12 || moves % 5 === 0) bar.dataset.tick = String(moves);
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
  const [goal, isNamed] = [game.goalBoard ?? "", NAMED_GOALS.includes(game.goal)];
  byId("goal-card").hidden = !goal;
  byId("goal", HTMLSelectElement).value = isNamed ? game.goal : "custom";
  byId("custom").hidden = isNamed;
  byId("custom-goal", HTMLInputElement).value = goal;
  const preview = byId("goal-preview");
  preview.ariaLabel = `Goal: ${goal}`;
  preview.style.setProperty("--columns", String(goal.indexOf("/")));
  const tiles = [...goal.replaceAll("/", "")];
  preview.replaceChildren(...tiles.map((tile) => element("span", "", tile.replace("0", ""))));
}
