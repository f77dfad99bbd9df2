import assert from "node:assert/strict";
import { test } from "node:test";
import * as pb from "../dist/puzzlebase.js";

const RING = "GWGGWW/BBBBBW/GBBBGW/WGGGWW";
const HARDEST = [8, 6, 7, 2, 5, 4, 3, 0, 1];
// OEIS A089473.
const CORNER = [
  1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529, 10878,
  16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
];

test("the whole histogram", () => {
  const counts = CORNER.map(() => 0);
  const arrange = (placed, rest) => {
    const distance = rest ? null : pb.distance(placed);
    if (distance !== null) counts[distance]++;
    for (const tile of rest) arrange(placed + tile, rest.replace(tile, ""));
  };
  arrange("", "012345678");
  assert.deepEqual(counts, CORNER);
  assert.deepEqual(pb.stats(), CORNER);
  assert.equal(pb.stats({ puzzle: "ring" })[7], 4_100_701_326);
});

test("a board in any form", () => {
  const rows = [
    [8, 6, 7],
    [2, 5, 4],
    [3, null, 1],
  ];
  for (const board of [
    "8 6 7\n2 5 4\n3 x 1",
    HARDEST,
    Uint8Array.from(HARDEST),
    rows,
    ["867", "254", "3_1"],
  ]) {
    assert.deepEqual(pb.parse(board), { board: "867/254/301", puzzle: "3x3" });
  }
  assert.equal(pb.distance(RING.split("/").map((row) => [...row])), 2);
  assert.equal(pb.distance([4, 1, 2, 5, 0, 3], { size: "2x3" }), 5);
});

test("known answers", () => {
  assert.equal(pb.distance("647/850/321", { goal: "blank-first" }), 25);
  assert.equal(pb.solve("23415x768").join(""), "ullddrurdllurdruldr");
  assert.deepEqual([pb.hint(HARDEST), pb.count(HARDEST)], [["u", "l", "r"], 40]);
  assert.deepEqual(
    [pb.distance, pb.solve, pb.hint, pb.count].map((ask) => ask("213456780")),
    [null, null, null, 0],
  );
  assert.equal(pb.count("WBBWWG/GBBGGG/GWBWWW/WBBGGB"), 8317);
  assert.deepEqual([pb.play("123456780", "u"), pb.play("123456780", "d")], ["123/450/786", null]);
  assert.equal(pb.goalBoard({ goal: "spiral" }), "123/804/765");
  for (const board of [HARDEST, RING, "213456780"]) {
    assert.equal(pb.check(board, pb.solve(board)).verdict, "optimal");
  }
  assert.equal(pb.check("123405786", ["Right", "Up"]).firstMistake, 2);
});

test("a seed gives the same boards as on a 64-bit machine", () => {
  assert.deepEqual(pb.generate({ distance: [20, 25], count: 2, seed: 7 }), [
    "863/102/457",
    "507/816/324",
  ]);
  assert.deepEqual(pb.generate({ puzzle: "ring", distance: 9, seed: 7n }), [
    "BGGBWW/GBBBGG/WWGWWW/GBBWGB",
  ]);
});

test("bad input names the cause, and the module still works", () => {
  for (const [call, message] of [
    [() => pb.distance("813402766"), /tile 6 repeats/],
    [() => pb.distance([12, 30]), /12 is not a tile/],
    [() => pb.distance([1.5, 2, 3, 0]), /1.5/],
    [() => pb.distance(undefined), /a board is/],
    [() => pb.distance(HARDEST, "spiral"), /options/],
    [() => pb.distance("1".repeat(5e6)), /too long/],
    [() => pb.generate({ distance: 32 }), /31/],
    [() => pb.generate({ distance: [5] }), /distance/],
    [() => pb.generate({ seed: -1 }), /seed/],
  ]) {
    assert.throws(call, { name: "PuzzleError", message });
  }
  assert.equal(pb.distance(HARDEST), 31);
});
