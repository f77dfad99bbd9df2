// Connects the controls, and starts each game.

import { generate, goalBoard } from "../module/puzzlebase.js";
import { exactly, movesLeft } from "./answers.js";
import { chosenDistance, middling, mostMoves, offerDistances } from "./difficulty.js";
import { byId, onSubmit } from "./dom.js";
import { Game, USUAL_GOAL, attempt } from "./game.js";
import { drawGoal, onNamedGoal, typedGoal } from "./goal.js";
import { save, savedGame } from "./history.js";
import { showBoard } from "./in-view.js";
import { onKey } from "./keys.js";
import { gameOfLink } from "./link.js";
import { readPaste } from "./paste.js";
import { game, pause, show, showHint, stepOnce, undo, watchOrPause } from "./player.js";
import { onSize, showSize } from "./sizes.js";
import { searchForBoard } from "./thinking.js";

/** On a larger board, the distances that a search reaches leave most tiles at home. */
const MOST_CELLS_DEALT_BY_DISTANCE = 16;

/** @param {Game} next */
function display(next) {
  const isOtherPuzzle = next.puzzle !== game?.puzzle;
  show(next);
  showSize(game.puzzle);
  const suited = isOtherPuzzle ? exactly(movesLeft(game)) || middling(game) : undefined;
  offerDistances(game, game.wantedDistance ?? suited);
  drawGoal(game);
  byId("paste-error").textContent = byId("goal-error").textContent = "";
  if (game.isBeingShuffled) searchForBoard(game, chosenDistance(), deal);
}

/** @param {import("./searcher.js").Report} report */
function deal({ boards = [], fault }) {
  // The player may have turned to another control by now, so the focus stays where it is.
  const made = game.withBoards(boards, fault && `Sorry, ${fault}.`);
  save(made);
  show(made);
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

/**
 * No shuffle is solved already. One that takes a search has no board yet.
 * @param {Game} kind The puzzle and the goal.
 * @param {number} [distance] Any, by default.
 */
function shuffled(kind, distance) {
  const { options, hasTable } = kind;
  if (hasTable)
    return kind.withBoards(generate({ ...options, distance: distance ?? [1, mostMoves(kind)] }));
  if (distance) return Object.assign(kind.withBoards([]), { wantedDistance: distance });
  return kind.withBoards(generate({ ...options, exclude: [goalBoard(options) ?? ""] }));
}

/**
 * What `read` makes of the player's text. If that is bad, it shows why and returns nothing.
 * @template T
 * @param {string} errorId
 * @param {() => T} read
 */
function orExplain(errorId, read) {
  const { value, fault, remedy } = attempt(read);
  if (fault === undefined) return value;
  const advice = remedy === "size" ? " The menu at the top sets the size." : "";
  const end = fault.endsWith("?") ? "" : ".";
  byId(errorId).textContent = fault[0].toUpperCase() + fault.slice(1) + end + advice;
  byId(errorId).scrollIntoView({ block: "nearest" });
}

/**
 * Starts a game with the goal on the screen, even one that was typed and not set. If that is bad,
 * the current game stays.
 * @param {(kind: Game) => Game} make
 * @param {string} [puzzle]
 */
function startWithGoal(make, puzzle = game.puzzle) {
  const goal = (puzzle !== "ring" && typedGoal(game)) || game.goalFor(puzzle);
  const kind = orExplain("goal-error", () => new Game(puzzle, goal, []));
  if (kind) start(make(kind));
  return !!kind;
}

/** @param {Game} kind The current puzzle, with another goal. */
function sameBoard(kind) {
  if (game.hasBoard) return kind.withBoards([game.board]);
  if (game.isBeingShuffled) return shuffled(kind, chosenDistance());
  return new Game(kind.puzzle, kind.goal, [], "Shuffle or paste a board.", game.fragment);
}

/** @param {string} puzzle */
function changeSize(puzzle) {
  // A typed goal that does not fit was for the size before.
  const typed = attempt(() => new Game(puzzle, typedGoal(game) ?? "", [])).value;
  const kind = typed ?? new Game(puzzle, game.goalFor(puzzle), []);
  const isLarge = !kind.hasTable && kind.cells > MOST_CELLS_DEALT_BY_DISTANCE;
  start(shuffled(kind, isLarge ? undefined : middling(kind)));
}

function load() {
  const text = byId("paste", HTMLTextAreaElement).value;
  const { pasted, hasGoal } = orExplain("paste-error", () => readPaste(text, game.puzzle)) ?? {};
  if (pasted && hasGoal) start(pasted);
  else if (pasted) startWithGoal((kind) => kind.withBoards(pasted.boards), pasted.puzzle);
}

function openAddress() {
  // Some programs turn a link's "#" into "?".
  const fields = location.hash || (location.search.includes("board=") ? location.search : "");
  let opened = savedGame();
  if (!opened && fields) opened = gameOfLink(fields.slice(1));
  if (!opened) {
    const usual = new Game("3x3", USUAL_GOAL, []);
    opened = shuffled(usual, middling(usual));
  }
  save(opened);
  display(opened);
}

async function copyLink() {
  pause();
  if ((typedGoal(game) && !startWithGoal(sameBoard)) || !game.isPlayable) return;
  const link = byId("link", HTMLInputElement);
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    byId("copied").textContent = "Copied.";
  } catch {
    link.focus();
    byId("copied").textContent = "The browser refused. The link is selected: copy it by hand.";
  }
}

byId("hint").onclick = showHint;
byId("step").onclick = stepOnce;
byId("watch").onclick = watchOrPause;
byId("undo").onclick = undo;
byId("restart").onclick = () =>
  game.played && startWithGoal((kind) => kind.withBoards([game.boards[0]]));
byId("previous").onclick = () => history.back();
byId("copy").onclick = copyLink;
byId("random").onclick = () => startWithGoal(shuffled);
onSubmit("shuffle-form", () => startWithGoal((kind) => shuffled(kind, chosenDistance())));
onSubmit("goal-form", () => startWithGoal(sameBoard));
onSubmit("paste-form", load);
onNamedGoal((goal) => start(sameBoard(new Game(game.puzzle, goal, []))));
onSize(changeSize);

addEventListener("keydown", onKey);
addEventListener("popstate", () => {
  openAddress();
  showBoard();
});
history.scrollRestoration = "manual";
openAddress();
