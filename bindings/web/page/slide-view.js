// The sliding board.

import { neighbors, play } from "../module/puzzlebase.js";
import { element } from "./dom.js";
import { cellsOf, shapeOf } from "./game.js";
import { glide, watchSwipes, wayOf } from "./ways.js";

const BLANK = "0";

/** @param {string} board */
const gapOf = (board) => cellsOf(board).indexOf(BLANK);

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

  let gap = 0;
  // A tile that is swiped towards the gap pushes those before it.
  watchSwipes(grid, grid, [rows, columns], (way, row, column) => {
    const [across, down] = [(gap % columns) - column, Math.floor(gap / columns) - row];
    const isInLine = way.x ? down === 0 : across === 0;
    const tiles = isInLine ? way.x * across + way.y * down : 0;
    for (let moved = 0; moved < tiles; moved++) onMove(way.blank);
  });

  return {
    help: "Tap or swipe a tile into the gap.",
    keys: "The arrow keys slide tiles too.",
    draw(board, goal, hints) {
      const [tiles, homes] = [cellsOf(board ?? ""), cellsOf(goal ?? "")];
      const moves = board ? neighbors(board) : [];
      const ways = new Map(moves.map((next) => [gapOf(next.board), wayOf(next.move)]));
      gap = tiles.indexOf(BLANK);
      buttons.forEach((button, cell) => {
        const [tile, way] = [tiles[cell], ways.get(cell)];
        const name = tile === BLANK ? "gap" : tile ? `tile ${tile}` : "empty";
        button.textContent = tile === BLANK ? "" : (tile ?? "");
        button.ariaLabel = way ? `${name}, slides ${way.word}` : name;
        button.classList.toggle("blank", tile === BLANK);
        button.classList.toggle("empty", !tile);
        button.classList.toggle("home", !!tile && tile !== BLANK && tile === homes[cell]);
        button.classList.toggle("hinted", hints.includes(way?.blank ?? ""));
        button.dataset.arrow = way?.arrow;
        button.onclick = () => way && onMove(way.blank);
      });
    },
    animate: (move, before) => glide(buttons[gapOf(before)], wayOf(move)),
    press: (way) => onMove(way.blank),
    describe(move, before) {
      const [tile, way] = [cellsOf(before)[gapOf(play(before, move) ?? before)], wayOf(move)];
      return { brief: tile + way.arrow, words: `tile ${tile} ${way.word}` };
    },
  };
}
