// Links as they come out of messages: with the sentence's end on them, or without their own.

import assert from "node:assert/strict";
import { generate } from "../dist/puzzlebase.js";
import { PAGE, paste, playing, silenceWorkers } from "./browser.js";

const SIZES = "2x2 2x3 4x2 3x3 ring 2x5 4x4 2x8 5x5 6x6 7x7 8x8 9x9 10x10".split(" ");

/** For each size, with the usual goal, a name and a board. Unsolvable ones take no solving. */
const FRAGMENTS = SIZES.flatMap((puzzle) => {
  if (puzzle === "ring") return [`#board=${generate({ puzzle, seed: 1 })}`];
  return ["blank-last", "spiral", ...generate({ puzzle, seed: 2 })].map((goal) => {
    const [board] = generate({ puzzle, goal, seed: 1, unsolvable: true });
    const first = goal === "blank-last" ? "" : `goal=${goal}&`;
    return `#size=${puzzle}&${first}board=${board}`.replaceAll(" ", ",");
  });
}).concat([
  "#size=3x3&goal=123/???/???&metric=multi&board=867/254/301",
  "#size=3x3&goal=111/222/330&board=332/221/110",
  "#size=2x4&goal=0oak/camp&board=oak0/camp",
  "#size=3x3&goal=fringe&board=867/254/301",
  // Its first two rows are a 2x6.
  "#size=3x6&board=2,1,3,4,5,6/7,8,9,10,11,0/12,13,14,15,16,17",
  "#size=3x3&board=123/405/786",
]);

/** Earlier releases wrote no size, and the goal last. */
const goalLast = (fragment) =>
  fragment.replace(/size=\w+&/, "").replace(/#(goal=[^&]*)&(.*)/, "#$2&$1");

/** For each text, put in the address or pasted: the link on offer then, and any fault. */
async function open(page, way, texts) {
  await silenceWorkers(page);
  const run = ([way, texts]) => {
    const byId = (id) => document.getElementById(id);
    // Only the test changes the address.
    history.pushState = history.replaceState = () => {};
    return texts.map((text) => {
      if (way === "pasted") {
        byId("paste").value = text;
        byId("paste-form").requestSubmit();
      } else {
        History.prototype.replaceState.call(history, null, "", text);
        dispatchEvent(new PopStateEvent("popstate"));
      }
      const fault =
        byId("paste-error").textContent || document.querySelector("#note.error")?.textContent;
      return [byId("link").value, fault ?? ""];
    });
  };
  return page.evaluate(run, [way, texts]);
}

for (const way of ["opened", "pasted"]) {
  playing(`a link that ends a sentence is ${way} as it was copied`, "", async (page) => {
    const rarer = ["", "&utm_source=x", ").", "!", "?", "”", "**", "…", ". 31 moves!"];
    for (const [index, fragment] of FRAGMENTS.entries()) {
      const ends = [".", ")", ",", "?fbclid=IwAR0_a-b", " 31 moves!", rarer[index % rarer.length]];
      const texts = [...new Set([fragment, goalLast(fragment)])].flatMap((link) =>
        ends.map((end) => (way === "pasted" ? `Try (${PAGE}${link}${end}` : link + end)),
      );
      const expected = texts.map(() => [PAGE + fragment, ""]);
      assert.deepEqual(await open(page, way, texts), expected);
    }
  });
}

playing("a link that is cut short anywhere says so", "", async (page) => {
  const isChosen = (fragment) => fragment.length > 25 && fragment.length < 100;
  const cuts = FRAGMENTS.filter(isChosen).flatMap((fragment) =>
    Array.from({ length: fragment.length - 2 }, (_, end) => fragment.slice(0, end + 2)),
  );
  const results = await open(page, "opened", cuts);
  const unnoticed = cuts.filter((_, at) => !/^The link seems to be cut short/.test(results[at][1]));
  assert.deepEqual(unnoticed, []);
});

playing("an old link that is cut after a row says so", "", async (page) => {
  const cuts = ["#board=123/405/", "#board=123/405/.", "#board=1,2,3,4,5,6/7,8,9,10,11,0/"];
  for (const [, fault] of await open(page, "opened", cuts))
    assert.match(fault, /^The link seems to be cut short/);
});

playing("a mistyped link is not called cut short, and a blank may be a dot", "", async (page) => {
  const boards = ["867/254/309", "867/254/306", "867/2544/301", "867/254/31."];
  const results = await open(
    page,
    "opened",
    boards.map((board) => `#board=${board}`),
  );
  for (const [, fault] of results.slice(0, -1)) assert.match(fault, /^The link's board is wrong/);
  assert.deepEqual(results.at(-1), [`${PAGE}#size=3x3&board=867/254/310`, ""]);
});

playing(
  "a board that is too large for the page is refused by its size",
  "",
  async (page, shows) => {
    const board = generate({ puzzle: "11x3" })[0].replaceAll(" ", ",");
    await paste(page, board);
    await shows("paste-error", "Its size is 11x3, and the page plays up to 10");
    await page.goto(`${PAGE}#goal=${board}&board=${board}`);
    await shows("note", "the page plays up to 10");
  },
);
