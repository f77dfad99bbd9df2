// The goal and the metric on the screen: their menus, the goal's box and picture, and their names
// beside the board.

import { goalBoard } from "../module/puzzlebase.js";
import { BLANK, cellsOf, shapeOf } from "./cells.js";
import { byId, element } from "./dom.js";
import { NAMED_GOALS, USUAL_GOAL } from "./game.js";

/** @typedef {import("./game.js").Game} Game */

const menu = byId("goal", HTMLSelectElement);
const metrics = byId("metric", HTMLSelectElement);
const box = byId("custom-goal", HTMLInputElement);

/** @param {Game} game */
export function drawGoal(game) {
  const goal = game.goalBoard ?? "";
  const choice = game.goal === null || NAMED_GOALS.includes(game.goal) ? game.goal : "custom";
  byId("goal-card").hidden = game.puzzle === "ring";
  menu.value = choice ?? "";
  byId("custom").hidden = choice !== "custom";
  box.value = goal;
  metrics.value = game.metric;
  const preview = byId("goal-preview");
  preview.hidden = !goal;
  preview.ariaLabel = `Goal: ${goal}`;
  preview.style.setProperty("--columns", String(shapeOf(game.puzzle)[1]));
  const tiles = cellsOf(goal).map((tile) => element("span", "", tile === BLANK ? "" : tile));
  preview.replaceChildren(...tiles);

  const name =
    goal && NAMED_GOALS.find((goal) => goalBoard({ ...game.options, goal }) === game.goalBoard);
  const own = game.hasTable ? `your own, ${goal}` : "your own";
  const unusual = [
    goal && name !== USUAL_GOAL && `Goal: ${name ? name.replace("-", " ") : own}`,
    game.metric === "multi" && "Multi-tile moves",
  ].filter(Boolean);
  byId("aim").hidden = !unusual.length;
  byId("aim").textContent = unusual.join(" · ");
}

/**
 * What the player has typed as a goal, and not yet set.
 * @param {Game} game
 */
export function typedGoal(game) {
  const text = box.value.trim();
  return menu.value === "custom" && text && text !== game.goalBoard ? text : undefined;
}

/** @param {(goal: string) => void} choose */
export function onNamedGoal(choose) {
  menu.onchange = () => {
    if (menu.value !== "custom") return choose(menu.value);
    byId("custom").hidden = false;
    box.select();
  };
}

/** @param {(metric: import("./game.js").Metric) => void} choose */
export function onMetric(choose) {
  metrics.onchange = () => choose(metrics.value === "multi" ? "multi" : "single");
}
