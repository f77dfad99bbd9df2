// Reads what a player pastes: a board, a board with its goal, or a share link.

import { PuzzleError, parse } from "../module/puzzlebase.js";
import { send } from "../module/asking.js";
import { Game, USUAL_GOAL, attempt } from "./game.js";
import { gameOfLink } from "./link.js";

/**
 * Anywhere in a message, and with "?" for "#" as in the address bar. White space ends it, except
 * before a number, or where mail has wrapped it between its fields.
 */
const LINK = /(?:#|\?(?!\S*#))((?:board|goal)(?:=|%3D)(?:[^\s">]| (?=\d)|\s+(?=&|goal=|board=))*)/i;
const BARE_FRAGMENT = /^((?:board|goal)=.*&.*)$/i;
/** Tiles, with any blanks that are written among them. */
const CELLS = /(?:\d|_|\*|(?<![a-z])x(?![a-z]))+/gi;

/**
 * Throws a PuzzleError if the text has no good board.
 * @param {string} text
 * @param {string} selected The puzzle, which shapes a flat list that fits it.
 * @returns {{ pasted: Game, hasGoal: boolean }}
 */
export function readPaste(text, selected) {
  const fragment = (LINK.exec(text) ?? BARE_FRAGMENT.exec(text.trim()))?.[1];
  if (fragment) {
    const pasted = gameOfLink(fragment);
    if (!pasted.hasBoard) throw new PuzzleError(pasted.fault.replace(/\.$/, ""));
    return { pasted, hasGoal: true };
  }
  const { value, ...failure } = attempt(() => send({ puzzle: selected }, { pair: text }));
  if (!value && isSideBySide(text, selected)) {
    throw new PuzzleError("these are two boards side by side: put the goal underneath the start");
  }
  if (!value) throw new PuzzleError(failure.fault, failure);
  const { board, goal } = value;
  return { pasted: new Game(parse(board).puzzle, goal ?? USUAL_GOAL, [board]), hasGoal: !!goal };
}

/**
 * Whether the left halves of the lines make a board, and the right halves do too.
 * @param {string} text
 * @param {string} puzzle
 */
function isSideBySide(text, puzzle) {
  const lines = text.split("\n").map((line) => line.match(CELLS) ?? []);
  const isBoard = (/** @type {string[][]} */ rows) =>
    attempt(() =>
      parse(
        rows
          .map((row) => row.join(" "))
          .join("\n")
          .trim(),
        { puzzle },
      ),
    );
  const halves = [
    lines.map((cells) => cells.slice(0, cells.length / 2)),
    lines.map((cells) => cells.slice(cells.length / 2)),
  ];
  // A flat list that lacks only its size is a board too.
  return halves.map(isBoard).every(({ value, remedy }) => value || remedy === "size");
}
