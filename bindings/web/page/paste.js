// Reads what a player pastes: a board, a board with its goal, or a share link.

import { PuzzleError, parse } from "../module/puzzlebase.js";
import { send } from "../module/asking.js";
import { Game } from "./game.js";
import { attempt, gameOfLink } from "./link.js";

/**
 * Anywhere in a message, and with "?" for "#" as in the address bar. White space ends it, except
 * before a number, or where mail has wrapped it between its fields.
 */
const LINK = /(?:#|\?(?!\S*#))((?:board|goal)(?:=|%3D)(?:[^\s">]| (?=\d)|\s+(?=&|goal=))*)/i;
const BARE_FRAGMENT = /^((?:board|goal)=.*&.*)$/i;

/**
 * Throws a PuzzleError if the text has no good board.
 * @param {string} text
 * @param {Game} current Its size shapes a flat list, and its goal stays unless the text has one.
 */
export function gameOfPaste(text, current) {
  const fragment = (LINK.exec(text) ?? BARE_FRAGMENT.exec(text.trim()))?.[1];
  if (fragment) {
    const linked = gameOfLink(fragment);
    if (!linked.hasBoard) throw new PuzzleError(linked.fault.replace(/\.$/, ""));
    return linked;
  }
  /** @type {(puzzle: string) => { board: string, goal: string | null }} */
  const read = (puzzle) => send({ size: puzzle }, ["case", text]);
  // If neither reading fits, a flat list was most likely meant for the size that is selected.
  const isForThisSize = !/[\n/]|\]\s*,/.test(text.trim()) && current.puzzle !== "3x3";
  const { board, goal } =
    attempt(() => read(current.puzzle)).value ??
    attempt(() => read("")).value ??
    read(isForThisSize ? current.puzzle : "");
  const { puzzle } = parse(board);
  return new Game(puzzle, goal ?? current.goalFor(puzzle), [board]);
}
