// Connects the controls, and starts each game.

import { exactly, movesLeft } from "./answers.js";
import { chosenDistance, middling, offerDistances, onDistance } from "./difficulty.js";
import { byId, onSubmit } from "./dom.js";
import { Game, USUAL_GOAL, attempt } from "./game.js";
import { drawGoal, onMetric, onNamedGoal, typedGoal } from "./goal.js";
import { save, savedGame } from "./history.js";
import { showBoard } from "./in-view.js";
import { onKey } from "./keys.js";
import { gameOfLink } from "./link.js";
import { clickOverlappingTaps } from "./overlapping-taps.js";
import { readPaste } from "./paste.js";
import {
  game,
  pause,
  show,
  showHint,
  stepOnce,
  teachOrStop,
  undo,
  watchOrPause,
} from "./player.js";
import { shuffled, walked } from "./shuffles.js";
import { onSize, showSize } from "./sizes.js";
import { searchForBoard } from "./thinking.js";

/** On a larger board, the distances that a search reaches leave most tiles at home. */
const MOST_CELLS_DEALT_BY_DISTANCE = 16;
/** How a player can act on an error's remedy. */
const ADVICE = {
  size: " The menu at the top sets the size.",
  pairs: ' Put "Start:" before one board, and "Goal:" before the other.',
  search: "",
};

/** @param {Game} next */
function display(next) {
  const isOtherPuzzle = next.puzzle !== game?.puzzle;
  show(next);
  showSize(game.puzzle);
  const suited = isOtherPuzzle ? exactly(movesLeft(game)) || middling(game) : undefined;
  offerDistances(game, game.wantedDistance ?? game.chosenDistance ?? suited);
  game.chosenDistance = chosenDistance();
  drawGoal(game);
  byId("paste-error").textContent = byId("goal-error").textContent = "";
  if (game.isBeingShuffled) searchForBoard(game, chosenDistance(), deal);
}

/** @param {import("./searcher.js").Report} report */
function deal({ boards, fault }) {
  // The player may have turned to another control by now, so the focus stays where it is.
  const made = fault ? walked(game, fault) : game.with({ boards });
  made.chosenDistance = chosenDistance();
  save(made);
  show(made);
}

/**
 * Starts a game that the player asked for. Back returns to the one before it.
 * @param {Game} next
 */
function start(next) {
  if (next.puzzle === game.puzzle) next.chosenDistance = chosenDistance();
  save(next, !game.isBeingShuffled);
  display(next);
  showBoard();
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
  const advice = remedy ? ADVICE[remedy] : "";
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
  const next = orExplain("goal-error", () => make(game.with({ puzzle, goal })));
  if (next) start(next);
  return !!next;
}

/**
 * A goal with other tiles needs another board.
 * @param {Game} kind The current puzzle, with another goal or metric.
 * @param {string} [board]
 */
function sameBoard(kind, board = game.board) {
  if (board) return attempt(() => kind.with({ boards: [board] })).value ?? firstShuffle(kind);
  if (game.isBeingShuffled) return shuffled(kind, chosenDistance());
  return kind.with({ fault: "Shuffle or paste a board.", fragment: game.fragment });
}

/** @param {Game} kind */
function firstShuffle(kind) {
  const isLarge = !kind.hasTable && kind.cells > MOST_CELLS_DEALT_BY_DISTANCE;
  return shuffled(kind, isLarge ? undefined : middling(kind));
}

/**
 * With the goal on the screen if it fits. A typed one that does not was for another size.
 * @param {string} puzzle
 */
function kindOnScreen(puzzle) {
  return attempt(() => game.with({ puzzle, goal: typedGoal(game) })).value ?? game.with({ puzzle });
}

function load() {
  const [text, kind] = [byId("paste", HTMLTextAreaElement).value, kindOnScreen(game.puzzle)];
  const { pasted, hasGoal } = orExplain("paste-error", () => readPaste(text, kind)) ?? {};
  if (pasted && hasGoal) start(pasted);
  else if (pasted) startWithGoal((kind) => kind.with({ boards: pasted.boards }), pasted.puzzle);
}

/** The box grows to show all its rows. */
function fitPasteBox() {
  const box = byId("paste");
  box.style.height = "";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

function openAddress() {
  // Some programs turn a link's "#" into "?".
  const fields = location.hash || (location.search.includes("board=") ? location.search : "");
  let opened = savedGame();
  if (!opened && fields) opened = gameOfLink(fields.slice(1));
  opened ??= firstShuffle(new Game("3x3", USUAL_GOAL, []));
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
  game.turns && startWithGoal((kind) => sameBoard(kind, game.boards[0]));
byId("teach").onclick = () => {
  teachOrStop();
  showBoard();
};
byId("previous").onclick = () => history.back();
byId("copy").onclick = copyLink;
byId("random").onclick = () => startWithGoal((kind) => shuffled(kind, undefined, game.board));
byId("paste").oninput = fitPasteBox;
onSubmit("shuffle-form", () =>
  startWithGoal((kind) => shuffled(kind, chosenDistance(), game.board)),
);
onSubmit("goal-form", () => startWithGoal(sameBoard));
onSubmit("paste-form", load);
onNamedGoal((goal) => start(sameBoard(game.with({ goal }))));
onMetric((metric) => start(sameBoard(kindOnScreen(game.puzzle).with({ metric }))));
onSize((puzzle) => start(firstShuffle(kindOnScreen(puzzle))));
onDistance(() => {
  game.chosenDistance = chosenDistance();
  save(game);
});
clickOverlappingTaps(byId("play"));

addEventListener("keydown", onKey);
addEventListener("popstate", () => {
  openAddress();
  showBoard();
});
history.scrollRestoration = "manual";
openAddress();
