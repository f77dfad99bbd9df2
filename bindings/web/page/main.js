// Connects the controls to the game.

import { PuzzleError, generate, hint, parse, play, solve, stats } from "../module/puzzlebase.js";
import { byId, counted, element } from "./dom.js";
import { Game, NAMED_GOALS } from "./game.js";
import { drawGoal, drawHeadline, drawHistogram } from "./panels.js";
import { WAYS, ringView, slideView } from "./views.js";

const STEP_MILLISECONDS = 600;

const puzzle = byId("puzzle", HTMLSelectElement);
const goal = byId("goal", HTMLSelectElement);
const difficulty = byId("difficulty", HTMLInputElement);
const link = byId("link", HTMLInputElement);

/** @type {Game} */
let game;
/** @type {import("./views.js").View} */
let view;
/** @type {ReturnType<typeof setInterval> | undefined} */
let watching;
/** What the player has asked to see of the answer. @type {"nothing" | "hint" | "solution"} */
let revealed = "nothing";

/** @param {Game} next */
function start(next) {
  const isOtherPuzzle = next.puzzle !== game?.puzzle;
  game = next;
  if (isOtherPuzzle) {
    const root = byId("board");
    view = game.puzzle === "ring" ? ringView(root, onMove) : slideView(root, game.puzzle, onMove);
    puzzle.value = game.puzzle;
    byId("help").textContent = view.help;
  }
  difficulty.max = String(stats(game).length - 1);
  if (isOtherPuzzle) difficulty.value = String(game.distance() || Number(difficulty.max) / 2);
  byId("paste-error").textContent = byId("goal-error").textContent = "";
  labelShuffle();
  drawGoal(game);
  takeOver();
  draw();
}

function draw() {
  const hints = (revealed === "hint" && hint(game.board, game)) || [];
  view.draw(game.board, game.goalBoard, hints);
  drawHeadline(
    game,
    hints.map((move) => view.describe(move, game.board).words),
  );
  drawHistogram(game);

  let board = game.board;
  const steps = ((revealed === "solution" && solve(board, game)) || []).map((move) => {
    const { brief, words } = view.describe(move, board);
    board = play(board, move) ?? board;
    return Object.assign(element("li", "", brief), { title: words });
  });
  byId("solution").replaceChildren(...steps);

  // Not `disabled`, which would throw the keyboard's focus away.
  for (const id of ["hint", "step", "watch"]) byId(id).ariaDisabled = String(!game.distance());
  for (const id of ["undo", "restart"]) byId(id).ariaDisabled = String(!game.played);
  byId("watch").textContent = watching ? "Pause" : "Watch";
  byId("copy").textContent = "Copy";
  link.value = new URL(`#${game.link}`, location.href).href;
  try {
    history.replaceState(null, "", link.value);
  } catch {
    // Browsers refuse this in some frames, or when it comes too often. The link above still works.
  }
}

function pause() {
  clearInterval(watching);
  watching = undefined;
}

function takeOver() {
  pause();
  revealed = "nothing";
}

/** @param {string | undefined} move */
function advance(move) {
  const before = game.board;
  const moved = move !== undefined && game.play(move);
  if (!game.distance()) pause();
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
  advance(solve(game.board, game)?.[0]);
}

/** @param {number} played */
function rewindTo(played) {
  takeOver();
  game.rewindTo(played);
  draw();
}

/**
 * @param {string} name
 * @param {string} [goal]
 * @param {number} [distance] Half the greatest by default.
 */
function shuffled(name, goal, distance = Math.floor(stats({ puzzle: name, goal }).length / 2)) {
  return new Game(generate({ puzzle: name, goal, distance })[0], goal);
}

/**
 * Keeps the goal for a board of another puzzle only if it is a name.
 * @param {string} name
 */
function goalFor(name) {
  return name === game.puzzle || NAMED_GOALS.includes(game.goal) ? game.goal : undefined;
}

/**
 * Starts a game from what the user gave, or shows why not and keeps the current one.
 * @param {() => Game} make
 * @param {string} errorId
 * @param {string} [prefix]
 */
function tryToStart(make, errorId, prefix = "") {
  try {
    start(make());
    return true;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    if (!game) start(shuffled("3x3"));
    byId(errorId).textContent = prefix + error.message;
    return false;
  }
}

function openLink() {
  if (!location.hash) return start(shuffled("3x3"));
  const prefix = "This link cannot be opened: ";
  if (!tryToStart(() => Game.fromLink(location.hash.slice(1)), "paste-error", prefix)) {
    byId("note").textContent = byId("paste-error").textContent;
  }
}

function labelShuffle() {
  byId("shuffle").textContent = `New: ${counted(difficulty.valueAsNumber, "move")}`;
}

function showBoard() {
  byId("board").scrollIntoView({ block: "nearest" });
}

byId("hint").onclick = () => {
  pause();
  revealed = "hint";
  draw();
};
byId("step").onclick = () => {
  pause();
  step();
};
byId("watch").onclick = () => {
  if (watching) {
    pause();
    return draw();
  }
  watching = setInterval(step, STEP_MILLISECONDS);
  step();
};
byId("undo").onclick = () => rewindTo(game.played - 1);
byId("restart").onclick = () => rewindTo(0);

puzzle.onchange = () => start(shuffled(puzzle.value, goalFor(puzzle.value)));
difficulty.oninput = labelShuffle;
byId("shuffle").onclick = () => {
  start(shuffled(game.puzzle, game.goal, difficulty.valueAsNumber));
  showBoard();
};

goal.onchange = () => {
  if (goal.value === "custom") byId("custom").hidden = false;
  else start(new Game(game.board, goal.value));
};
byId("goal-form").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("custom-goal", HTMLInputElement).value;
  tryToStart(() => new Game(game.board, parse(text, { size: game.puzzle }).board), "goal-error");
};
byId("paste-form").onsubmit = (event) => {
  event.preventDefault();
  const load = () => {
    const pasted = parse(byId("paste", HTMLTextAreaElement).value);
    return new Game(pasted.board, goalFor(pasted.puzzle));
  };
  if (tryToStart(load, "paste-error")) showBoard();
};
byId("copy").onclick = async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    byId("copy").textContent = "Copied";
  } catch {
    byId("copy").textContent = "Selected";
  }
};

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("input, select, textarea");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
  const button = { h: "hint", s: "step", u: "undo" }[event.key.toLowerCase()];
  if (event.key in WAYS) view.press(WAYS[event.key], event.shiftKey);
  else if (button) byId(button).click();
  else return;
  event.preventDefault();
});
addEventListener("hashchange", openLink);
openLink();
