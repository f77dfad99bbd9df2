// The keyboard. It plays only a board that is in view, and otherwise scrolls the page as usual.

import { byId } from "./dom.js";
import { isBoardInView, scrollToBoard } from "./in-view.js";
import { showHint, stepOnce, undo, view } from "./player.js";
import { WAYS } from "./ways.js";

/** @type {Record<string, () => void>} */
const LETTER_KEYS = { h: showHint, s: stepOnce, u: undo };
/** These would choose from a closed menu, and each choice starts a game. */
const MENU_KEYS = /^(\S|Arrow.*|Home|End|PageUp|PageDown)$/;
/** At the end of the page, a rest this long shows that the player has stopped scrolling. */
const REST_MILLISECONDS = 1000;

/** The arrow key that last scrolled the page, until the player does anything else. @type {KeyboardEvent | undefined} */
let scrolling;
addEventListener("pointerdown", () => (scrolling = undefined));

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  const isStillScrolling = goesOnScrolling(event);
  scrolling = undefined;
  // The size form's menus change no game until it is sent.
  if (target.matches("input, textarea, #size-form *")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target instanceof HTMLSelectElement) return onMenuKey(event, target);
  if (isStillScrolling || !isBoardInView()) {
    if (/^Arrow(Up|Down)$/.test(event.key)) scrolling = event;
    return;
  }
  const action = LETTER_KEYS[letterOf(event)];
  if (event.key in WAYS) {
    if (!byId("board").contains(target)) byId("board").focus({ preventScroll: true });
    scrollToBoard();
    view.press(WAYS[event.key], event.shiftKey);
  } else if (action) {
    scrollToBoard();
    action();
  } else if (event.key !== " " || target.id !== "board") return;
  event.preventDefault();
}

/**
 * A key that brought the board into view must not begin to play it.
 * @param {KeyboardEvent} event
 */
function goesOnScrolling({ key, repeat, timeStamp }) {
  if (scrolling?.key !== key) return false;
  const room =
    key === "ArrowUp" ? scrollY : document.documentElement.scrollHeight - innerHeight - scrollY;
  return room >= 1 || repeat || timeStamp - scrolling.timeStamp < REST_MILLISECONDS;
}

/**
 * @param {KeyboardEvent} event
 * @param {HTMLSelectElement} menu
 */
function onMenuKey(event, menu) {
  if (MENU_KEYS.test(event.key)) event.preventDefault();
  if (/^Arrow(Up|Down)$/.test(event.key)) menu.showPicker?.();
}

/**
 * On a layout with no Latin letters, such as Cyrillic, it is the one that the key has on a US one.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  return (/^[ -~]$/.test(key) ? key : code.replace(/^Key/, "")).toLowerCase();
}
