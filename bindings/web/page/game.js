// A game in progress: the goal, and every position since the start.

import { PuzzleError, goalBoard, parse, play } from "../module/puzzlebase.js";

export const NAMED_GOALS = ["blank-last", "blank-first", "spiral"];
export const USUAL_GOAL = NAMED_GOALS[0];
export const LONGEST_SIDE = 10;
const MOST_TABLE_CELLS = 9;

export class Game {
  /** Those that led to the last boards. A game kept by an earlier release lacks them. @type {string[]} */
  moves = [];
  /** While a search makes the board: how far from the goal it is to be. @type {number | undefined} */
  wantedDistance;

  /**
   * Throws a PuzzleError if a board or the goal is bad.
   * @param {string} puzzle
   * @param {string | null} goal A name or a board. Null if a damaged link left it unknown.
   * @param {string[]} boards None while one is being made, or if a link had none.
   * @param {string} [fault] Why it is not as the player expects.
   * @param {string} [fragment] The link that it came from.
   */
  constructor(puzzle, goal, boards, fault = "", fragment = "") {
    this.puzzle = playable(puzzle);
    this.goalBoard = goal === null ? null : boardOfGoal(goal, puzzle);
    this.goal = goal === null || NAMED_GOALS.includes(goal) ? goal : (this.goalBoard ?? USUAL_GOAL);
    this.boards = boards.map((board) => parse(board, { size: puzzle }).board);
    this.fault = fault;
    this.fragment = fragment;
  }

  /**
   * A new game with this one's puzzle and goal.
   * @param {string[]} boards
   * @param {string} [fault]
   */
  withBoards(boards, fault) {
    return new Game(this.puzzle, this.options.goal, boards, fault);
  }

  /** Of a sliding puzzle. */
  get cells() {
    return shapeOf(this.puzzle).reduce((rows, columns) => rows * columns);
  }

  get hasTable() {
    return this.puzzle === "ring" || this.cells <= MOST_TABLE_CELLS;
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
    this.moves.push(move);
    this.fault = "";
    return true;
  }

  undo() {
    if (this.played) this.boards.pop();
    this.moves.pop();
  }
}

/**
 * Throws a PuzzleError if the page has no room for the puzzle.
 * @param {string} puzzle
 */
export function playable(puzzle) {
  if (!shapeOf(puzzle).some((side) => side > LONGEST_SIDE)) return puzzle;
  throw new PuzzleError(
    `its size is ${puzzle}, and the page plays up to ${LONGEST_SIDE} rows and columns`,
  );
}

/**
 * Throws a PuzzleError if the goal is bad, or does not fit the puzzle.
 * @param {string} goal
 * @param {string} puzzle
 */
export function boardOfGoal(goal, puzzle) {
  // Read alone first, so that a bad tile is not blamed on the size.
  return goalBoard({ puzzle, goal: /\d/.test(goal) ? parse(goal, { puzzle }).board : goal });
}

/**
 * What `read` returns, or why the player's text is bad.
 * @template T
 * @param {() => T} read
 * @returns {{ value?: T, fault?: string, remedy?: PuzzleError["remedy"] }}
 */
export function attempt(read) {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { fault: error.reason, remedy: error.remedy };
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
