// Share links, such as #board=283/104/765&goal=spiral. They must open in every later release.

import { PuzzleError, goalBoard, parse } from "../module/puzzlebase.js";
import { Game, NAMED_GOALS, USUAL_GOAL } from "./game.js";

const FIELDS = ["board", "goal"];
/** Far more than any good link has. */
const MOST_CHARACTERS = 10_000;
const MOST_QUOTED = 40;

/**
 * The address of the game's position. Commas stand for spaces, which end a link in a message.
 * @param {Game} game
 */
export function linkTo(game) {
  const hasGoal = game.goalBoard !== null && game.goal !== USUAL_GOAL;
  const fragment = `board=${game.board}${hasGoal ? `&goal=${game.goal}` : ""}`;
  return new URL(`#${fragment.replaceAll(" ", ",")}`, location.href).href;
}

/**
 * The good parts of a link. The game's fault says what is wrong with the rest.
 * @param {string} fragment Without its "#".
 */
export function gameOfLink(fragment) {
  if (fragment.length > MOST_CHARACTERS) {
    return new Game("3x3", USUAL_GOAL, [], "The link is too long.", fragment);
  }
  // Mail and chat programs escape a link once too often, or spoil its "&".
  const mended = fragment
    .replace(/(board|goal)%3D/gi, "$1=")
    .replace(/(?:[&;?#]|%26|%3B|%20|\s|amp)+(board|goal)=/gi, "&$1=");
  const fields = [...new URLSearchParams(mended)];
  /** @param {string} wanted */
  const values = (wanted) =>
    fields.filter(([name]) => name.toLowerCase() === wanted).map(([, value]) => value);
  const strays = fields.filter(([name]) => !FIELDS.includes(name.toLowerCase()));

  const goal = readGoal(values("goal"), strays, mended.endsWith("&"));
  const start = readBoard(values("board"), goal.value);
  const puzzle =
    start.value?.puzzle ?? attempt(() => parse(goal.value ?? "")).value?.puzzle ?? "3x3";
  const { fault: misfit } = attempt(() => goalBoard({ puzzle, goal: goal.value }));
  const goalFault = goal.fault ?? misfit;

  const faults = [
    start.fault && `The link's board is wrong: ${start.fault}.`,
    goalFault && `The link's goal is wrong: ${goalFault}.`,
    !goalFault && strays.length && `The link's ${quote(strays[0].join("="))} means nothing here.`,
    mended !== fragment && "The link was garbled on its way, but could be read.",
  ];
  // The ring has only one goal.
  const unknownGoal = puzzle === "ring" ? USUAL_GOAL : null;
  return new Game(
    puzzle,
    goalFault ? unknownGoal : (goal.value ?? USUAL_GOAL),
    start.value ? [start.value.board] : [],
    faults.filter(Boolean).slice(0, 2).join(" "),
    fragment,
  );
}

/**
 * @param {string[]} texts
 * @param {[string, string][]} strays The fields with other names.
 * @param {boolean} isCutShort
 * @returns {{ value?: string, fault?: string }}
 */
function readGoal(texts, strays, isCutShort) {
  if (new Set(texts).size > 1) return { fault: "it is given twice" };
  if (texts.length) return { value: texts[0] };
  if (isCutShort) return { fault: 'nothing follows the "&"' };
  // A name that was cut short or misspelled must not stand for the usual goal.
  const damaged = strays.find(
    ([name, value]) =>
      "goal".startsWith(name.replace(/^amp;?/, "")) ||
      /goal/i.test(name) ||
      NAMED_GOALS.includes(name) ||
      attempt(() => goalBoard({ goal: value })).value ||
      attempt(() => parse(value)).value,
  );
  return damaged ? { fault: `${quote(damaged.join("="))} is not goal= and a goal` } : {};
}

/**
 * @param {string[]} texts
 * @param {string | undefined} goal A good one gives a flat list its shape.
 */
function readBoard(texts, goal) {
  if (new Set(texts).size !== 1)
    return { fault: `it is ${texts.length ? "given twice" : "missing"}` };
  const shaped = attempt(() => parse(texts[0], { goal }));
  return shaped.value ? shaped : attempt(() => parse(texts[0]));
}

/**
 * @template T
 * @param {() => T} read
 * @returns {{ value?: T, fault?: string }}
 */
export function attempt(read) {
  try {
    return { value: read() };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { fault: error.reason };
  }
}

/** @param {string} text */
function quote(text) {
  return `"${text.replace(/=$/, "").slice(0, MOST_QUOTED)}"`;
}
