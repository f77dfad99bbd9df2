// Share links, such as #goal=spiral&board=283/104/765. They must open in every later release.

import { goalBoard, parse } from "../module/puzzlebase.js";
import { Game, NAMED_GOALS, USUAL_GOAL, attempt, boardOfGoal, playable } from "./game.js";
import { isUnfinished, readField } from "./link-ends.js";

const FIELDS = ["board", "goal"];
/** Far more than any good link has. */
const MOST_CHARACTERS = 10_000;
const MOST_QUOTED = 40;

/** @typedef {{ text?: string, fault?: string }} Field Its text, if it is given once. */

/**
 * The address of the game's position. Commas stand for spaces, which end a link in a message. The
 * goal goes first, so that a link which is cut short does not open with another.
 * @param {Game} game
 */
export function linkTo(game) {
  const hasGoal = game.goalBoard !== null && game.goal !== USUAL_GOAL;
  const fragment = `${hasGoal ? `goal=${game.goal}&` : ""}board=${game.board}`;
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
  const lastName = mended.endsWith("&") ? "" : (fields.at(-1)?.[0].toLowerCase() ?? "");

  const given = findGoal(values("goal"), strays, !lastName);
  // A good goal gives a flat list its shape, and tells the size where there is no board.
  const goalSize = readField(given.text ?? "", (text) => playable(parse(text).puzzle)).value;
  const start = readBoard(values("board"), goalSize);
  const puzzle = start.value?.puzzle ?? goalSize ?? "3x3";
  /** @type {Field} */
  const goal =
    given.text === undefined ? given : readField(given.text, (text) => boardOfGoal(text, puzzle));

  const faults = [
    seemsCutShort(lastName, start, goal) && "The link seems to be cut short.",
    start.fault && `The link's board is wrong: ${start.fault}.`,
    goal.fault && `The link's goal is wrong: ${goal.fault}.`,
    !goal.fault && strays.length && `The link's ${quote(strays[0].join("="))} means nothing here.`,
    mended !== fragment && "The link was garbled on its way, but could be read.",
  ];
  // The ring has only one goal.
  const unknownGoal = puzzle === "ring" ? USUAL_GOAL : null;
  return new Game(
    puzzle,
    goal.fault ? unknownGoal : (goal.text ?? USUAL_GOAL),
    start.value ? [start.value.board] : [],
    faults.filter(Boolean).slice(0, 2).join(" "),
    fragment,
  );
}

/**
 * @param {string} lastName Of the field that ends the link. It is empty after a final "&".
 * @param {Field} start
 * @param {Field} goal
 */
function seemsCutShort(lastName, start, goal) {
  /** @param {Field} field */
  const isCut = ({ text, fault }) => !!fault && text !== undefined && isUnfinished(text);
  if (lastName === "board") return isCut(start);
  if (lastName === "goal") return start.text === undefined || isCut(goal);
  return !!(start.fault || goal.fault) && FIELDS.some((name) => name.startsWith(lastName));
}

/**
 * @param {string[]} texts
 * @param {[string, string][]} strays The fields with other names.
 * @param {boolean} endsInAmpersand
 * @returns {Field}
 */
function findGoal(texts, strays, endsInAmpersand) {
  if (new Set(texts).size > 1) return { fault: "it is given twice" };
  if (texts.length) return { text: texts[0] };
  if (endsInAmpersand) return { fault: 'nothing follows the "&"' };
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
 * @param {string | undefined} puzzle It shapes a flat list that fits it.
 * @returns {Field & { value?: ReturnType<typeof parse> }}
 */
function readBoard(texts, puzzle) {
  if (new Set(texts).size !== 1)
    return { fault: `it is ${texts.length ? "given twice" : "missing"}` };
  return readField(texts[0], (text) => {
    const start = parse(text, { puzzle });
    return { ...start, puzzle: playable(start.puzzle) };
  });
}

/** @param {string} text */
function quote(text) {
  return `"${text.replace(/=$/, "").slice(0, MOST_QUOTED)}"`;
}
