// The sliding board. Any tile in line with the gap slides, and pushes those before it.

import { BLANK, cellsOf, gapOf, runBetween, shapeOf } from "./cells.js";
import { element } from "./dom.js";
import { glide, watchSwipes, wayOf } from "./ways.js";

/**
 * @param {HTMLElement} root
 * @param {string} size
 * @param {(move: string) => void} onMove
 * @returns {import("./ways.js").View}
 */
export function slideView(root, size, onMove) {
  const [rows, columns] = shapeOf(size);
  const grid = element("div", "slide cells");
  grid.style.cssText = `--rows: ${rows}; --columns: ${columns}`;
  const buttons = Array.from({ length: rows * columns }, () => element("button", "cell"));
  grid.append(...buttons);
  root.replaceChildren(grid);

  /** For each cell, the steps that a tap on it plays. @type {string[]} */
  let runs = [];
  buttons.forEach((button, cell) => (button.onclick = () => runs[cell] && onMove(runs[cell])));
  watchSwipes(grid, grid, [rows, columns], (way, row, column) => {
    const run = runs[row * columns + column];
    if (run && wayOf(run) === way) onMove(run);
  });

  /**
   * The cells that the gap passes, from its own to that of the tile which is tapped.
   * @param {string} run
   * @param {string} before
   */
  function pathOf(run, before) {
    const [gap, { x, y }] = [gapOf(before), wayOf(run)];
    return Array.from({ length: run.length + 1 }, (_, step) => gap - step * (x + y * columns));
  }

  return {
    help: "Tap or swipe a tile into the gap.",
    keys: "The arrow keys slide tiles too.",
    draw(board, goal, hints, aimedAt) {
      const [tiles, homes] = [cellsOf(board ?? ""), cellsOf(goal ?? "")];
      const gap = tiles.indexOf(BLANK);
      runs = tiles.map((_, cell) => runBetween(gap, cell, columns));
      buttons.forEach((button, cell) => {
        const [tile, way] = [tiles[cell], runs[cell] ? wayOf(runs[cell]) : undefined];
        const name = tile === BLANK ? "gap" : tile ? `tile ${tile}` : "empty";
        button.textContent = tile === BLANK ? "" : (tile ?? "");
        button.ariaLabel = way ? `${name}, slides ${way.word}` : name;
        button.classList.toggle("blank", tile === BLANK);
        button.classList.toggle("empty", !tile);
        button.classList.toggle("home", !!tile && tile !== BLANK && tile === homes[cell]);
        button.classList.toggle("hinted", hints.includes(runs[cell]));
        button.classList.toggle("aimed", aimedAt.includes(tile));
        button.classList.toggle("due", aimedAt.includes(homes[cell]));
        button.dataset.arrow = way?.arrow;
      });
    },
    animate(move, before) {
      for (const cell of pathOf(move, before).slice(0, -1)) glide(buttons[cell], wayOf(move));
    },
    press: (way) => onMove(way.blank),
    describe(move, before) {
      const [tile, way] = [cellsOf(before)[pathOf(move, before)[move.length]], wayOf(move)];
      return { brief: tile + way.arrow, words: `tile ${tile} ${way.word}` };
    },
  };
}
