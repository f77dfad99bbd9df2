// The ways in which programs hand over their arguments.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pb from "../dist/puzzlebase.js";

const EASY = "413/726/580";
const BOARDS = [EASY, "867254301", "123405786", "213456780"];

/** Each calls back with an item and its index, and some with the collection too. */
const LOOPS = {
  map: (items, callback) => items.map(callback),
  "Array.from": (items, callback) => Array.from(items, callback),
  "Array.from a Set": (items, callback) => Array.from(new Set(items), callback),
  "an array-like": (items, callback) => [].map.call({ ...items, length: items.length }, callback),
};

for (const [name, loop] of Object.entries(LOOPS)) {
  test(`every function is a callback for ${name}`, () => {
    const agrees = (items, callback) =>
      assert.deepEqual(
        loop(items, callback),
        items.map((item) => callback(item)),
      );
    const { distance, solve, hint, count, parse, isSolvable, solutions, neighbors, bounds } = pb;
    for (const ask of [
      distance,
      solve,
      hint,
      count,
      parse,
      isSolvable,
      solutions,
      neighbors,
      bounds,
    ])
      agrees(BOARDS, ask);
    agrees(["lluurddr", "u", "d", null], pb.check.bind(null, EASY));
    agrees(["l", "u", "d"], pb.play.bind(null, EASY));
    agrees([{ goal: "spiral" }, { goal: "blank-first" }, {}], pb.distance.bind(null, EASY));
    const requests = ["2x2", "2x3", "3x3"].map((puzzle) => ({ puzzle, seed: 1 }));
    for (const ask of [pb.generate, pb.stats, pb.goalBoard]) agrees(requests, ask);
  });
}

test("moves are played by reduce, and boards are made by Array.from", () => {
  const moves = pb.solve(EASY);
  assert.equal(moves.reduce(pb.play, EASY), "123/456/780");
  assert.equal(moves.toReversed().reduceRight(pb.play, EASY), "123/456/780");
  assert.equal(Uint8Array.of(8, 5, 7, 4, 1, 2, 5, 8).reduce(pb.play, EASY), "123/456/780");
  assert.equal(Array.from({ length: 3 }, pb.generate).flat().length, 3);
});

test("puzzle shapes a flat list that fits it, and size is a demand", () => {
  const options = { puzzle: "2x3" };
  assert.deepEqual(
    ["412503", "867254301", "1234/5607"].map((board) => pb.distance(board, options)),
    [5, 31, 1],
  );
  assert.equal(pb.distance(EASY, { puzzle: "ring" }), 8);
  assert.equal(pb.distance("412503", { puzzle: "3x3", size: "2x3" }), 5);
  assert.throws(() => pb.distance("813402766", options), { message: /^tile 6 repeats/ });
  assert.throws(() => pb.distance("412504", options), { message: /^tile 4 repeats/ });
  assert.throws(() => pb.distance(EASY, { size: "2x3" }), /size/);
});

test("a level may serve as the options, but a misspelled one throws", () => {
  const level = { name: "Four", board: "283/104/765", goal: "spiral", par: 4 };
  assert.equal(pb.distance(level.board, level), 4);
  assert.equal(pb.distance(EASY, { id: 1, start: EASY }), 8);
  assert.equal(pb.distance(EASY, false), 8);
  for (const name of ["gaol", "Goal", "goalState", "target", "notaton", "time_out"]) {
    const message = new RegExp(`"${name}" is not an option`);
    assert.throws(() => pb.distance(EASY, { size: "3x3", [name]: "spiral" }), message);
  }
});
