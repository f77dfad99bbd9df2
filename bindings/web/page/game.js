// A game in progress: the goal, and every position since the start.

import { PuzzleError, goalBoard, parse, play } from "../module/puzzlebase.js";
import { ANY, hasLabels, shapeOf } from "./cells.js";

export const WHOLE_GOALS = ["blank-last", "blank-first", "spiral"];
export const NAMED_GOALS = [...WHOLE_GOALS, "top-row", "fringe"];
export const USUAL_GOAL = NAMED_GOALS[0];
export const LONGEST_SIDE = 10;
const MOST_TABLE_CELLS = 9;

/** @typedef {"single" | "multi"} Metric */

export class Game {
  /**
   * The turns that led to the last boards. A turn is all that one tap or swipe slid, such as "dd".
   * A game kept in format 2 lacks them.
   * @type {string[]}
   */
  moves = [];
  /** While a search makes the board: how far from the goal it is to be. @type {number | undefined} */
  wantedDistance;
  /** The distance that the next shuffle is set to. @type {number | undefined} */
  chosenDistance;
  /** Whether the player has asked to be taught. */
  isTaught = false;

  /**
   * Throws a PuzzleError if a board or the goal is bad.
   * @param {string} puzzle
   * @param {string | null} goal A name or a board. Null if a damaged link left it unknown.
   * @param {string[]} boards None while one is being made, or if a link had none.
   * @param {string} [fault] Why it is not as the player expects.
   * @param {string} [fragment] The link that it came from.
   * @param {Metric} [metric]
   */
  constructor(puzzle, goal, boards, fault = "", fragment = "", metric = "single") {
    this.puzzle = playable(puzzle);
    this.goalBoard = goal === null ? null : goalBoard({ size: puzzle, goal });
    this.goal = goal === null || NAMED_GOALS.includes(goal) ? goal : (this.goalBoard ?? USUAL_GOAL);
    /** @type {Metric} */
    this.metric = puzzle === "ring" ? "single" : metric;
    this.boards = boards.map((board) => parse(board, { ...this.options, size: puzzle }).board);
    this.fault = fault;
    this.fragment = fragment;
  }

  /**
   * A new game that is like this one in all that is not given. It has no boards unless they are.
   * @param {{ puzzle?: string, goal?: string, metric?: Metric, boards?: string[], fault?: string, fragment?: string }} changes
   */
  with({
    puzzle = this.puzzle,
    goal = this.goalFor(puzzle),
    metric = this.metric,
    boards = [],
    fault,
    fragment,
  }) {
    const next = new Game(puzzle, goal, boards, fault, fragment, metric);
    next.isTaught = this.isTaught;
    return next;
  }

  /** Whether the goal is a board in which each number has a cell of its own. */
  get hasOrdinaryGoal() {
    return !!this.goalBoard && !this.goalBoard.includes(ANY) && !hasLabels(this.goalBoard);
  }

  /** False for a goal such as a colour race's: beside letters or equal tiles, "?" could be anything. */
  get knowsAllTiles() {
    return !(this.goalBoard?.includes(ANY) && hasLabels(this.goalBoard));
  }

  /** Of a sliding puzzle. */
  get cells() {
    return shapeOf(this.puzzle).reduce((rows, columns) => rows * columns);
  }

  get hasTable() {
    return this.puzzle === "ring" || this.cells <= MOST_TABLE_CELLS;
  }

  get board() {
    return this.boards[this.turns];
  }

  get turns() {
    return Math.max(this.boards.length - 1, 0);
  }

  /** In the metric's moves. */
  get played() {
    return this.movesSince(0);
  }

  /** @param {number} turn */
  movesSince(turn) {
    const firstKept = this.turns - this.moves.length;
    const kept = this.moves.slice(Math.max(turn - firstKept, 0));
    return Math.max(firstKept - turn, 0) + this.lengthOf(kept);
  }

  /**
   * How many moves these turns make. In the multi-tile metric a run is one, however it was played.
   * @param {string[]} turns
   */
  lengthOf(turns) {
    if (this.puzzle === "ring") return turns.length;
    const steps = turns.join("");
    return (this.metric === "multi" ? steps.replace(/(.)\1+/g, "$1") : steps).length;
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
    return { puzzle: this.puzzle, goal: this.goal ?? USUAL_GOAL, metric: this.metric };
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
    const next = this.isPlayable ? play(this.board, move, this.options) : null;
    if (next === null) return false;
    this.boards.push(next);
    this.moves.push(move);
    this.fault = "";
    return true;
  }

  undo() {
    if (this.turns) this.boards.pop();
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
