// One game in Firefox. Playwright drives only its own build, so this uses WebDriver BiDi.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";

const PAGE = new URL("../dist/puzzlebase.html", import.meta.url).href;

test("Firefox plays, searches, reloads and goes back", async (context) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    timeout: 120_000,
    // No name is looked up, so nothing reaches the network.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  const shows = (id, text) =>
    page.waitForFunction(
      (id, text) => document.getElementById(id)?.textContent.includes(text),
      {},
      id,
      text,
    );

  await page.goto(`${PAGE}#board=123/405/786`);
  await page.keyboard.press("ArrowDown");
  await shows("note", "Further away. 1 move played");
  await page.reload();
  await shows("note", "1 move played");

  await page.type("#paste", "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2");
  await page.click("#paste-form button");
  await shows("left", "52 moves left");
  await page.click("#previous");
  await shows("left", "3 moves left");
  await shows("note", "1 move played");

  await page.select("#puzzle", "6x6");
  await shows("left", "Between");
  await page.click("#hint");
  const tile = await (await page.$(".hinted")).boundingBox();
  await page.touchscreen.tap(tile.x + tile.width / 2, tile.y + tile.height / 2);
  await shows("note", "1 move played");

  const touch = async (selector) => {
    await page.$eval(selector, (part) => part.scrollIntoView({ block: "nearest" }));
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  };
  await page.goto(`${PAGE}#size=3x3&metric=multi&board=023/156/478`);
  await shows("left", "2 moves left");
  await touch("[aria-label^='tile 4']");
  await shows("left", "1 move left");
  await touch("#teach");
  await shows("left", "Stage");

  // Past its limit of entries, Back is offered for each one that is left, and no more.
  const [went, entries] = await page.evaluate(async () => {
    const [deal, back] = ["random", "previous"].map((id) => document.getElementById(id));
    const rest = () => new Promise((wake) => setTimeout(wake, 60));
    for (let game = 0; game < 55; game++) await rest().then(() => deal.click());
    let went = 0;
    for (; !back.hidden; went++) {
      back.click();
      await new Promise((arrive, fail) => {
        addEventListener("popstate", arrive, { once: true });
        setTimeout(fail, 20_000, new Error("Back did nothing"));
      }).then(rest);
    }
    return [went, history.length];
  });
  assert.equal(went, entries - 1);
  assert.deepEqual(faults, []);
});
