// The sizes that take a search.

import assert from "node:assert/strict";
import { Plan, generate, hint, neighbors, solve } from "../dist/search.js";
import {
  FIFTY_TWO,
  boundsOf,
  chooseSize,
  fragmentOf,
  paste,
  playing,
  silenceWorkers,
} from "./browser.js";

// Far more than a search could finish during a test.
const ENDLESS = "0,7,6,5,4,3,2,1/15,14,13,12,11,10,9,8";

playing(
  "the 15-puzzle is counted, hinted and solved",
  `#board=${FIFTY_TWO}`,
  async (page, shows) => {
    await shows("left", /^52 moves left/);
    await page.click("#step");
    await shows("left", /^51 moves left/);
    await page.click("#hint");
    await shows("note", "Best: tile");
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
  await shows("left", /^Between \d+ and \d+ moves$/);
  await shows("note", "Searching");
  const closed = worker.waitForEvent("close");
  await page.keyboard.press("ArrowUp");
  assert.match(await fragmentOf(page), /^#board=15,7/);
  await closed;
  await paste(page, "1 2 3 4/6 7 8 0/5 10 11 12/9 13 14 15");
  await shows("left", /^8 moves left/);
});

playing("every larger size is shuffled exactly", "", async (page, shows) => {
  const sizes = "2x5 5x2 3x4 4x3 2x6 6x2 2x7 7x2 3x5 5x3 2x8 8x2 4x4 5x5 2x10 7x4 10x10".split(" ");
  for (const [index, size] of sizes.entries()) {
    await chooseSize(page, size);
    assert.equal(await page.inputValue("#puzzle"), size);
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
    await silenceWorkers(page);
    for (const size of ["3x4", "4x4"]) await chooseSize(page, size);
    await page.fill("#difficulty", "13");
    await page.click("#shuffle");
    await shows("left", "Shuffling");
    await page.goBack();
    await shows("note", "Further away. 1 move played");
    await page.goForward();
    await shows("left", "Shuffling");
    await page.reload();
    await shows("left", /^13 moves left/);
    await page.click("#previous");
    await shows("note", "Further away. 1 move played");
  },
);

playing("every square has bounds, a hint and a step without a search", "", async (page, shows) => {
  await silenceWorkers(page);
  for (let side = 5; side <= 10; side++) {
    await page.selectOption("#puzzle", `${side}x${side}`);
    assert.equal(await page.locator("#board .cell").count(), side * side);
    await shows("left", /^Between [\d,]+ and [\d,]+ moves$/);
    const [, atMost] = await boundsOf(page);
    await page.click("#hint");
    await shows("note", "Try: tile");
    await page.click(".hinted");
    await page.click("#step");
    assert.equal((await boundsOf(page))[1], atMost - 2);
  }
});

playing("the bounds only ever narrow", "", async (page, shows) => {
  await page.evaluate(() => {
    window.headlines = [];
    const left = document.getElementById("left");
    const record = () => window.headlines.push(left.textContent.match(/\d+/g).map(Number));
    new MutationObserver(record).observe(left, { childList: true });
  });
  await paste(page, FIFTY_TWO);
  await shows("left", /^52 moves left/);
  const ranges = (await page.evaluate(() => window.headlines)).map(([a, b = a]) => [a, b]);
  assert.ok(ranges[0][0] < 52);
  ranges.slice(1).forEach(([atLeast, atMost], index) => {
    assert.ok(atLeast >= ranges[index][0] && atMost <= ranges[index][1]);
  });
});

playing(
  "hints lead a player who strays to the goal, and claim no more",
  "",
  async (page, shows) => {
    await silenceWorkers(page);
    await paste(page, generate({ puzzle: "5x5", seed: 1 })[0]);
    for (const way of ["Up", "Left", "Down", "Right", "Right", "Down", "Left", "Up", "Up"])
      await page.keyboard.press(`Arrow${way}`);
    const [, atMost] = await boundsOf(page);
    const taps = await page.evaluate((most) => {
      for (let taps = 0; taps <= most; taps++) {
        document.getElementById("hint").click();
        if (!document.querySelector(".hinted")) return taps;
        document.querySelector(".hinted").click();
      }
    }, atMost);
    assert.equal(taps, atMost);
    await shows("left", "Solved");
    await shows("note", /^\d+ moves; the fewest is between \d+ and \d+ moves/);
  },
);

playing("a shortest solve is called so only once it is proven", "", async (page, shows) => {
  await silenceWorkers(page);
  await paste(page, FIFTY_TWO);
  const keys = { u: "ArrowDown", d: "ArrowUp", l: "ArrowRight", r: "ArrowLeft" };
  for (const move of solve(FIFTY_TWO)) await page.keyboard.press(keys[move]);
  await shows("note", /^52 moves; the fewest is between \d+ and 52 moves/);
  await page.reload();
  await shows("note", "52 moves: the fewest possible");
});

playing("Hint, Step and Watch work after the search has given up", "", async (page, shows) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, { ...message, question: { ...message.question, timeout: 0 } });
    };
  });
  await paste(page, ENDLESS);
  await shows("note", "out of reach");
  await page.click("#hint");
  assert.equal(await page.locator(".hinted").count(), 1);
  await page.click("#step");
  await shows("note", "1 move played");
  await page.click("#watch");
  await shows("note", "3 moves played");
});

