// The game on the screen, and all that a player can do within it.

import { play } from "../module/puzzlebase.js";
import { exactly, hintsOf, movesLeft, solutionOf } from "./answers.js";
import { byId, element, grouped } from "./dom.js";
import { hasPreviousGame, save } from "./history.js";
import { linkTo } from "./link.js";
import { drawHeadline, drawHistogram } from "./panels.js";
import { ringView } from "./ring-view.js";
import { slideView } from "./slide-view.js";
import { stopThinking, think } from "./thinking.js";

/** A solution is watched in about half a minute, within these limits on a step. */
const WATCH_MILLISECONDS = { whole: 30_000, slowest: 600, fastest: 80 };
const MOST_STEPS_LISTED = 40;

/** @type {import("./game.js").Game} */
export let game;
/** @type {import("./ways.js").View} */
export let view;
/** @type {ReturnType<typeof setInterval> | undefined} */
let watching;
/** What the player has asked to see of the answer. @type {"nothing" | "hint" | "solution"} */
let revealed = "nothing";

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
  // These come first, since they may repair the plan.
  const hints = revealed === "hint" ? hintsOf(game) : [];
  drawSolution(revealed === "solution" ? solutionOf(game) : []);
  if (game.hasBoard) think(game, draw);
  view.draw(game.board, game.goalBoard, hints);
  drawHeadline(
    game,
    hints.map((move) => view.describe(move, game.board).words),
  );
  drawHistogram(game);

  // Not `disabled`, which would throw the keyboard's focus away.
  for (const id of ["hint", "step", "watch"]) byId(id).ariaDisabled = String(!hasWayOn());
  for (const id of ["undo", "restart"]) byId(id).ariaDisabled = String(!game.played);
  byId("watch").textContent = watching ? "Pause" : "Watch";
  byId("previous").hidden = !hasPreviousGame();
  const [box, link] = [byId("link", HTMLInputElement), game.isPlayable ? linkTo(game) : ""];
  if (box.value !== link) byId("copied").textContent = "";
  box.value = link;
  byId("copy").ariaDisabled = String(!game.isPlayable);
}

/** @param {string[]} moves */
function drawSolution(moves) {
  let board = game.board;
  const steps = moves.slice(0, MOST_STEPS_LISTED).map((move) => {
    const { brief, words } = view.describe(move, board);
    board = play(board, move) ?? board;
    return Object.assign(element("li", "", brief), { title: words });
  });
  const more = moves.length - steps.length;
  if (more) steps.push(element("li", "", `and ${grouped(more)} more`));
  byId("solution").replaceChildren(...steps);
  byId("solution").ariaLabel = exactly(movesLeft(game)) ? "A shortest solution" : "A solution";
}

function hasWayOn() {
  return !!movesLeft(game)?.atMost;
}

function stopWatching() {
  clearInterval(watching);
  watching = undefined;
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
  revealed = "solution";
  advance(solutionOf(game)[0]);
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
  const { whole, slowest, fastest } = WATCH_MILLISECONDS;
  watching = setInterval(
    step,
    Math.min(Math.max(whole / solutionOf(game).length, fastest), slowest),
  );
  step();
}
