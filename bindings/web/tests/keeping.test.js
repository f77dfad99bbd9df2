// No game is lost by accident, and no link is misread.

import assert from "node:assert/strict";
import { PAGE, chooseSize, fragmentOf, paste, playing, tilesOf } from "./browser.js";

playing("keys play on after a menu or a button", "#board=123/405/786", async (page, shows) => {
  // A closed menu changes nothing and plays nothing, and Down opens it.
  for (const menu of ["#puzzle", "#goal"]) {
    for (const key of ["s", "End", "PageDown", "r", "b", "ArrowLeft", "ArrowDown"])
      await page.press(menu, key);
    await page.locator(`${menu}:open`).waitFor();
    await page.keyboard.press("Escape");
    assert.equal(await fragmentOf(page), "#board=123/405/786");
  }
  await page.focus("#puzzle");
  await chooseSize(page, "2x3");
  for (const key of ["ArrowDown", "ArrowUp", "End", "r"]) await page.keyboard.press(key);
  assert.equal(await page.inputValue("#puzzle"), "2x3");

  await page.selectOption("#puzzle", "3x3");
  await page.click("#shuffle");
  const shuffled = await fragmentOf(page);
  for (const key of ["Space", "Enter"]) await page.keyboard.press(key);
  assert.equal(await fragmentOf(page), shuffled);
  await shows("left", /^16 moves left/);
});

playing("Back returns to each game, with its moves", "", async (page, shows) => {
  await paste(page, "123/405/786");
  await page.keyboard.press("ArrowDown");
  for (const leave of [
    () => page.selectOption("#puzzle", "ring"),
    () => page.selectOption("#goal", "spiral"),
    () => page.click("#shuffle"),
    () => page.click("#restart"),
    () => paste(page, "867254301"),
    () => page.evaluate(() => (location.hash = "board=12/03")),
  ]) {
    await leave();
    await page.locator("#note", { hasNotText: "1 move played" }).waitFor();
    await page.goBack();
    await shows("note", "Further away. 1 move played");
    assert.equal(await tilesOf(page), "1_3425786");
    assert.deepEqual(
      [await page.inputValue("#puzzle"), await page.inputValue("#goal")],
      ["3x3", "blank-last"],
    );
  }
  await page.click("#random");
  await page.click("#previous");
  await shows("note", "1 move played");
  // On the button, Space would go back once more.
  assert.equal(await page.evaluate(() => document.activeElement.id), "board");
});

playing("a reload keeps the moves", "#board=123/405/786", async (page, shows) => {
  for (const key of ["ArrowDown", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await page.reload();
  await shows("note", "3 moves played");
  await page.keyboard.press("ArrowUp");
  await shows("note", "4 moves; the fewest is 2");
});

playing(
  "moves too quick for the browser's history are kept",
  "#board=123/405/786",
  async (page, shows) => {
    await page.evaluate(() => {
      const replaceState = history.replaceState;
      history.replaceState = () => {};
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft" }));
      history.replaceState = replaceState;
    });
    await page.waitForFunction(() => location.hash === "#size=3x3&board=123/450/786");
    await page.reload();
    await shows("note", "1 move played");
  },
);

playing(
  "keys leave a board that is out of view",
  "#board=123/405/786",
  async (page, shows) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    const bottom = await page.evaluate(() => scrollY);
    for (const key of ["s", "ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
    await page.waitForFunction((bottom) => scrollY < bottom, bottom);
    assert.equal(await fragmentOf(page), "#board=123/405/786");
    await page.reload();
    await page.evaluate(() => scrollTo(0, 0));
    await page.keyboard.press("ArrowLeft");
    await shows("left", /^1 move left/);
  },
  { viewport: { width: 500, height: 600 } },
);

playing(
  "a key that scrolls to the board goes on scrolling",
  "#board=123/405/786",
  async (page, shows) => {
    await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    while (await page.evaluate(() => scrollY > 0)) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    assert.equal(await fragmentOf(page), "#board=123/405/786");
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key);
    await shows("left", "Solved");
  },
  { viewport: { width: 500, height: 600 } },
);

playing(
  "a key brings the count into view with the board",
  "#board=867/254/301",
  async (page) => {
    for (const key of ["ArrowDown", "s", "h", "u"]) {
      await page.evaluate(() => scrollTo(0, document.getElementById("board").offsetTop + 40));
      await page.keyboard.press(key);
      assert.ok((await page.locator("#left").boundingBox()).y >= 0, key);
    }
  },
  { viewport: { width: 500, height: 600 } },
);

playing("H, S and U work on any layout", "#board=123/405/786", async (page, shows) => {
  for (const [key, code, note] of [
    ["р", "KeyH", "Best: tile 5 left"],
    ["ы", "KeyS", "1 move played"],
    ["г", "KeyU", "This board has"],
    // Dvorak's H.
    ["h", "KeyJ", "Best: tile 5 left"],
  ]) {
    await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), { key, code });
    await shows("note", note);
  }
});

