// The game on the screen, and all that a player can do within it.

import { play } from "../module/puzzlebase.js";
import { distanceOf, hintsOf, solutionOf, stopThinking, think } from "./answers.js";
import { byId, element } from "./dom.js";
import { hasPreviousGame, save } from "./history.js";
import { linkTo } from "./link.js";
import { drawHeadline, drawHistogram } from "./panels.js";
import { ringView } from "./ring-view.js";
import { slideView } from "./slide-view.js";

const STEP_MILLISECONDS = 600;

/** @type {import("./game.js").Game} */
export let game;
/** @type {import("./ways.js").View} */
export let view;
/** @type {ReturnType<typeof setInterval> | undefined} */
let watching;
/** What the player has asked to see of the answer. @type {"nothing" | "hint" | "solution"} */
let revealed = "nothing";
/** Whether a step was asked for before the search had found it. */
let owesStep = false;

/** @param {import("./game.js").Game} next */
export function show(next) {
  const isOtherPuzzle = next.puzzle !== game?.puzzle;
  game = next;
  if (isOtherPuzzle) {
    const root = byId("board");
    view = game.puzzle === "ring" ? ringView(root, onMove) : slideView(root, game.puzzle, onMove);
    byId("help").textContent = view.help;
    byId("keys").textContent = `${view.keys} H:\u00a0hint, S:\u00a0step, U:\u00a0undo.`;
  }
  stopThinking();
  takeOver();
  draw();
}

function draw() {
  if (game.hasBoard) think(game, () => (owesStep ? step() : draw()));
  const hints = revealed === "hint" ? hintsOf(game) : [];
  view.draw(game.board, game.goalBoard, hints);
  drawHeadline(
    game,
    hints.map((move) => view.describe(move, game.board).words),
  );
  drawHistogram(game);

  let board = game.board;
  const steps = ((revealed === "solution" && solutionOf(game)) || []).map((move) => {
    const { brief, words } = view.describe(move, board);
    board = play(board, move) ?? board;
    return Object.assign(element("li", "", brief), { title: words });
  });
  byId("solution").replaceChildren(...steps);

  // Not `disabled`, which would throw the keyboard's focus away.
  for (const id of ["hint", "step", "watch"]) byId(id).ariaDisabled = String(!hasWayOn());
  for (const id of ["undo", "restart"]) byId(id).ariaDisabled = String(!game.played);
  byId("watch").textContent = watching ? "Pause" : "Watch";
  byId("previous").hidden = !hasPreviousGame();
  byId("copied").textContent = "";
  byId("link", HTMLInputElement).value = game.isPlayable ? linkTo(game) : "";
  byId("copy").ariaDisabled = String(!game.isPlayable);
}

function hasWayOn() {
  const left = distanceOf(game);
  return game.isPlayable && left !== 0 && left !== null;
}

function stopWatching() {
  clearInterval(watching);
  watching = undefined;
  owesStep = false;
}

function takeOver() {
  stopWatching();
  revealed = "nothing";
}

/** @param {string | undefined} move */
function advance(move) {
  const before = game.board;
  const moved = move !== undefined && game.play(move);
  if (moved) save(game);
  if (!hasWayOn()) stopWatching();
  draw();
  if (moved) view.animate(move, before);
}

/** @param {string} move */
function onMove(move) {
  takeOver();
  advance(move);
}

function step() {
  const solution = solutionOf(game);
  revealed = "solution";
  owesStep = solution === undefined;
  advance(solution?.[0]);
}

export function pause() {
  stopWatching();
  draw();
}

export function undo() {
  if (!game.played) return;
  takeOver();
  game.undo();
  save(game);
  draw();
}

export function showHint() {
  revealed = "hint";
  pause();
}

export function stepOnce() {
  stopWatching();
  step();
}

export function watchOrPause() {
  if (watching) return pause();
  watching = setInterval(step, STEP_MILLISECONDS);
  step();
}