playing("a long game on a 10x10 is kept", "", async (page, shows) => {
  await paste(page, generate({ puzzle: "10x10", seed: 1 })[0]);
  await page.evaluate(() => {
    for (let move = 0; move < 150; move++) document.getElementById("step").click();
  });
  await shows("solution", /and [\d,]+ more$/);
  const link = await page.inputValue("#link");
  await page.waitForFunction((link) => location.href === link, link);
  await page.reload();
  await shows("note", "150 moves played");
  await page.click("#undo");
  const boards = neighbors(link.split("board=")[1]).map(({ board }) => board.replaceAll(" ", ","));
  assert.ok(boards.includes((await page.inputValue("#link")).split("board=")[1]));
});

playing("a shown hint stays until the player moves", "", async (page, shows) => {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.letSearch = () => post.call(this, message);
    };
  });
  // The first plan starts with a move that no shortest solution does.
  const board =
    generate({ puzzle: "4x4", walk: 60, count: 300, seed: 1 }).find(
      (board) => board.endsWith(" 0") && !hint(board).includes(new Plan(board).hint()),
    ) ?? assert.fail("no such board");
  await paste(page, board);
  await page.click("#hint");
  const shown = () => Promise.all([page.textContent("#note"), page.textContent(".hinted")]);
  const before = await shown();
  await page.waitForFunction(() => window.letSearch);
  await page.evaluate(() => window.letSearch());
  await shows("left", "moves left");
  // The gap is in the last corner, so these move nothing.
  for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  assert.deepEqual(await shown(), before);
});

playing("a reload keeps the best solution found", "", async (page, shows) => {
  const [board] = generate({ puzzle: "6x6", seed: 1 });
  const best = solve(board, { effort: 5 }).length;
  await paste(page, board);
  await shows("left", new RegExp(` and ${best} moves`));
  await page.click("#step");
  await page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
  await page.reload();
  assert.ok((await boundsOf(page))[1] < best);
});

playing("a worker that never starts holds up no shuffle", "", async (page, shows) => {
  await page.clock.install();
  await silenceWorkers(page);
  await chooseSize(page, "4x4");
  await shows("left", "Shuffling");
  await page.clock.runFor(10_000);
  await shows("note", "could not run the search");
  await page.click("#step");
  await shows("note", "1 move played");

  await page.evaluate(() => (window.Worker = undefined));
  await chooseSize(page, "3x4");
  await shows("note", "could not run the search");
});
