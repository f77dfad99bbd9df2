// The keyboard. It plays only a board that is in view, and otherwise scrolls the page as usual.

import { byId } from "./dom.js";
import { isBoardInView } from "./in-view.js";
import { showHint, stepOnce, undo, view } from "./player.js";
import { WAYS } from "./ways.js";

/** @type {Record<string, () => void>} */
const LETTER_KEYS = { h: showHint, s: stepOnce, u: undo };
/** These would choose from a closed menu. */
const MENU_KEYS = /^(\S|Arrow.*|Home|End|PageUp|PageDown)$/;

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = event.target instanceof Element ? event.target : document.body;
  // The size form's menus change no game until it is sent.
  if (target.matches("input, textarea, #size-form *")) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("select") && MENU_KEYS.test(event.key)) event.preventDefault();
  if (!isBoardInView()) return;
  const action = LETTER_KEYS[event.key.toLowerCase()];
  if (event.key in WAYS) {
    if (!byId("board").contains(target)) byId("board").focus({ preventScroll: true });
    byId("board").scrollIntoView({ block: "nearest" });
    view.press(WAYS[event.key], event.shiftKey);
  } else if (action) action();
  else if (event.key !== " " || target.id !== "board") return;
  event.preventDefault();
}
