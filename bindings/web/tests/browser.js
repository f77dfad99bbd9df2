// Plays the built page in Chromium, from its file and offline.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

export const PAGE = new URL("../dist/puzzlebase.html", import.meta.url).href;
export const ONE_FROM_SOLVED = "BWWWWW/GGGGBB/WGGGGW/WBBBBB";
export const FIFTY_TWO = "15,14,1,6/9,11,4,12/0,10,7,3/13,8,5,2";

export const phone = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-background-networking"],
});
after(() => browser.close());

/** Every test also checks that the page threw nothing and asked for nothing. */
export function playing(name, fragment, play, device = {}) {
  test(name, async (context) => {
    const page = await browser.newPage({ ...device, offline: true });
    context.after(() => page.close());
    const faults = [];
    page.on("pageerror", (error) => faults.push(error));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|blob):/.test(request.url()) || faults.push(request.url()),
    );
    await page.goto(PAGE + fragment);
    await page.waitForSelector("#board .cell");
    const shows = (id, text) => page.locator(`#${id}`, { hasText: text }).waitFor();
    await play(page, shows);
    assert.deepEqual(faults, []);
  });
}

/** Without its size, which the tests of links look at. */
export const fragmentOf = (page) => page.evaluate(() => location.hash.replace(/size=\w+&/, ""));

/** The tiles on the screen, with "_" for an empty cell. */
export async function tilesOf(page) {
  return (await page.locator("#board .cell").allTextContents()).map((tile) => tile || "_").join("");
}

export async function paste(page, text) {
  await page.fill("#paste", text);
  await page.getByRole("button", { name: "Load" }).click();
}

/** From the menu if it lists the size, and otherwise from the form. */
export async function chooseSize(page, size) {
  const [rows, columns = rows] = size.split("x");
  if (rows === columns) return page.selectOption("#puzzle", size);
  await page.selectOption("#puzzle", "other");
  await page.selectOption("#rows", rows);
  await page.selectOption("#columns", columns);
  await page.click("#size-form button");
}

/** The bounds in the headline. */
export async function boundsOf(page) {
  const numbers = (await page.textContent("#left")).replaceAll(",", "").match(/\d+/g).map(Number);
  return [numbers[0], numbers.at(-1)];
}

/** Until the page is loaded again, no search ever answers. */
export const silenceWorkers = (page) =>
  page.evaluate(() => void (Worker.prototype.postMessage = () => {}));

/** Touches at points that are so many milliseconds after the gesture's start. */
export async function gesture(page, touches) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const [type, milliseconds, ...touchPoints] of touches) {
    const timestamp = (start + milliseconds) / 1000;
    await session.send("Input.dispatchTouchEvent", { type, timestamp, touchPoints });
  }
  await session.detach();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** With a finger, from a point given as fractions of an element's box. */
export async function swipe(page, locator, [across, down], [right, lower]) {
  const box = await locator.boundingBox();
  const [x, y] = [box.x + across * box.width, box.y + down * box.height];
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (const part of [0.5, 1])
    await touch("touchMove", [{ x: x + part * right, y: y + part * lower }]);
  await touch("touchEnd", []);
  await session.detach();
}
