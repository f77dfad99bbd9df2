// A game in progress: the goal, and every position since the start.

import { distance, goalBoard, parse, play } from "../module/puzzlebase.js";

export const NAMED_GOALS = ["blank-last", "blank-first", "spiral"];

export class Game {
  /**
   * Throws a PuzzleError if the board or the goal is bad.
   * @param {string} board
   * @param {string} goal
   */
  constructor(board, goal = "blank-last") {
    const parsed = parse(board, { goal });
    this.puzzle = parsed.puzzle;
    this.goalBoard = goalBoard({ puzzle: this.puzzle, goal });
    this.goal = NAMED_GOALS.includes(goal) ? goal : (this.goalBoard ?? "blank-last");
    this.boards = [parsed.board];
  }

  /** @param {string} fragment Without its "#". */
  static fromLink(fragment) {
    const fields = new URLSearchParams(fragment);
    return new Game(fields.get("board") ?? "", fields.get("goal") ?? undefined);
  }

  /** The fragment of a link to this position. Shared links must open in every later release. */
  get link() {
    const hasGoal = this.goalBoard !== null && this.goal !== "blank-last";
    return `board=${this.board}${hasGoal ? `&goal=${this.goal}` : ""}`;
  }

  get board() {
    return this.boards[this.played];
  }

  get played() {
    return this.boards.length - 1;
  }

  /** @param {number} [played] After this many moves; now by default. */
  distance(played = this.played) {
    return distance(this.boards[played], { goal: this.goal });
  }

  /**
   * Returns whether the move could be played.
   * @param {string} move
   */
  play(move) {
    const next = play(this.board, move);
    if (next !== null) this.boards.push(next);
    return next !== null;
  }

  /** @param {number} played */
  rewindTo(played) {
    this.boards.length = Math.max(played, 0) + 1;
  }
}
