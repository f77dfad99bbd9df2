// What a message does to the end of a link: it adds to it, or cuts it short.

import { cellsOf, shapeOf } from "./cells.js";
import { NAMED_GOALS, attempt } from "./game.js";

/** As in `(see LINK).”` A slash is no such mark: it shows that a row is missing. */
const CLOSING_MARKS = /((?!\/)[\p{P}\p{S}\s]){1,8}$/u;
/** Up to this many cells, a link has no commas between the tiles. */
export const MOST_DIGITS = 9;
const FEWEST_CELLS = 4;

/**
 * Reads a field that may run on into its sentence, as `301).` and `301 31 moves!` do. The whole
 * goes first, since a blank can be written as a mark, and tiles can be parted by spaces.
 * @template T
 * @param {string} field
 * @param {(text: string) => T} read
 * @returns {{ value?: T, fault?: string, text: string }}
 */
export function readField(field, read) {
  const [word] = field.trim().split(/\s/);
  const texts = [field, word].flatMap((text) => {
    const marks = CLOSING_MARKS.exec(text)?.[0].length ?? 0;
    return Array.from({ length: marks + 1 }, (_, cut) => text.slice(0, text.length - cut));
  });
  for (const text of texts) {
    const reading = attempt(() => read(text));
    if (reading.fault === undefined) return { ...reading, text };
  }
  const text = (word.includes("/") ? word : field).replace(CLOSING_MARKS, "");
  return { ...attempt(() => read(text)), text };
}

/**
 * Whether a field that could not be read is the beginning of one that the page might have written.
 * @param {string} text
 */
export function isUnfinished(text) {
  if (NAMED_GOALS.some((name) => name.startsWith(text))) return true;
  if (/^[BGW/]+$/.test(text)) return text.length < "BBBBBB/BBGGGG/GGGGWW/WWWWWW".length;
  if (!/^[\d,/]+$/.test(text)) return false;
  const hasCommas = text.includes(",");
  const rows = text
    .split("/")
    .map((row) => (hasCommas ? row.split(",") : [...row]).filter(Boolean));
  const [width, lastWidth, tiles] = [rows[0].length, rows[rows.length - 1].length, rows.flat()];
  const before = new Set(tiles.slice(0, -1));
  if (before.size < tiles.length - 1 || lastWidth > width) return false;
  if (lastWidth < width || tiles.length < FEWEST_CELLS) return true;
  // Every row is whole. Either the last tile lost a digit, or the tiles call for more rows.
  const isHalfTile = [..."0123456789"]
    .map((digit) => tiles[tiles.length - 1] + digit)
    .some((tile) => hasCommas && Number(tile) < tiles.length && !before.has(tile));
  const hasRoom = hasCommas || tiles.length + width <= MOST_DIGITS;
  return isHalfTile || (hasRoom && tiles.some((tile) => Number(tile) >= tiles.length));
}

/**
 * Whether a board that could not be read has fewer cells than its link's size calls for.
 * @param {string} text
 * @param {string} size
 */
export function lacksCells(text, size) {
  const [rows, columns] = shapeOf(size);
  const cells = text.includes(",") ? text.split(/[,/]/).filter(Boolean) : cellsOf(text);
  return cells.length < rows * columns;
}
