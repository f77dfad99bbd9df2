// The sizes that take a search.

import assert from "node:assert/strict";
import { FIFTY_TWO, fragmentOf, paste, playing } from "./browser.js";

// Far more than a search could finish during a test.
const ENDLESS = "0,7,6,5,4,3,2,1/15,14,13,12,11,10,9,8";

playing(
  "the 15-puzzle is counted, hinted and solved",
  `#board=${FIFTY_TWO}`,
  async (page, shows) => {
    await page.click("#step");
    await shows("left", /^51 moves left/);
    await page.click("#hint");
    await page.click(".hinted");
    await shows("left", /^50 moves left/);
    await page.reload();
    await shows("left", /^50 moves left/);
    for (let move = 0; move < 50; move++) await page.keyboard.press("s");
    await shows("note", "52 moves: the fewest possible");
  },
);

playing("play goes on during a search, and a move cancels it", "", async (page, shows) => {
  const started = page.waitForEvent("worker");
  await paste(page, ENDLESS);
  const worker = await started;
  await shows("left", "Thinking");
  await shows("note", /At least \d+ moves left/);
  const closed = worker.waitForEvent("close");
  await page.keyboard.press("ArrowUp");
  assert.match(await fragmentOf(page), /^#board=15,7/);
  await closed;
  await paste(page, "1 2 3 4/6 7 8 0/5 10 11 12/9 13 14 15");
  await shows("left", /^8 moves left/);
});

playing("every larger size is shuffled exactly", "", async (page, shows) => {
  const sizes = await page
    .locator("[data-most]")
    .evaluateAll((all) => all.map(({ value }) => value));
  assert.equal(sizes.length, 13);
  for (const [index, size] of sizes.entries()) {
    await page.selectOption("#puzzle", size);
    await page.fill("#difficulty", String(10 + index));
    await page.click("#shuffle");
    await shows("left", new RegExp(`^${10 + index} moves left`));
    const [rows, columns] = size.split("x");
    assert.equal(await page.locator(".cell").count(), rows * columns);
  }
});

playing(
  "a small board or an unsolvable one starts no search",
  "#board=867/254/301",
  async (page, shows) => {
    await paste(page, "13 1 2 4/5 0 3 7/9 6 10 12/15 8 11 14");
    await shows("left", "Unsolvable");
    assert.deepEqual(page.workers(), []);
  },
);

playing(
  "a shuffle that is left unfinished loses no game",
  "#board=123/405/786",
  async (page, shows) => {
    await page.keyboard.press("ArrowDown");
    // Until the reload, no search ever answers.
    await page.evaluate(() => void (Worker.prototype.postMessage = () => {}));
    for (const size of ["3x4", "4x4"]) await page.selectOption("#puzzle", size);
    await shows("left", "Shuffling");
    await page.goBack();
    await shows("note", "Further away. 1 move played");
    await page.goForward();
    await shows("left", "Shuffling");
    await page.reload();
    await shows("left", /^28 moves left/);
    await page.click("#previous");
    await shows("note", "Further away. 1 move played");
  },
);
