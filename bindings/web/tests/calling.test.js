// The ways in which programs hand over their arguments.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as pb from "../dist/puzzlebase.js";

const EASY = "413/726/580";
const TWO = "123/405/786";

/** Every function, with all but its options given. */
const CALLS = [
  ...[pb.distance, pb.solve, pb.hint, pb.count, pb.solutions, pb.bounds].map((ask) =>
    ask.bind(null, EASY),
  ),
  ...[pb.parse, pb.isSolvable, pb.neighbors].map((ask) => ask.bind(null, EASY)),
  ...[pb.check, pb.play].map((ask) => ask.bind(null, EASY, "l")),
  ...[pb.generate, pb.stats, pb.goalBoard],
];
const WITH_PLAN = [...CALLS, (options) => new pb.Plan(EASY, options)];

const refuses = (call, message) => assert.throws(call, { name: "PuzzleError", message });

test("options are a plain object, and nothing else", () => {
  class Level {
    goal = "spiral";
  }
  for (const call of WITH_PLAN) {
    for (const other of [0, 1, false, null, "spiral", [1, 2, 3, 0], new Map(), new Level()])
      refuses(() => call(other), /a plain object/);
    for (const name of ["gaol", "Goal", "par", "board", "constructor"])
      refuses(() => call({ size: "3x3", [name]: 4 }), new RegExp(`"${name}" is not an option`));
    for (const plain of [undefined, {}, Object.create(null), { goal: undefined, size: null }])
      assert.notEqual(call(plain), undefined);
  }
  for (const call of CALLS) refuses(() => call({}, { goal: "spiral" }), /one object/);
});

test("a puzzle and a size that disagree are refused", () => {
  for (const call of WITH_PLAN) {
    for (const puzzle of ["2x3", "ring"])
      refuses(() => call({ puzzle, size: "3x3" }), /same option/);
    refuses(() => call({ puzzle: "3x3", size: "4x4" }), /same option/);
    assert.notEqual(call({ puzzle: "8", size: "3x3" }), undefined);
  }
});

test("puzzle shapes a flat list that fits it, and size is a demand", () => {
  const options = { puzzle: "2x3" };
  const boards = ["412503", [4, 1, 2, 5, 0, 3], "867254301", [1, 2, 0, 3], "1234/5607"];
  assert.deepEqual(
    boards.map((board) => pb.distance(board, options)),
    [5, 5, 31, 1, 1],
  );
  assert.equal(pb.distance(EASY, { puzzle: "ring" }), 8);
  refuses(() => pb.distance("813402766", options), /^tile 6 repeats/);
  refuses(() => pb.distance("412504", options), /^tile 4 repeats/);
  refuses(() => pb.distance(EASY, { size: "2x3" }), /size/);
  refuses(() => pb.distance([1, 2, 0, 3], { size: "2x3" }), /size/);
});

test("a move is text or a number, and none is dropped", () => {
  const plan = new pb.Plan(TWO);
  const takers = [
    (moves) => pb.check(TWO, moves),
    (moves) => pb.play(TWO, moves),
    (moves) => plan.play(moves),
    (moves) => new pb.Plan(TWO, {}, moves),
  ];
  for (const take of takers) {
    for (const other of [null, undefined, {}, [], true])
      refuses(() => take(["r", other, "d"]), /move 2 is/);
  }
  assert.equal(pb.play(TWO, Uint8Array.of(5, 6)), "123/456/780");
});

test("a reply of null is invalid, and messages are never joined", () => {
  const extract = (board, reply) => pb.check(board, reply, { extract: true });
  for (const board of [TWO, "213/456/780"]) {
    const { verdict, passed } = extract(board, null);
    assert.deepEqual([verdict, passed], ["invalid", false]);
  }
  const example = "For example, <answer>rd</answer>";
  for (const messages of [[example, "I give up."], [{ content: example }], [["user", example]]])
    refuses(() => extract(TWO, messages), /one reply/);
  for (const reply of [[example], ["right", "down"], [5, 6]])
    assert.equal(extract(TWO, reply).verdict, "optimal");
});

test("any text crosses to the WebAssembly and back", () => {
  assert.equal(pb.distance("８１３／４０２／７６５"), 14);
  refuses(() => pb.distance(EASY, { goal: "螺旋😀" }), /螺旋😀/);
  refuses(() => pb.distance("\ud800"), /./);
});
