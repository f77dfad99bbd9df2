// The page's other goals, its multi-tile metric, and its teaching.

import assert from "node:assert/strict";
import { guide } from "../dist/puzzlebase.js";
import {
  FIFTY_TWO,
  ONE_FROM_SOLVED,
  PAGE,
  chooseSize,
  fragmentOf,
  paste,
  playing,
  silenceWorkers,
  tilesOf,
} from "./browser.js";

async function setGoal(page, goal) {
  await page.selectOption("#goal", "custom");
  await page.fill("#custom-goal", goal);
  await page.keyboard.press("Enter");
}

const stepToTheEnd = (page) =>
  page.evaluate(() => {
    const step = document.getElementById("step");
    for (let moves = 0; moves < 500 && step.ariaDisabled === "false"; moves++) step.click();
  });

playing(
  "a taught player follows the guide's stages",
  `#board=${FIFTY_TWO}`,
  async (page, shows) => {
    const { stages } = guide(FIFTY_TWO);
    await page.click("#teach");
    for (const [index, { aim, tiles, moves }] of stages.entries()) {
      if (!moves.length) continue;
      await shows("left", `Stage ${index + 1} of ${stages.length}`);
      await shows("note", aim);
      const marked = await page.locator(".aimed").allTextContents();
      assert.deepEqual(marked.sort(), tiles.map(String).sort());
      assert.equal(await page.locator(".due").count(), tiles.length);
      await page.evaluate((taps) => {
        for (let tap = 0; tap < taps; tap++) {
          document.getElementById("hint").click();
          document.querySelector(".hinted").click();
        }
      }, moves.length);
      if (index === 2) await page.reload();
    }
    await shows("left", "Solved");
  },
);

playing(
  "Watch teaches one stage, and teaching can be stopped",
  "#board=413/726/580",
  async (page, shows) => {
    await page.click("#teach");
    await page.click("#watch");
    await shows("watch", "Watch");
    assert.match(await tilesOf(page), /^1/);
    await shows("left", "Stage");
    await page.click("#teach");
    await shows("left", "left");
    assert.equal(await page.locator(".aimed").count(), 0);
    for (const link of [ONE_FROM_SOLVED, "213/456/780", "413/726/580&goal=top-row"]) {
      await page.goto(`${PAGE}#board=${link}`);
      await page.locator("#teach").waitFor({ state: "hidden" });
    }
  },
);

playing("the top row and the fringe are goals at any size", "", async (page, shows) => {
  for (const [size, goal, solved] of [
    ["3x3", "top-row", /^123/],
    ["3x3", "fringe", /^1234..7/],
    ["5x5", "top-row", /^12345/],
  ]) {
    await page.selectOption("#goal", goal);
    await chooseSize(page, size);
    await shows("aim", goal.replace("-", " "));
    assert.notEqual(await page.textContent("#left"), "Solved!");
    await stepToTheEnd(page);
    await shows("left", "Solved");
    assert.match(await tilesOf(page), solved);
  }
});

playing("equal tiles and letters are dealt, pasted, linked and kept", "", async (page, shows) => {
  await setGoal(page, "111/222/330");
  assert.equal([...(await tilesOf(page))].sort().join(""), "11122233_");
  await paste(page, "3 3 2\n2 2 1\n1 1 0");
  await shows("left", /^24 moves left/);
  await page.click("#step");
  await page.reload();
  await shows("note", "1 move played");
  await paste(page, "333/221/110");
  await shows("paste-error", "goal's tiles");
  await paste(page, "867254301");
  assert.equal(await fragmentOf(page), "#board=867/254/301");

  await page.goto(`${PAGE}#size=4x4&goal=rate/your/mind/pal0&board=rate/your/mind/0pal`);
  await shows("left", /^3 moves left/);
  await page.getByLabel("tile l").click();
  await shows("note", "3 moves: the fewest possible");
});

playing("a colour race is played from a pasted board", "", async (page, shows) => {
  await silenceWorkers(page);
  await chooseSize(page, "5x5");
  await setGoal(page, "?????/?rgb?/?yro?/?wwb?/?????");
  await shows("note", "paste a board");
  await paste(page, "rrrrg/gggbb/bbyyy/yoooo/wwww_");
  const pasted = await tilesOf(page);
  await page.click("#random");
  assert.notEqual(await tilesOf(page), pasted);
  assert.deepEqual([...(await tilesOf(page))].sort(), [...pasted].sort());
  await stepToTheEnd(page);
  assert.match(await tilesOf(page), /^.{6}rgb..yro..wwb/);
});

playing("in the multi-tile metric a run is one move", "#board=023/156/478", async (page, shows) => {
  await page.selectOption("#metric", "multi");
  await shows("left", /^2 moves left/);
  await shows("aim", "Multi-tile");
  await page.click("#hint");
  await shows("note", "Best: tile 4 up");
  await page.click(".hinted");
  await shows("note", "Closer. 1 move played");
  assert.equal(await fragmentOf(page), "#metric=multi&board=123/456/078");
  await page.reload();
  await page.click("#undo");
  assert.equal(await tilesOf(page), "_23156478");
  for (const key of ["Up", "Up", "Left", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await shows("note", "2 moves: the fewest possible");

  await silenceWorkers(page);
  await chooseSize(page, "5x5");
  await stepToTheEnd(page);
  await shows("left", "Solved");
});

playing("a goal that every board matches is explained", "", async (page, shows) => {
  await setGoal(page, "???/???/???");
  await page.click("#random");
  await shows("note", "Every shuffle matches this goal");
});
