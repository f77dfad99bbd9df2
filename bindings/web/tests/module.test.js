import assert from "node:assert/strict";
import { test } from "node:test";
import * as pb from "../dist/puzzlebase.js";
import * as search from "../dist/search.js";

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
    [() => pb.distance([12, 30]), /has 2 cells/],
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

const EASY = "413/726/580";

test("every option works, or throws", () => {
  assert.equal(pb.generate({ n: 3 }).length, 3);
  assert.equal(pb.parse(pb.generate({ size: "4x4" })[0]).puzzle, "4x4");
  assert.equal(pb.stats({ size: "2x2" }).length, 7);
  assert.equal(pb.distance("412503", { puzzle: "2x3" }), 5);
  assert.equal(pb.distance(EASY, { goal: null, size: null }), 8);
  for (const [call, message] of [
    [() => pb.generate(5), /a plain object/],
    [() => pb.generate("4x4"), /a plain object/],
    [() => pb.generate({ n: 3, count: 2 }), /same option/],
    [() => pb.generate({ distance: new Set() }), /distance must be/],
    [() => pb.generate({ distance: [8, 12, 16] }), /a Set/],
    [() => pb.generate({ exclude: EASY }), /list of boards/],
    [() => pb.generate({ exclude: ["813402766"] }), /repeats/],
    [() => pb.generate({ unique: 1 }), /true or false/],
    [() => pb.generate({ seed: 2 ** 53 }), /bigint/],
    [() => pb.generate({ limit: 3 }), /takes count or n/],
    [() => pb.solutions(EASY, { n: 3 }), /takes limit/],
    [() => pb.check(EASY, { goal: "spiral" }), /before the options/],
    [() => pb.play(EASY), /moves are text or a list/],
    [() => pb.solve(EASY, { notation: "tiles" }), /not a notation/],
    [() => pb.solve(EASY, { search: true }), /puzzlebase\/search/],
    [() => pb.solve(EASY, { timeout: "5" }), /seconds/],
    [() => pb.solutions(EASY, { limit: -1 }), /limit/],
    [() => pb.distance("412503"), /\{ size: "2x3" \}/],
    [() => pb.distance([4, 1, 2, 5, 0, 3]), /\{ size: "2x3" \}/],
  ]) {
    assert.throws(call, { name: "PuzzleError", message });
  }
});

test("generate takes several distances, and boards to leave out", () => {
  const boards = pb.generate({ distance: new Set([20, 24]), count: 50, seed: 1 });
  assert.deepEqual(new Set(boards.map((board) => pb.distance(board))), new Set([20, 24]));
  const hardest = pb.generate({ distance: 31, count: 9, exclude: [HARDEST] });
  assert.deepEqual(new Set(hardest), new Set(["647/850/321"]));
});

test("one object of options serves every function", () => {
  const shared = { puzzle: "3x3", goal: "spiral", distance: 9, seed: 1, notation: "tile" };
  assert.equal(pb.distance(pb.generate(shared)[0], shared), 9);
  const amounts = { distance: 31, count: 2, limit: 3 };
  assert.deepEqual([pb.generate(amounts).length, pb.solutions(HARDEST, amounts).length], [2, 3]);
});

test("moves are written and played in every notation", () => {
  for (const [notation, moves] of [
    ["blank", "lluurddr"],
    ["tile", "RRDDLUUL"],
    ["numbers", "85741258"],
  ]) {
    assert.deepEqual(pb.solve(EASY, { notation }), [...moves]);
    assert.deepEqual(pb.hint(EASY, { notation }), [moves[0]]);
    assert.deepEqual(pb.solutions(EASY, { notation }), [[...moves]]);
    assert.equal(pb.play(EASY, [...moves], { notation }), "123/456/780");
    assert.equal(pb.play(EASY, moves[0], { notation }), "413/726/508");
    assert.deepEqual(pb.neighbors(EASY, { notation })[1], { move: moves[0], board: "413/726/508" });
  }
  assert.deepEqual(
    ["5", 5, 1].map((move) => pb.play("123/405/786", move)),
    ["123/450/786", "123/450/786", null],
  );
  assert.equal(pb.check(EASY, "RRDDLUUL").solvedIn, "tile");
  assert.deepEqual(
    [pb.solutions(HARDEST).length, pb.solutions(HARDEST, { limit: 3 }).length],
    [40, 3],
  );
});

const FIFTY_TWO = [15, 14, 1, 6, 9, 11, 4, 12, 0, 10, 7, 3, 13, 8, 5, 2];
const EIGHTY = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

test("a large board gets what takes no search", () => {
  const swapped = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
  assert.deepEqual(
    [FIFTY_TWO, swapped, RING].map((board) => pb.isSolvable(board)),
    [true, false, true],
  );
  assert.equal(pb.distance(swapped), null);
  assert.ok(pb.generate({ puzzle: "3x4", count: 50 }).every((board) => pb.isSolvable(board)));
  assert.throws(() => pb.distance(FIFTY_TWO), { remedy: "search", message: /puzzlebase\/search/ });
  assert.throws(() => search.stats({ size: "4x4" }), { remedy: null, message: /whole table/ });
});

test("the search has the same functions, for every size", () => {
  assert.deepEqual(Object.keys(search), Object.keys(pb));
  assert.deepEqual(
    [HARDEST, FIFTY_TWO].map((board) => search.distance(board)),
    [31, 52],
  );
  assert.equal(search.solve("2 3 4 0/1 5 7 8/9 6 10 12/13 14 11 15").join(""), "llldrdrdr");
  const options = { puzzle: "3x4", goal: "spiral", distance: 30 };
  const [board] = search.generate(options);
  assert.equal(search.check(board, search.solve(board, options), options).length, 30);
});

test("a search can be timed out or cancelled", () => {
  assert.throws(
    () => search.solve(EIGHTY, { timeout: 0.05 }),
    (error) => {
      assert.match(error.message, /ran out of time/);
      return (
        error instanceof search.PuzzleError && error.lowerBound >= 60 && error.lowerBound <= 80
      );
    },
  );
  assert.throws(() => search.generate({ size: "2x8", distance: 139, timeout: 0.05 }), {
    message: "the search ran out of time",
  });
  const onProgress = ({ bound }) => assert.ok(bound < 70, "enough");
  assert.throws(() => search.solve(EIGHTY, { onProgress }), { message: "enough" });
  assert.equal(search.distance(FIFTY_TWO), 52);
});
