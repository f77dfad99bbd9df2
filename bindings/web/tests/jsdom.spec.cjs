// Run by Jest against the packed module. jsdom has no TextEncoder, and its own Uint8Array.

test.each(["puzzlebase", "puzzlebase/quick", "puzzlebase/search"])("%s loads", (entry) => {
  expect(require(entry).distance([8, 6, 7, 2, 5, 4, 3, 0, 1], { goal: "blank-last" })).toBe(31);
});

test("package.json is exported", () => {
  expect(require("puzzlebase/package.json").name).toBe("puzzlebase");
});
