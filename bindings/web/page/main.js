// Connects the controls, and starts each game.

import { PuzzleError, generate, parse } from "../module/puzzlebase.js";
import { distanceOf, hasTable } from "./answers.js";
import { chosenDistance, mostMoves, offerDistances } from "./difficulty.js";
import { byId } from "./dom.js";
import { Game, USUAL_GOAL } from "./game.js";
import { save, savedGame } from "./history.js";
import { gameOfLink } from "./link.js";
import { drawGoal } from "./panels.js";
import { gameOfPaste } from "./paste.js";
import { game, pause, show, showHint, stepOnce, undo, view, watchOrPause } from "./player.js";
import { search } from "./searcher.js";
import { WAYS } from "./ways.js";

const puzzle = byId("puzzle", HTMLSelectElement);
const goal = byId("goal", HTMLSelectElement);
const customGoal = byId("custom-goal", HTMLInputElement);
const link = byId("link", HTMLInputElement);

/** @type {Record<string, () => void>} */
const LETTER_KEYS = { h: showHint, s: stepOnce, u: undo };
/** Besides the arrows, these would choose from a closed menu. */
const MENU_KEYS = /^(\S|Home|End|PageUp|PageDown)$/;

/** @param {Game} game */
const middling = (game) => Math.ceil(mostMoves(game) / 2);

/** @param {Game} next */
function display(next) {
  const isOtherPuzzle = next.puzzle !== game?.puzzle;
  show(next);
  puzzle.value = game.puzzle;
  offerDistances(game, isOtherPuzzle ? distanceOf(game) || middling(game) : undefined);
  drawGoal(game);
  byId("paste-error").textContent = byId("goal-error").textContent = "";
}

/**
 * Starts a game that the player asked for. Back returns to the one before it.
 * @param {Game} next
 */
function start(next) {
  save(next, !game.isBeingShuffled);
  display(next);
  showBoard();
}

function showBoard() {
  // Keys now play, and no longer work the control that was used.
  byId("board").focus({ preventScroll: true });
  const parts = [byId("left"), byId("board")].map((part) => part.getBoundingClientRect());
  if (parts.some(({ top, bottom }) => top < 0 || bottom > innerHeight)) {
    byId("play").scrollIntoView({ block: "start" });
  }
}

/**
 * @param {Game} kind The puzzle and the goal.
 * @param {string[]} boards
 * @param {string} [fault]
 */
function withBoards(kind, boards, fault) {
  return new Game(kind.puzzle, kind.options.goal, boards, fault);
}

/**
 * @param {Game} kind
 * @param {number} [distance] Any, by default.
 */
function shuffle(kind, distance) {
  const request = { ...kind.options, distance };
  if (hasTable(kind) || distance === undefined) return start(withBoards(kind, generate(request)));
  start(withBoards(kind, []));
  searchForBoard(distance);
}

/**
 * Gives the current game its board, when the search finds one.
 * @param {number} distance
 */
function searchForBoard(distance) {
  search({ ...game.options, distance }, ({ answer, fault }) => {
    if (!answer && !fault) return;
    // The player may have turned to another control by now, so the focus stays where it is.
    const made = withBoards(game, answer ?? [], fault && `Sorry, ${fault}.`);
    save(made);
    show(made);
  });
}

/**
 * Starts a game from what the player gave, or shows why not and keeps the current one.
 * @param {() => void} begin
 * @param {string} errorId
 */
function tryTo(begin, errorId) {
  try {
    begin();
    return true;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    const advice = error.remedy === "size" ? " The menu at the top sets the size." : "";
    const reason = error.reason[0].toUpperCase() + error.reason.slice(1);
    byId(errorId).textContent = `${reason}${reason.endsWith("?") ? "" : "."}${advice}`;
    return false;
  }
}

/** @param {string} name A goal's name or text. */
function changeGoal(name) {
  if (game.hasBoard) start(new Game(game.puzzle, name, [game.board]));
  else if (game.isBeingShuffled) shuffle(new Game(game.puzzle, name, []), chosenDistance());
  else start(new Game(game.puzzle, name, [], "Shuffle or paste a board.", game.fragment));
}

function setCustomGoal() {
  const change = () => changeGoal(parse(customGoal.value, { size: game.puzzle }).board);
  return tryTo(change, "goal-error");
}

function openAddress() {
  // Some programs turn a link's "#" into "?".
  const fields = location.hash || (location.search.includes("board=") ? location.search : "");
  let opened = savedGame();
  if (!opened && fields) opened = gameOfLink(fields.slice(1));
  if (!opened) {
    const usual = new Game("3x3", USUAL_GOAL, []);
    opened = withBoards(usual, generate({ distance: middling(usual) }));
  }
  save(opened);
  display(opened);
  if (opened.isBeingShuffled) searchForBoard(chosenDistance());
}

async function copyLink() {
  pause();
  const hasTypedGoal = goal.value === "custom" && customGoal.value !== game.goalBoard;
  if ((hasTypedGoal && !setCustomGoal()) || !game.isPlayable) return;
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    byId("copied").textContent = "Copied.";
  } catch {
    link.focus();
    byId("copied").textContent = "The browser refused. The link is selected: copy it by hand.";
  }
}

/**
 * @param {string} id
 * @param {() => void} action
 */
function onSubmit(id, action) {
  byId(id).onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

byId("hint").onclick = showHint;
byId("step").onclick = stepOnce;
byId("watch").onclick = watchOrPause;
byId("undo").onclick = undo;
byId("restart").onclick = () => game.played && start(withBoards(game, [game.boards[0]]));
byId("previous").onclick = () => history.back();
byId("copy").onclick = copyLink;

puzzle.onchange = () => {
  const kind = new Game(puzzle.value, game.goalFor(puzzle.value), []);
  shuffle(kind, middling(kind));
};
onSubmit("shuffle-form", () => shuffle(game, chosenDistance()));
byId("random").onclick = () => shuffle(game);
goal.onchange = () => {
  if (goal.value !== "custom") return changeGoal(goal.value);
  byId("custom").hidden = false;
  customGoal.select();
};
onSubmit("goal-form", setCustomGoal);
onSubmit("paste-form", () => {
  tryTo(() => start(gameOfPaste(byId("paste", HTMLTextAreaElement).value, game)), "paste-error");
});

addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  if (target.matches("input, textarea") || event.ctrlKey || event.metaKey || event.altKey) return;
  // A closed menu gets no key that would change the game.
  if (target.matches("select") && MENU_KEYS.test(event.key)) event.preventDefault();
  const action = LETTER_KEYS[event.key.toLowerCase()];
  if (event.key in WAYS) {
    if (!byId("board").contains(target)) byId("board").focus({ preventScroll: true });
    view.press(WAYS[event.key], event.shiftKey);
  } else if (action) action();
  else if (event.key !== " " || target.id !== "board") return;
  event.preventDefault();
});
addEventListener("popstate", () => {
  openAddress();
  showBoard();
});
history.scrollRestoration = "manual";
openAddress();
