// Goals of one's own, saved tables, the multi-tile metric and the guide, in every entry point.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as tables from "../dist/puzzlebase.js";
import * as quick from "../dist/quick.js";
import * as search from "../dist/search.js";

const FIFTY_TWO = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2";
const RACE = "?????/?rgb?/?yro?/?wwb?/?????";
const TABLE = readFileSync(new URL("../../sample.table", import.meta.url));

for (const [name, pb] of Object.entries({ quick, tables, search })) {
  test(`${name}: equal tiles, letters and any tile`, () => {
    const rows = [
      [3, 3, 2],
      [2, 2, 1],
      [1, 1, 0],
    ];
    for (const goal of ["111/222/330", [1, 1, 1, 2, 2, 2, 3, 3, 0]]) {
      for (const board of ["332221110", rows, rows.flat()])
        assert.equal(pb.distance(board, { goal }), 24);
      assert.equal(pb.play(rows, pb.solve(rows, { goal }), { goal }), "111/222/330");
      assert.throws(() => pb.distance("123456780", { goal }), /goal's tiles/);
      assert.throws(() => pb.solve(rows, { goal, notation: "numbers" }), /no numbers/);
    }
    assert.equal(pb.goalBoard({ goal: "fringe" }), "123/4??/7??");
    assert.deepEqual(
      pb.hint(
        [
          ["A", "B"],
          [null, "C"],
        ],
        { goal: "ab/c_" },
      ),
      ["r"],
    );
    const [board, options] = ["rrrrg/gggbb/bbyyy/yoooo/wwww_", { goal: RACE, quick: true }];
    assert.match(pb.play(board, pb.solve(board, options), options), /^.{7}rgb.{3}yro.{3}wwb/);
  });

  test(`${name}: the multi-tile metric`, () => {
    const metric = "multi";
    assert.equal(pb.distance("841/067/523", { metric }), 16);
    assert.equal(pb.stats({ metric }).length, 25);
    assert.deepEqual(pb.solve("023/156/478", { metric }), ["dd", "rr"]);
    assert.deepEqual(
      pb.neighbors("023/156/478", { metric }).map(({ move }) => move),
      ["d", "dd", "r", "rr"],
    );
    assert.equal(pb.check("023/156/478", "d d r r", { metric }).length, 2);
    for (const notation of ["blank", "tile", "numbers"]) {
      const plan = new pb.Plan(FIFTY_TWO, { metric, notation });
      for (let left = plan.moves.length; left > 0; left--) {
        assert.equal(plan.bounds.atMost, left);
        assert.ok(plan.play(plan.hint()));
      }
      assert.equal(plan.board, pb.goalBoard({ puzzle: "4x4" }));
    }
    assert.throws(() => pb.stats({ metric: "double" }), /not a metric/);
  });

  test(`${name}: a saved table answers without a search`, () => {
    for (const table of [TABLE, Uint8Array.from(TABLE).buffer]) {
      const [board] = pb.generate({ table, distance: 12, seed: 1 });
      assert.equal(pb.distance(board, { table }), 12);
      assert.equal(search.distance(board, { goal: "111/111/122/220" }), 12);
      assert.equal(new pb.Plan(board, { table }).moves.length, 12);
      assert.throws(() => pb.distance(board, { table, metric: "multi" }), /the table is for/);
    }
    for (const table of [TABLE.subarray(0, -1), new Uint8Array(), new Uint8Array(99)])
      assert.throws(() => pb.stats({ table }), pb.PuzzleError);
    assert.throws(() => pb.stats({ table: "sky.table" }), /bytes/);
  });

  test(`${name}: the guide's stages lead to the goal`, () => {
    for (const puzzle of ["2x2", "3x3", "4x4", "3x7", "10x10"]) {
      const options = { puzzle, goal: "spiral", seed: 1 };
      let [board] = pb.generate(options);
      const { moves, stages } = pb.guide(board, options);
      assert.deepEqual(
        moves,
        stages.flatMap((stage) => stage.moves),
      );
      for (const stage of stages) assert.equal((board = pb.play(board, stage.moves)), stage.board);
      assert.equal(board, pb.goalBoard(options));
    }
    assert.deepEqual(pb.guide("123/456/708").stages.at(-1).words, ["slide 8 left"]);
    assert.equal(pb.guide("213/456/780"), null);
  });
}

test("puzzlebase/quick gives what the tables give, and the same boards for a seed", () => {
  for (const puzzle of ["2x2", "2x3", "4x2", "3x3"]) {
    for (const more of [
      {},
      { goal: "spiral" },
      { distance: 5 },
      { walk: 9 },
      { unsolvable: true },
    ]) {
      const options = { puzzle, seed: 7, count: 20, ...more };
      const boards = tables.generate(options);
      assert.deepEqual(quick.generate(options), boards);
      for (const board of boards)
        assert.deepEqual(quick.solve(board, options), tables.solve(board, options));
    }
  }
});

test("puzzlebase/quick solves quickly unasked, and names what it lacks", () => {
  assert.deepEqual(quick.solve(FIFTY_TWO), search.solve(FIFTY_TWO, { quick: true }));
  assert.throws(() => quick.distance(FIFTY_TWO), /puzzlebase\/search/);
  assert.throws(() => quick.solve("GWGGWW/BBBBBW/GBBBGW/WGGGWW"), /import "puzzlebase"/);
});

test("the search is exact for other goals and metrics", () => {
  assert.deepEqual(
    search.solve("rate/your/mind/_pal", { goal: "rate/your/mind/pal_", metric: "multi" }),
    ["rrr"],
  );
  const { atLeast, atMost } = quick.bounds(FIFTY_TWO, { goal: "top-row" });
  const exact = search.distance(FIFTY_TWO, { goal: "top-row" });
  assert.ok(atLeast <= exact && exact <= atMost);
});