playing("a reload keeps the chosen distance", "", async (page, shows) => {
  await page.click("#step");
  await page.reload();
  await shows("shuffle", "New: 16 moves");
  await page.fill("#difficulty", "9");
  await page.reload();
  await shows("shuffle", "New: 9 moves");
});

playing("Back is offered only while the browser has a game to go back to", "", async (page) => {
  for (let game = 0; game < 55; game++)
    await page.evaluate(() => document.getElementById("random").click());
  await page.reload();
  const went = await page.evaluate(async () => {
    const back = document.getElementById("previous");
    let went = 0;
    for (; !back.hidden; went++) {
      back.click();
      await new Promise((arrive, fail) => {
        addEventListener("popstate", arrive, { once: true });
        setTimeout(fail, 20_000, new Error("Back did nothing"));
      });
    }
    return went;
  });
  assert.equal(went, (await page.evaluate(() => history.length)) - 1);
});

const START = "2831647_5";
const NO_BOARD = "_________";
playing("a damaged link is kept, explained, and half opened", "", async (page, shows) => {
  for (const [fragment, tiles, headline, fault] of [
    ["#board=283/164/705&goal=spirale", START, "Choose a goal", /goal is wrong: "spirale"/],
    ["#board=283/164/705&goal=", START, "Choose a goal", /goal is wrong/],
    ["#board=283/164/705&goal=123/450", START, "Choose a goal", /goal is wrong.*size/],
    ["#board=283/164/705&", START, "Choose a goal", /goal is wrong: nothing follows/],
    ["#board=283/164/705&go", START, "Choose a goal", /goal is wrong: "go"/],
    ["#board=283/164/705&gaol=spiral", START, "Choose a goal", /"gaol=spiral"/],
    ["#board=283/164/705&goal=spiral&goal=blank-first", START, "Choose a goal", /twice/],
    ["#board=647/850/321&amp;goal=blank-first", "64785_321", "25 moves left", /garbled/],
    ["#board%3D283%2F164%2F705%26goal%3Dspiral", START, "5 moves left", /garbled/],
    ["#board=283/164/705;goal=spiral", START, "5 moves left", /garbled/],
    ["#board=283/164/705&goal=spiral&from=mail", START, "5 moves left", /"from=mail"/],
    ["#board=283/164/70&goal=spiral", NO_BOARD, "No board", /board is wrong/],
    ["#goal=spiral", NO_BOARD, "No board", /board is wrong: it is missing/],
  ]) {
    await page.goto(PAGE + fragment);
    await shows("note", fault);
    const screen = [await fragmentOf(page), await tilesOf(page), await page.textContent("#left")];
    assert.deepEqual(screen, [fragment, tiles, headline]);
  }
  await page.click("#shuffle");
  assert.match(await fragmentOf(page), /^#goal=spiral&board=/);
});

playing("a link with ? for # opens", "?board=283/164/705&goal=spiral", async (page, shows) => {
  await shows("left", /^5 moves left/);
  assert.equal(await tilesOf(page), START);
});

playing("a lost goal can be chosen", "#board=283/164/705&goal=spir", async (page, shows) => {
  await page.keyboard.press("ArrowDown");
  await page.reload();
  await shows("left", "Choose a goal");
  assert.equal(await fragmentOf(page), "#board=283/164/705&goal=spir");
  await page.selectOption("#goal", "spiral");
  await shows("left", /^5 moves left/);
});
