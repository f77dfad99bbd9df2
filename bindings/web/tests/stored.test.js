// The links and kept games that each release wrote. Games were first kept in format 2.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PAGE, playing, tilesOf } from "./browser.js";

const { links, games } = JSON.parse(readFileSync(new URL("stored.json", import.meta.url), "utf8"));

playing("the links of every format open", "", async (page, shows) => {
  for (const { fragment, tiles, left } of links) {
    await page.goto(`${PAGE}#${fragment}`);
    await shows("left", left);
    assert.deepEqual([await tilesOf(page), await page.locator("#note.error").count()], [tiles, 0]);
  }
});

playing("the kept games of every format open whole, and play on", "", async (page, shows) => {
  for (const { fragment, entry, left, played, start } of games) {
    await page.evaluate((kept) => history.pushState(...kept), [entry, "", `#${fragment}`]);
    await page.reload();
    await shows("left", left);
    await shows("note", new RegExp(`${played} moves? played`));
    await page.click("#step");
    await page.reload();
    for (let turn = 0; turn <= played; turn++) await page.click("#undo");
    assert.equal(await tilesOf(page), start);
  }
});
