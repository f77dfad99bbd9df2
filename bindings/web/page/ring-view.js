// The ring board, with a numbered arrow at both ends of each row and column.

import { cellsOf } from "./cells.js";
import { element } from "./dom.js";
import { WAYS, glide, watchSwipes, wayOf } from "./ways.js";

const ROWS = 4;
const COLUMNS = 6;

/** @typedef {import("./ways.js").Way} Way */

/** @type {(way: Way, cell: number) => string} The move that takes a cell this way. */
const moveAt = (way, cell) => way.ring + (way.x ? Math.floor(cell / COLUMNS) : cell % COLUMNS);

/** @param {string} move */
function describe(move) {
  const way = wayOf(move);
  return { brief: move, words: `${way.x ? "row" : "column"} ${move[1]} ${way.word}` };
}

/**
 * @param {Way} way
 * @param {number} line
 * @param {(move: string) => void} onMove
 */
function arrowButton(way, line, onMove) {
  const [button, move] = [element("button", way.word), way.ring + line];
  button.append(element("span", "", way.arrow), element("small", "", String(line)));
  // Grid lines count from 1, and the arrows take the outer tracks.
  button.style.gridArea = way.x
    ? `${line + 2} / ${way.x < 0 ? 1 : COLUMNS + 2}`
    : `${way.y < 0 ? 1 : ROWS + 2} / ${line + 2}`;
  button.ariaLabel = button.title = `${describe(move).words} (${move})`;
  button.onclick = () => onMove(move);
  return { button, move };
}

/**
 * @param {HTMLElement} root
 * @param {(move: string) => void} onMove
 * @returns {import("./ways.js").View}
 */
export function ringView(root, onMove) {
  const [frame, grid] = [element("div", "ring"), element("div", "cells")];
  grid.role = "img";
  const cells = Array.from({ length: ROWS * COLUMNS }, () => element("span"));
  grid.append(...cells);
  const arrows = Object.values(WAYS).flatMap((way) =>
    Array.from({ length: way.x ? ROWS : COLUMNS }, (_, line) => arrowButton(way, line, onMove)),
  );
  frame.append(grid, ...arrows.map(({ button }) => button));
  root.replaceChildren(frame);
  watchSwipes(frame, grid, [ROWS, COLUMNS], (way, row, column) =>
    onMove(moveAt(way, row * COLUMNS + column)),
  );

  let cursor = COLUMNS + 1;
  const markCursor = () =>
    cells.forEach((span, cell) => span.classList.toggle("cursor", cell === cursor));
  return {
    help: "Fill the framed cells with one colour. Swipe a line, or tap an arrow.",
    keys: "The arrow keys choose a cell, and with Shift they turn its line.",
    draw(board = "", _goal, hints) {
      grid.ariaLabel = `Rows: ${board.replaceAll("/", ", ")}`;
      cellsOf(board).forEach((color, cell) => {
        Object.assign(cells[cell], { className: `cell ${color}`, textContent: color });
      });
      markCursor();
      arrows.forEach(({ button, move }) => button.classList.toggle("hinted", hints.includes(move)));
    },
    animate(move) {
      const way = wayOf(move);
      cells.forEach((span, cell) => moveAt(way, cell) === move && glide(span, way));
    },
    press(way, shifted) {
      frame.classList.add("keyed");
      if (shifted) onMove(moveAt(way, cursor));
      const row = (Math.floor(cursor / COLUMNS) + way.y + ROWS) % ROWS;
      cursor = row * COLUMNS + ((cursor + way.x + COLUMNS) % COLUMNS);
      markCursor();
    },
    describe,
  };
}
