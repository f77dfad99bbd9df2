// Drawing the two kinds of board, and turning clicks, swipes and keys into moves.

import { play } from "../module/puzzlebase.js";
import { element } from "./dom.js";

/**
 * @typedef {object} View
 * @property {string} help
 * @property {(board: string, goal: string | null, hints: string[]) => void} draw
 * @property {(move: string, before: string) => void} animate Call it after drawing the result.
 * @property {(way: Way, shifted: boolean) => void} press An arrow key.
 * @property {(move: string, before: string) => { brief: string, words: string }} describe
 */

/** @typedef {{ word: string, arrow: string, x: number, y: number, blank: string, ring: string }} Way */

/**
 * The ways that a tile or a line can go, by key. The blank goes the opposite way to its tile.
 * @type {Record<string, Way>}
 */
export const WAYS = {
  ArrowUp: { word: "up", arrow: "↑", x: 0, y: -1, blank: "d", ring: "U" },
  ArrowDown: { word: "down", arrow: "↓", x: 0, y: 1, blank: "u", ring: "D" },
  ArrowLeft: { word: "left", arrow: "←", x: -1, y: 0, blank: "r", ring: "L" },
  ArrowRight: { word: "right", arrow: "→", x: 1, y: 0, blank: "l", ring: "R" },
};

/** @param {string} move */
function wayOf(move) {
  const way = Object.values(WAYS).find(({ blank, ring }) => [blank, ring].includes(move[0]));
  return /** @type {Way} */ (way);
}

/** @param {string} board */
function cellsOf(board) {
  return [...board.replaceAll("/", "")];
}

/**
 * @param {Element} cell
 * @param {Way} way
 */
function glide(cell, { x, y }) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  cell.animate(
    { translate: [`${-100 * x}% ${-100 * y}%`, "0 0"] },
    { duration: 150, easing: "ease-out" },
  );
}

/**
 * @param {HTMLElement} root
 * @param {string} size
 * @param {(move: string) => void} onMove
 * @returns {View}
 */
export function slideView(root, size, onMove) {
  const [rows, columns] = size.split("x").map(Number);
  const grid = element("div", "cells");
  grid.style.cssText = `--rows: ${rows}; --columns: ${columns}`;
  const buttons = Array.from({ length: rows * columns }, () => element("button", "cell"));
  grid.append(...buttons);
  root.className = "slide";
  root.replaceChildren(grid);

  /** @type {(move: string, before: string) => number} The cell of the tile that a move slides. */
  const source = (move, before) => cellsOf(play(before, move) ?? "").indexOf("0");

  return {
    help: "Tap a tile beside the gap, or slide one with the arrow keys. H:\u00a0hint, S:\u00a0step, U:\u00a0undo.",
    draw(board, goal, hints) {
      const movable = new Map(Object.values(WAYS).map((way) => [source(way.blank, board), way]));
      cellsOf(board).forEach((tile, cell) => {
        const [button, way] = [buttons[cell], movable.get(cell)];
        button.textContent = tile === "0" ? "" : tile;
        button.ariaLabel =
          tile === "0" ? "gap" : `tile ${tile}${way ? `, slides ${way.word}` : ""}`;
        button.classList.toggle("blank", tile === "0");
        button.classList.toggle("home", tile !== "0" && tile === cellsOf(goal ?? "")[cell]);
        button.classList.toggle("hinted", hints.includes(way?.blank ?? ""));
        button.dataset.arrow = way?.arrow;
        button.onclick = () => way && onMove(way.blank);
      });
    },
    animate: (move, before) => glide(buttons[cellsOf(before).indexOf("0")], wayOf(move)),
    press: (way) => onMove(way.blank),
    describe(move, before) {
      const [tile, way] = [cellsOf(before)[source(move, before)], wayOf(move)];
      return { brief: tile + way.arrow, words: `tile ${tile} ${way.word}` };
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {(move: string) => void} onMove
 * @returns {View}
 */
export function ringView(root, onMove) {
  const grid = element("div", "cells");
  grid.style.cssText = "--columns: 6";
  grid.role = "img";
  const cells = Array.from({ length: 24 }, () => element("span"));
  grid.append(...cells);
  let cursor = 7;

  /** @type {(way: Way, cell: number) => string} The move that takes a cell this way. */
  const moveAt = (way, cell) => way.ring + (way.x ? Math.floor(cell / 6) : cell % 6);
  /** @param {string} move */
  const describe = (move) => {
    const way = wayOf(move);
    return { brief: move, words: `${way.x ? "row" : "column"} ${move[1]} ${way.word}` };
  };

  const arrows = Object.values(WAYS).flatMap((way) =>
    Array.from({ length: way.x ? 4 : 6 }, (_, line) => {
      const [button, move] = [element("button", "", way.arrow), way.ring + line];
      button.style.gridArea = way.x
        ? `${line + 2} / ${way.x < 0 ? 1 : 8}`
        : `${way.y < 0 ? 1 : 6} / ${line + 2}`;
      button.ariaLabel = button.title = `${describe(move).words} (${move})`;
      button.onclick = () => onMove(move);
      return { button, move };
    }),
  );
  root.className = "ring";
  root.replaceChildren(grid, ...arrows.map(({ button }) => button));

  grid.onpointerdown = (down) => {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (down.target));
    grid.setPointerCapture(down.pointerId);
    grid.onpointerup = (up) => {
      grid.onpointerup = null;
      /** @param {Way} way */
      const along = (way) =>
        way.x * (up.clientX - down.clientX) + way.y * (up.clientY - down.clientY);
      const [way] = Object.values(WAYS).sort((a, b) => along(b) - along(a));
      if (cell >= 0 && along(way) > 15) onMove(moveAt(way, cell));
    };
  };

  const markCursor = () =>
    cells.forEach((span, cell) => span.classList.toggle("cursor", cell === cursor));
  return {
    help:
      "Fill the framed cells with one colour. Tap an arrow or swipe a line. " +
      "Arrow keys choose a cell, and with Shift they turn its line. H:\u00a0hint, S:\u00a0step, U:\u00a0undo.",
    draw(board, _goal, hints) {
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
      root.classList.add("keyed");
      if (shifted) onMove(moveAt(way, cursor));
      cursor = ((Math.floor(cursor / 6) + way.y + 4) % 4) * 6 + ((cursor + way.x + 6) % 6);
      markCursor();
    },
    describe,
  };
}
