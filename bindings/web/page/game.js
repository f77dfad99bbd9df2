// A game in progress: the goal, and every position since the start.

import { goalBoard, parse, play } from "../module/puzzlebase.js";

export const NAMED_GOALS = ["blank-last", "blank-first", "spiral"];
export const USUAL_GOAL = NAMED_GOALS[0];

export class Game {
  /**
   * Throws a PuzzleError if a board or the goal is bad.
   * @param {string} puzzle
   * @param {string | null} goal A name or a board. Null if a damaged link left it unknown.
   * @param {string[]} boards None while one is being made, or if a link had none.
   * @param {string} [fault] Why it is not as the player expects.
   * @param {string} [fragment] The link that it came from.
   */
  constructor(puzzle, goal, boards, fault = "", fragment = "") {
    this.puzzle = puzzle;
    this.goalBoard = goal === null ? null : goalBoard({ puzzle, goal });
    this.goal = goal === null || NAMED_GOALS.includes(goal) ? goal : (this.goalBoard ?? USUAL_GOAL);
    this.boards = boards.map((board) => parse(board, { size: puzzle }).board);
    this.fault = fault;
    this.fragment = fragment;
  }

  get board() {
    return this.boards[this.played];
  }

  get played() {
    return Math.max(this.boards.length - 1, 0);
  }

  get hasBoard() {
    return this.boards.length > 0;
  }

  get isBeingShuffled() {
    return !this.hasBoard && !this.fault;
  }

  get isPlayable() {
    return this.hasBoard && this.goal !== null;
  }

  /** For the module's functions. */
  get options() {
    return { puzzle: this.puzzle, goal: this.goal ?? USUAL_GOAL };
  }

  /**
   * The goal for a new board. Another puzzle keeps this one's only if it is a name.
   * @param {string} puzzle
   */
  goalFor(puzzle) {
    const { goal } = this.options;
    return puzzle === this.puzzle || NAMED_GOALS.includes(goal) ? goal : USUAL_GOAL;
  }

  /**
   * Returns whether the move could be played.
   * @param {string} move
   */
  play(move) {
    const next = this.isPlayable ? play(this.board, move) : null;
    if (next === null) return false;
    this.boards.push(next);
    this.fault = "";
    return true;
  }

  undo() {
    if (this.played) this.boards.pop();
  }
}

/**
 * The cells of a board's usual text, row by row.
 * @param {string} board
 */
export function cellsOf(board) {
  return board.includes(" ") ? board.split(/[ /]/) : [...board.replaceAll("/", "")];
}

/**
 * The rows and columns of a sliding puzzle.
 * @param {string} puzzle
 */
export function shapeOf(puzzle) {
  return puzzle.split("x").map(Number);
}
