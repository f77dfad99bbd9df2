import assert from "node:assert/strict";
import { ONE_FROM_SOLVED, PAGE, chooseSize, fragmentOf, paste, phone, playing } from "./browser.js";

playing(
  "moves by click and by key, undo and restart",
  "#board=123/405/786",
  async (page, shows) => {
    await page.getByLabel("tile 1").click();
    await shows("left", /^2 moves left/);
    await page.getByLabel("tile 2").click();
    await shows("left", /^3 moves left/);
    await shows("note", "Further away");
    await page.click("#undo");
    await page.keyboard.press("ArrowLeft");
    await shows("left", /^1 move left/);
    assert.ok(page.url().endsWith("#size=3x3&board=123/450/786"));
    await page.keyboard.press("ArrowUp");
    await shows("note", "2 moves: the fewest possible");
    await page.click("#restart");
    await shows("left", /^2 moves left/);
  },
);

playing("following hints solves the hardest board", "#board=867/254/301", async (page, shows) => {
  await shows("standing", "2 boards at distance 31");
  assert.equal(await page.locator("#histogram > .here:last-child").count(), 1);
  for (let move = 0; move < 31; move++) {
    await page.keyboard.press("h");
    await page.locator(".hinted").last().click();
  }
  await shows("note", "31 moves: the fewest possible");
});

playing(
  "a solution is stepped through and watched",
  "#board=283/104/765&goal=spiral",
  async (page, shows) => {
    await page.click("#step");
    assert.equal(await page.locator("#solution li").count(), 3);
    await page.click("#watch");
    await shows("left", "Solved");
    await shows("watch", "Watch");
  },
);

playing("shuffles are exact for every puzzle", "", async (page, shows) => {
  for (const [puzzle, moves] of [
    ["3x3", 31],
    ["ring", 9],
    ["2x2", 5],
    ["2x3", 21],
    ["3x2", 4],
    ["2x4", 36],
    ["4x2", 17],
  ]) {
    await chooseSize(page, puzzle);
    await page.fill("#difficulty", String(moves));
    await page.click("#shuffle");
    await shows("left", new RegExp(`^${moves} moves left`));
  }
});

playing("a pasted board, its goals and its link", "", async (page, shows) => {
  await page.fill("#paste", "[[1, 2, 6],\n [4, None, 5],\n [8, 3, 7]]");
  await page.click("text=Load");
  await shows("note", "spiral goal in 16 moves");
  await page.selectOption("#goal", "spiral");
  await shows("left", /^16 moves left/);
  await page.selectOption("#goal", "custom");
  await page.fill("#custom-goal", "1 2 6 4 5 x 8 3 7");
  await page.keyboard.press("Enter");
  const link = await page.inputValue("#link");
  assert.equal(link, `${PAGE}#size=3x3&goal=126/450/837&board=126/405/837`);
  await page.goto("about:blank");
  await page.goto(link);
  await shows("left", /^1 move left/);
});

playing("pasted and linked text stays text", "#board=<img src=x>", async (page, shows) => {
  await shows("note", "<img src=x");
  const before = await page.textContent("#left");
  await page.fill("#paste", "<img src=y onerror=alert()>");
  await page.click("text=Load");
  await shows("paste-error", "<img src=y");
  assert.deepEqual(
    [await page.locator("img").count(), await page.textContent("#left")],
    [0, before],
  );
});

playing("the ring by key and by drag", `#board=${ONE_FROM_SOLVED}`, async (page, shows) => {
  await page.keyboard.press("Shift+ArrowRight");
  await shows("left", "Solved");
  await page.keyboard.press("u");
  await shows("left", "1 move left");
  await page.locator(".cell").nth(7).dragTo(page.locator(".cell").nth(9));
  await shows("left", "Solved");
});

playing(
  "both puzzles fit a dark phone and answer to touch",
  `#board=${ONE_FROM_SOLVED}`,
  async (page, shows) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await page.tap("#hint");
    await shows("note", "row 1 right");
    await page.tap(".hinted");
    await shows("left", "Solved");
    assert.equal(await width(), 320);
    await page.evaluate(() => (location.hash = "board=1234/5607"));
    await page.getByLabel("tile 7").tap();
    await shows("note", "1 move: the fewest");
    assert.equal(await width(), 320);
    assert.equal(
      await page.evaluate(() => getComputedStyle(document.body).backgroundColor),
      "rgb(18, 21, 27)",
    );
  },
  { ...phone(320, 640), colorScheme: "dark" },
);

