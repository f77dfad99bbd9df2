// Boards of every size: quick answers, bounds, walks and plans.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pb from "../dist/puzzlebase.js";
import * as search from "../dist/search.js";

const FIFTY_TWO = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
const EIGHTY = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const [FIVE] = pb.generate({ puzzle: "5x5", seed: 1 });
const rowsOf = (board) => board.split("/").map((row) => row.split(" ").map(Number));

test("every size is made, read and played without a search", () => {
  for (const puzzle of ["2x9", "5x5", "7x3", "10x10", "50x2", "50x50"]) {
    const options = { puzzle, goal: "spiral", seed: 3 };
    const [board] = pb.generate(options);
    const [unsolvable] = pb.generate({ ...options, unsolvable: true });
    for (const form of [board, rowsOf(board), Uint16Array.from(rowsOf(board).flat())])
      assert.deepEqual(pb.parse(form, options), { board, puzzle });
    assert.deepEqual(
      [board, unsolvable].map((board) => pb.isSolvable(board, options)),
      [true, false],
    );
    assert.equal(pb.bounds(unsolvable, options), null);
    for (const notation of ["blank", "tile", "numbers"]) {
      const [next] = pb.neighbors(board, { notation });
      assert.equal(pb.play(board, next.move, { notation }), next.board);
    }
  }
});

test("quick solutions reach the goal, within their bounds", () => {
  for (const puzzle of ["4x4", "2x12", "5x5", "6x6", "10x10"]) {
    const options = { puzzle, goal: "blank-first", seed: 5, effort: 1, notation: "numbers" };
    const [board] = search.generate(options);
    const [moves, { atLeast, atMost }] = [search.solve, search.bounds].map((ask) =>
      ask(board, options),
    );
    assert.equal(search.play(board, moves, options), search.goalBoard(options));
    assert.ok(atLeast < atMost);
    assert.equal(atMost, moves.length);
    const { verdict, passed, distance } = search.check(board, moves, options);
    assert.deepEqual([verdict, passed, distance], ["solved", true, null]);
  }
  const length = (options) => search.solve(FIVE, options).length;
  assert.equal(length({ quick: true }), length({ effort: 5 }));
  assert.ok(length({ effort: 5 }) < length({ effort: 1 }));
});

test("bounds meet for a lookup or a search, and outlast a timeout", () => {
  assert.deepEqual(pb.bounds("867254301"), { atLeast: 31, atMost: 31 });
  assert.equal(pb.solve("867254301", { effort: 1 }).length, 31);
  for (const options of [{ quick: false }, { timeout: 600 }])
    assert.deepEqual(search.bounds(FIFTY_TWO, options), { atLeast: 52, atMost: 52 });
  const { atLeast, atMost } = search.bounds(EIGHTY, { timeout: 0, effort: 1 });
  assert.ok(atLeast < 80 && atMost >= 80);
});

test("a walk ends within its moves of the goal", () => {
  const request = { puzzle: "6x6", walk: 12, count: 20, seed: 2 };
  const boards = pb.generate(request);
  assert.deepEqual(pb.generate(request), boards);
  assert.equal(Math.max(...boards.map((board) => search.distance(board))), 12);
});

test("moves are cut out of a reply", () => {
  const reply = "First I try up.\n<answer>right, down</answer>";
  assert.equal(pb.check("123/405/786", reply, { extract: true }).verdict, "optimal");
  assert.throws(() => pb.check("123/405/786", reply), { name: "PuzzleError" });
});

test("a plan's hints reach the goal, however the player strays", () => {
  for (const [seed, puzzle] of ["3x3", "ring", "4x4", "5x5", "2x10", "7x7"].entries()) {
    const options = { puzzle, seed, notation: "numbers" };
    const plan = new search.Plan(search.generate(options)[0], options);
    for (let turn = 0; turn < 30; turn++) {
      const others = search.neighbors(plan.board, options);
      assert.ok(plan.play(turn % 3 ? others[turn % others.length].move : plan.hint()));
    }
    plan.hint();
    for (let left = plan.moves.length; left; left--) {
      assert.equal(plan.bounds.atMost, left);
      assert.ok(plan.play(plan.hint()));
    }
    assert.deepEqual([plan.hint(), search.distance(plan.board)], [null, 0]);
  }
});

test("a plan starts from a level's solution, and takes all of a list or none", () => {
  const solution = search.solve(FIFTY_TWO);
  const plan = new search.Plan(FIFTY_TWO, {}, solution);
  assert.equal(plan.play([solution[0], ..."llll"]), false);
  assert.deepEqual([plan.board, plan.moves], [FIFTY_TWO, solution]);
});

test("what cannot be answered names the cause", () => {
  for (const [call, message] of [
    [() => pb.solve(FIVE), /puzzlebase\/search/],
    [() => search.distance(FIVE, { effort: 1 }), /use bounds/],
    [() => search.hint(FIVE, { quick: true }), /exact distance.*Plan/],
    [() => search.count(FIVE, { quick: true }), /exact distance/],
    [() => search.solve(FIVE, { effort: 10 }), /from 1 to 9/],
    [() => search.solve(FIVE, { quick: "yes" }), /true or false/],
    [() => new search.Plan("213/456/780"), /parity/],
    [() => new search.Plan(FIFTY_TWO, {}, "u"), /do not solve/],
    [() => pb.generate({ puzzle: "51x51" }), /2x2 to 50x50/],
    [() => pb.parse(Array.from({ length: 51 * 51 }, (_, tile) => tile)), /50x50/],
    [() => pb.parse(new Uint16Array(1e7)), /50x50/],
    [() => pb.generate({ puzzle: "50x50", count: 1e6 }), /at most 9600/],
    [() => pb.generate({ walk: -1 }), /walk/],
    [() => pb.generate({ walk: 5, distance: 5 }), /distance/],
    [() => pb.generate({ walk: 5, puzzle: "ring" }), /sliding/],
  ]) {
    assert.throws(call, { name: "PuzzleError", message });
  }
});
