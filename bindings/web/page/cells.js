// The cells of a board or a goal, read from the text that the module writes.

export const BLANK = "0";
/** In a goal: any tile. */
export const ANY = "?";

/**
 * Row by row. Among letters the module writes the blank as "_".
 * @param {string} board
 */
export function cellsOf(board) {
  const text = board.replace("_", BLANK);
  return text.includes(" ") ? text.split(/[ /]/) : [...text.replaceAll("/", "")];
}

/** @param {string} board */
export const gapOf = (board) => cellsOf(board).indexOf(BLANK);

/**
 * The rows and columns of a sliding puzzle.
 * @param {string} puzzle
 */
export function shapeOf(puzzle) {
  return puzzle.split("x").map(Number);
}

/**
 * Whether a goal has letters or equal tiles. Its boards then do too, and are read only with it.
 * @param {string} goal
 */
export function hasLabels(goal) {
  const tiles = cellsOf(goal).filter((cell) => cell !== ANY);
  return /\p{L}/u.test(goal) || new Set(tiles).size < tiles.length;
}

/**
 * The steps that take the gap straight to a cell, such as "dd". None if that is not in line with it.
 * @param {number} gap
 * @param {number} cell
 * @param {number} columns
 */
export function runBetween(gap, cell, columns) {
  const across = (cell % columns) - (gap % columns);
  const down = Math.floor(cell / columns) - Math.floor(gap / columns);
  if (across && down) return "";
  if (across) return (across < 0 ? "l" : "r").repeat(Math.abs(across));
  return (down < 0 ? "u" : "d").repeat(Math.abs(down));
}