playing("pasting follows the size, and takes a goal or a link", "", async (page, shows) => {
  await paste(page, "4 1 2 5 0 3");
  await shows("paste-error", "menu at the top");
  assert.doesNotMatch(await page.textContent("#paste-error"), /--|size:/);
  await chooseSize(page, "2x3");
  await paste(page, "4 1 2 5 0 4");
  await shows("paste-error", "tile 4 repeats; tile 3 is missing");
  for (const [text, fragment] of [
    ["4 1 2 5 0 3", "#board=412/503"],
    ["867254301", "#board=867/254/301"],
    [
      "Start:\n2 8 3\n1 6 4\n7 0 5\nGoal:\n1 2 3\n8 0 4\n7 6 5",
      "#goal=123/804/765&board=283/164/705",
    ],
    ["Spiral goal: 123804765\nStart: 283164705", "#goal=123/804/765&board=283/164/705"],
    ["Start\n2 8 3\n1 0 4\n7 6 5\nEnd\n1 2 3\n8 0 4\n7 6 5", "#goal=123/804/765&board=283/104/765"],
    ["412/503\n012/345", "#goal=012/345&board=412/503"],
    [
      " https://example.org/p.html#board=126/405/837&goal=spiral\n",
      "#goal=spiral&board=126/405/837",
    ],
    ["Try this:\n<p.html#board=283/104/765&goal=spiral>", "#goal=spiral&board=283/104/765"],
    ["see p.html#board=283/164/705&goal=spiral if you can", "#goal=spiral&board=283/164/705"],
    ["p.html?board=283/104/765&goal=spiral", "#goal=spiral&board=283/104/765"],
    ["p.html?board=283/104/765&goal=spiral#board=123/456/708", "#board=123/456/708"],
    ["p.html#board=4 1 2/5 0 3", "#board=412/503"],
    ["p.html#board=283/164/705\n&goal=spiral", "#board=283/164/705&goal=spiral"],
    ["board=647/850/321&goal=blank-first", "#goal=blank-first&board=647/850/321"],
    ["p.html#board=413/726/580", "#board=413/726/580"],
    ["1 2 3\n4 5 6\n7 8 9\n10 0 11", "#board=1,2,3/4,5,6/7,8,9/10,0,11"],
  ]) {
    await paste(page, text);
    assert.equal(await fragmentOf(page), fragment);
  }
  await paste(page, "867254301\n123456780\n413726580");
  await shows("paste-error", "more here than one board and its goal");
  await paste(page, "5\n123456780\n123456708");
  await shows("paste-error", /^Line 1: /);
});

playing("parity is explained when it matters", "#board=213/456/780", async (page) => {
  assert.match(await page.innerText("#parity"), /odd or an even number of tile swaps/);
  assert.ok(await page.isVisible("#parity"));
  await paste(page, "867254301");
  assert.ok(await page.isHidden("#parity"));
});

playing(
  "Copy shares the board and the goal on the screen",
  "#board=867/254/301",
  async (page, shows) => {
    const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
    await page.click("#watch");
    await page.click("#copy");
    await shows("copied", "Copied");
    await shows("watch", "Watch");
    assert.equal(await clipboard(), page.url());

    await paste(page, "126/405/837");
    await page.selectOption("#goal", "custom");
    await page.fill("#custom-goal", "126450837");
    await page.click("#copy");
    await shows("copied", "Copied");
    await shows("left", /^1 move left/);
    assert.equal(await clipboard(), `${PAGE}#size=3x3&goal=126/450/837&board=126/405/837`);
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

playing(
  "a refused clipboard leaves the link selected",
  "#board=867/254/301",
  async (page, shows) => {
    await page.evaluate(() => {
      navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    });
    await page.click("#copy");
    await shows("copied", "copy it by hand");
    assert.equal(
      await page.evaluate(() => String(getSelection())),
      `${PAGE}#size=3x3&board=867/254/301`,
    );
  },
);

playing(
  "a browser that cannot decode base64 itself plays too",
  "#board=867/254/301",
  async (page, shows) => {
    await page.addInitScript(() => delete Uint8Array.fromBase64);
    await page.reload();
    await shows("left", /^31 moves left/);
  },
);

playing("the page carries the licences", "", async (page, shows) => {
  await page.click("summary");
  assert.match(await page.innerText("footer"), /MIT License[^]*Apache License[^]*For Zstandard/);
  await shows("left", "16 moves left");
});
