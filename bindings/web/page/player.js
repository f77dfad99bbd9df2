// The game on the screen, and all that a player can do within it.

import { play } from "../module/puzzlebase.js";
import { exactly, hintsOf, movesLeft, solutionOf } from "./answers.js";
import { byId, element, grouped } from "./dom.js";
import { hasPreviousGame, save } from "./history.js";
import { linkTo } from "./link.js";
import { drawHeadline, drawHistogram, wordHint } from "./panels.js";
import { ringView } from "./ring-view.js";
import { slideView } from "./slide-view.js";
import { canBeTaught, stageOf } from "./teaching.js";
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
const NO_HINT = { moves: [], words: "" };
/** It stays as it was first shown, whatever a search finds. @type {{ moves: string[], words: string }} */
let hint = NO_HINT;
let isSolutionShown = false;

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
  // This comes first, since it may repair the plan.
  drawSolution(isSolutionShown ? solutionOf(game) : []);
  if (game.hasBoard) think(game, onFindings);
  view.draw(game.board, game.goalBoard, hint.moves, stageOf(game)?.tiles.map(String) ?? []);
  drawHeadline(game, hint.words);
  drawHistogram(game);

  // Not `disabled`, which would throw the keyboard's focus away.
  for (const id of ["hint", "step", "watch"]) byId(id).ariaDisabled = String(!hasWayOn());
  for (const id of ["undo", "restart"]) byId(id).ariaDisabled = String(!game.turns);
  byId("watch").textContent = watching ? "Pause" : "Watch";
  byId("teach").hidden = !canBeTaught(game) || movesLeft(game) === null;
  byId("teach").textContent = game.isTaught ? "Stop teaching" : "Teach me to solve it";
  byId("previous").hidden = !hasPreviousGame();
  const [box, link] = [byId("link", HTMLInputElement), game.isPlayable ? linkTo(game) : ""];
  if (box.value !== link) byId("copied").textContent = "";
  box.value = link;
  byId("copy").ariaDisabled = String(!game.isPlayable);
}

function onFindings() {
  save(game);
  draw();
}

/** @param {string[]} moves */
function drawSolution(moves) {
  let board = game.board;
  const steps = moves.slice(0, MOST_STEPS_LISTED).map((move) => {
    const { brief, words } = view.describe(move, board);
    board = play(board, move, game.options) ?? board;
    return Object.assign(element("li", "", brief), { title: words });
  });
  const more = moves.length - steps.length;
  if (more) steps.push(element("li", "", `and ${grouped(more)} more`));
  byId("solution").replaceChildren(...steps);
  const name = exactly(movesLeft(game)) ? "A shortest solution" : "A solution";
  byId("solution").ariaLabel = stageOf(game) ? "This stage's moves" : name;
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
  hint = NO_HINT;
  isSolutionShown = false;
}

/**
 * @param {string} move
 * @param {string} before
 */
function showMove(move, before) {
  save(game);
  draw();
  view.animate(move, before);
}

/** @param {string} move */
function onMove(move) {
  const before = game.board;
  if (!game.play(move)) return;
  takeOver();
  showMove(move, before);
}

function step() {
  const [before, stage, [move]] = [game.board, stageOf(game), solutionOf(game)];
  if (move === undefined || !game.play(move)) return pause();
  hint = NO_HINT;
  isSolutionShown = true;
  // A taught player watches one stage at a time.
  if (!hasWayOn() || stageOf(game)?.number !== stage?.number) stopWatching();
  showMove(move, before);
}

export function teachOrStop() {
  takeOver();
  game.isTaught = !game.isTaught;
  save(game);
  draw();
}

export function pause() {
  stopWatching();
  draw();
}

export function undo() {
  if (!game.turns) return;
  takeOver();
  game.undo();
  save(game);
  draw();
}

export function showHint() {
  const moves = hintsOf(game);
  const words = moves.map((move) => view.describe(move, game.board).words);
  if (!hint.moves.length) hint = { moves, words: wordHint(game, words) };
  isSolutionShown = false;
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
