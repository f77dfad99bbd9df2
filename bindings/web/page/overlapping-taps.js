// A browser clicks nothing while two fingers are down, but a quick player's thumbs overlap. So this
// clicks for each of them, unless they move, as they do to zoom.

const TAP_PIXELS = 12;

/** Where each finger came down, by its identifier. @type {Map<number, Touch>} */
const fingers = new Map();
let haveOverlapped = false;

/** @param {TouchEvent} event */
function onStart({ touches, changedTouches }) {
  if (touches.length === changedTouches.length) {
    fingers.clear();
    haveOverlapped = false;
  }
  haveOverlapped ||= touches.length > 1;
  for (const touch of changedTouches) fingers.set(touch.identifier, touch);
}

/** @param {TouchEvent} event */
function onMove({ changedTouches }) {
  for (const now of changedTouches) {
    const down = fingers.get(now.identifier);
    const pixels = down ? Math.hypot(now.screenX - down.screenX, now.screenY - down.screenY) : 0;
    if (pixels > TAP_PIXELS) fingers.clear();
  }
}

/** @param {TouchEvent} event */
function onEnd(event) {
  if (!haveOverlapped) return;
  for (const { identifier, target } of event.changedTouches) {
    if (!fingers.delete(identifier) || !(target instanceof Element)) continue;
    // No browser may add a click of its own.
    if (event.cancelable) event.preventDefault();
    target.closest("button")?.click();
  }
}

/** @param {HTMLElement} area */
export function clickOverlappingTaps(area) {
  // A finger that rests anywhere on the page is enough to stop a click.
  addEventListener("touchstart", onStart, { passive: true });
  addEventListener("touchmove", onMove, { passive: true });
  area.addEventListener("touchend", onEnd);
}
