// Reads what a player pastes: a board, a board with its goal, or a share link.

import { PuzzleError, parse } from "../module/puzzlebase.js";
import { send } from "../module/asking.js";
import { hasLabels } from "./cells.js";
import { USUAL_GOAL, attempt } from "./game.js";
import { FIELD_NAMES, gameOfLink } from "./link.js";

/** @typedef {import("./game.js").Game} Game */

/**
 * Anywhere in a message, and with "?" for "#" as in the address bar. White space ends it, except
 * before a number, or where mail has wrapped it between its fields.
 */
const LINK = new RegExp(
  String.raw`(?:#|\?(?!\S*#))((?:${FIELD_NAMES})(?:=|%3D)(?:[^\s">]| (?=\d)|\s+(?=&|(?:${FIELD_NAMES})=))*)`,
  "i",
);
const BARE_FRAGMENT = new RegExp(`^((?:${FIELD_NAMES})=.*&.*)$`, "i");
/** Tiles, with any blanks that are written among them. */
const CELLS = /(?:\d|_|\*|(?<![a-z])x(?![a-z]))+/gi;

/**
 * Throws a PuzzleError if the text has no good board.
 * @param {string} text
 * @param {Game} kind What is on the screen. Its size shapes a flat list that fits it.
 * @returns {{ pasted: Game, hasGoal: boolean }}
 */
export function readPaste(text, kind) {
  const fragment = (LINK.exec(text) ?? BARE_FRAGMENT.exec(text.trim()))?.[1];
  if (fragment) {
    const pasted = gameOfLink(fragment);
    if (!pasted.hasBoard) throw new PuzzleError(pasted.fault.replace(/\.$/, ""));
    return { pasted, hasGoal: true };
  }
  const isLabelled = hasLabels(kind.goalBoard ?? "");
  const own = isLabelled ? attempt(() => kind.with({ boards: [text] })) : undefined;
  if (own?.value) return { pasted: own.value, hasGoal: true };
  const { value, ...failure } = attempt(() => send({ puzzle: kind.puzzle }, { pair: text }));
  if (!value && own) throw new PuzzleError(own.fault);
  if (!value && isSideBySide(text, kind.puzzle)) {
    throw new PuzzleError("these are two boards side by side: put the goal underneath the start");
  }
  if (!value) throw new PuzzleError(failure.fault, failure);
  // An ordinary board can never match a goal with letters or equal tiles.
  const { puzzle, board, goal } = value;
  const pasted = kind.with({ puzzle, goal: goal ?? USUAL_GOAL, boards: [board] });
  return { pasted, hasGoal: !!goal || isLabelled };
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
