// Keeps the board in view while it is played, without stray taps when the page moves for that.

import { byId } from "./dom.js";

const DOUBLE_TAP = { milliseconds: 500, pixels: 40 };

/** @type {MouseEvent | undefined} */
let lastClick;
/** The click after which the page last changed under the finger. @type {MouseEvent | undefined} */
let firstTap;

export function isBoardInView() {
  const { top, bottom } = byId("board").getBoundingClientRect();
  const shown = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return shown >= Math.min(bottom - top, innerHeight) / 2;
}

export function showBoard() {
  firstTap = lastClick;
  // Keys now play, and no longer work the control that was used.
  byId("board").focus({ preventScroll: true });
  scrollToBoard();
}

/** It comes with its count. */
export function scrollToBoard() {
  const parts = [byId("status"), byId("board")].map((part) => part.getBoundingClientRect());
  if (parts.some(({ top, bottom }) => top < 0 || bottom > innerHeight)) {
    byId("play").scrollIntoView({ block: "start" });
  }
}

/** @param {MouseEvent} tap */
function isStray(tap) {
  // A key's click has no detail.
  if (!firstTap?.detail || !tap.detail || tap.target === firstTap.target) return false;
  const pixels = Math.hypot(tap.clientX - firstTap.clientX, tap.clientY - firstTap.clientY);
  return pixels < DOUBLE_TAP.pixels && tap.timeStamp - firstTap.timeStamp < DOUBLE_TAP.milliseconds;
}

// The second half of a double tap lands on whatever has come under the finger.
/** @param {MouseEvent} tap */
function dropIfStray(tap) {
  if (isStray(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (tap.type === "click") {
    // Quick taps on neighbouring tiles are all meant.
    lastClick = tap.composedPath().includes(byId("board")) ? undefined : tap;
  }
}

addEventListener("mousedown", dropIfStray, true);
addEventListener("click", dropIfStray, true);
