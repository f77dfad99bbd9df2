// What a player types is used as typed, or refused for its real fault.

import assert from "node:assert/strict";
import { FIFTY_TWO, chooseSize, fragmentOf, paste, playing } from "./browser.js";

async function typeGoal(page, goal) {
  await page.selectOption("#goal", "custom");
  await page.fill("#custom-goal", goal);
}

playing("a typed goal applies without Set", "", async (page, shows) => {
  for (const begin of [
    () => page.click("#shuffle"),
    () => page.click("#random"),
    () => page.click("#restart"),
    () => paste(page, "126/405/837"),
  ]) {
    await paste(page, "#board=123/405/786");
    await page.keyboard.press("ArrowDown");
    await typeGoal(page, "126450837");
    await begin();
    assert.match(await fragmentOf(page), /^#goal=126\/450\/837&board=/);
    await shows("aim", "Goal: your own, 126/450/837");
  }
  for (const [goal, begin] of [
    ["012/345", () => paste(page, "412/503")],
    ["03/21", () => chooseSize(page, "2x2")],
  ]) {
    await typeGoal(page, goal);
    await begin();
    assert.ok((await fragmentOf(page)).startsWith(`#goal=${goal}&`));
  }
});

playing(
  "a bad goal stops a new game, and its fault is named",
  "#board=123/405/786",
  async (page, shows) => {
    for (const [goal, button, fault] of [
      ["123/450", "#goal-form button", /^The goal's size is 2x3, but/],
      [FIFTY_TWO, "#shuffle", /^The goal's size is 4x4, but/],
      ["123/456/788", "#random", /no blank/],
      ["spirale", "#copy", /is not a goal/],
    ]) {
      await typeGoal(page, goal);
      await page.click(button);
      await shows("goal-error", fault);
      assert.equal(await fragmentOf(page), "#board=123/405/786");
    }
  },
);

playing("only an unusual goal is named beside the board", "", async (page, shows) => {
  assert.ok(await page.isHidden("#aim"));
  await page.selectOption("#goal", "spiral");
  await paste(page, FIFTY_TWO);
  await shows("aim", "Goal: spiral");
  await paste(page, "867254301\n012345678");
  await shows("aim", "Goal: blank first");
  await paste(page, "867254301\n123456780");
  assert.ok(await page.isHidden("#aim"));
});

playing("a bad paste is refused for its real fault", "", async (page, shows) => {
  const underneath = /put the goal underneath/;
  for (const size of ["3x3", "4x4", "2x3"]) {
    await chooseSize(page, size);
    for (const [text, fault] of [
      ["813402766", /^Tile 6 repeats/],
      ["283104765 123804765", underneath],
      ["1 2 3 4 5 6 7 8 9 10 11 12 13 14 14 0", /^Tile 14 repeats/],
      ["283/104/765 -> 123/804/765", underneath],
      ["Start: 283104765 Goal: 123804765", underneath],
      ["Start   Goal\n2 8 3   1 2 3\n1 _ 4   8 _ 4\n7 6 5   7 6 5", underneath],
      ["[2,8,3,1,0,4,7,6,5], [1,2,3,8,0,4,7,6,5] please", underneath],
      [`${FIFTY_TWO} to ${FIFTY_TWO}`, underneath],
    ]) {
      await paste(page, text);
      await shows("paste-error", fault);
    }
  }
});

playing("the distance box keeps what is typed", "#board=867/254/301", async (page, shows) => {
  for (const text of ["1.5", "1e3", "32", "0", "-5"]) {
    await page.fill("#difficulty", "");
    await page.locator("#difficulty").pressSequentially(text);
    assert.equal(await page.inputValue("#difficulty"), text);
    await page.click("#shuffle");
    assert.equal(await fragmentOf(page), "#board=867/254/301");
  }
  await page.fill("#difficulty", "");
  await page.locator("#difficulty").pressSequentially("015\n");
  await shows("left", /^15 moves left/);
});

playing("no 2x2 is dealt solved", "#board=12/03", async (page) => {
  const headlines = await page.evaluate(() =>
    Array.from({ length: 150 }, () => {
      document.getElementById("random").click();
      return document.getElementById("left").textContent;
    }),
  );
  assert.ok(!headlines.includes("Solved!"));
  assert.ok(headlines.includes("1 move left"));
});

playing("the paste box shows every row", "", async (page) => {
  for (const rows of [3, 10]) {
    await page.fill("#paste", Array(rows).fill("1 2 3").join("\n"));
    assert.ok(await page.$eval("#paste", (box) => box.scrollHeight <= box.clientHeight));
  }
});
