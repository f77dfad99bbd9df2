// The four ways that a tile or a line can go, and the swipes that choose one.

const SWIPE_PIXELS = 16;

/** @typedef {{ word: string, arrow: string, x: number, y: number, blank: string, ring: string }} Way */

/**
 * @typedef {object} View Draws one kind of board, and turns taps, swipes and keys into moves.
 * @property {string} help
 * @property {string} keys Help for a keyboard.
 * @property {(board: string | undefined, goal: string | null, hints: string[], aimedAt: string[]) => void} draw
 *   `aimedAt` has the tiles of a taught player's stage.
 * @property {(move: string, before: string) => void} animate Call it after drawing the result.
 * @property {(way: Way, shifted: boolean) => void} press An arrow key.
 * @property {(move: string, before: string) => { brief: string, words: string }} describe
 */

/**
 * By key. The blank goes the opposite way to its tile.
 * @type {Record<string, Way>}
 */
export const WAYS = {
  ArrowUp: { word: "up", arrow: "↑", x: 0, y: -1, blank: "d", ring: "U" },
  ArrowDown: { word: "down", arrow: "↓", x: 0, y: 1, blank: "u", ring: "D" },
  ArrowLeft: { word: "left", arrow: "←", x: -1, y: 0, blank: "r", ring: "L" },
  ArrowRight: { word: "right", arrow: "→", x: 1, y: 0, blank: "l", ring: "R" },
};

/** @param {string} move */
export function wayOf(move) {
  const way = Object.values(WAYS).find(({ blank, ring }) => [blank, ring].includes(move[0]));
  return /** @type {Way} */ (way);
}

/**
 * @param {Element} cell
 * @param {Way} way
 */
export function glide(cell, { x, y }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  cell.animate(
    { translate: [`${-100 * x}% ${-100 * y}%`, "0 0"] },
    { duration: 150, easing: "ease-out" },
  );
}

/**
 * Reports each swipe that starts anywhere in `area`, with the nearest cell of `grid`.
 * @param {HTMLElement} area
 * @param {HTMLElement} grid
 * @param {number[]} shape The grid's rows and columns.
 * @param {(way: Way, row: number, column: number) => void} onSwipe
 */
export function watchSwipes(area, grid, [rows, columns], onSwipe) {
  let swiped = false;
  area.onpointerdown = (down) => {
    if (!down.isPrimary || down.button) return;
    swiped = false;
    const box = grid.getBoundingClientRect();
    const row = nearest((down.clientY - box.top) / box.height, rows);
    const column = nearest((down.clientX - box.left) / box.width, columns);
    const gesture = new AbortController();
    /** @param {PointerEvent} now */
    const follow = (now) => {
      if (now.pointerId !== down.pointerId) return;
      /** @param {Way} way */
      const along = ({ x, y }) =>
        x * (now.clientX - down.clientX) + y * (now.clientY - down.clientY);
      const [way] = Object.values(WAYS).sort((a, b) => along(b) - along(a));
      swiped = now.type !== "pointercancel" && along(way) > SWIPE_PIXELS;
      if (swiped || now.type !== "pointermove") gesture.abort();
      if (swiped) onSwipe(way, row, column);
    };
    for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, follow, { signal: gesture.signal });
    }
  };
  // Chromium takes a flick for a fling even where nothing scrolls, and the next tap only stops that.
  area.addEventListener(
    "touchmove",
    (move) => move.touches.length === 1 && move.cancelable && move.preventDefault(),
    { passive: false },
  );
  // A swipe that ends on the button where it began is no tap. A key's click has no detail.
  area.addEventListener(
    "click",
    (click) => swiped && click.detail && click.stopPropagation(),
    true,
  );
}

/**
 * @param {number} fraction Of the way across the lines.
 * @param {number} lines
 */
function nearest(fraction, lines) {
  return Math.min(Math.max(Math.floor(fraction * lines), 0), lines - 1);
}
