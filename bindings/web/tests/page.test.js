import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

const PAGE = new URL("../dist/puzzlebase.html", import.meta.url).href;
const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
const ONE_FROM_SOLVED = "BWWWWW/GGGGBB/WGGGGW/WBBBBB";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Every test also checks that the page threw nothing and asked for nothing. */
function playing(name, fragment, play, device = {}) {
  test(name, async () => {
    const page = await browser.newPage({ ...device, offline: true });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(PAGE) || faults.push(request.url()));
    await page.goto(PAGE + fragment);
    await page.waitForSelector("#board .cell");
    const shows = (id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();
    await play(page, shows);
    assert.deepEqual(faults, []);
    await page.close();
  });
}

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
    assert.ok(page.url().endsWith("#board=123/450/786"));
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
    await page.selectOption("#puzzle", puzzle);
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
  assert.equal(link, `${PAGE}#board=126/405/837&goal=126/450/837`);
  await page.goto("about:blank");
  await page.goto(link);
  await shows("left", /^1 move left/);
});

playing("pasted and linked text stays text", "#board=<img src=x>", async (page, shows) => {
  await shows("note", "<img src=x>");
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
  { ...PHONE, colorScheme: "dark" },
);
