// Share links, such as #size=3x3&goal=spiral&board=283/104/765. They must open in every later release.

import { PuzzleError, goalBoard, parse } from "../module/puzzlebase.js";
import { BLANK, cellsOf, hasLabels, shapeOf } from "./cells.js";
import { Game, NAMED_GOALS, USUAL_GOAL, attempt, playable } from "./game.js";
import { MOST_DIGITS, isUnfinished, lacksCells, readField } from "./link-ends.js";

const FIELDS = ["size", "goal", "metric", "board"];
/** For a regular expression. */
export const FIELD_NAMES = FIELDS.join("|");
/** What sites add to a link that is clicked. */
const TRACKERS = /clid$|^utm_|^mc_|^igsh|^(si|ref|ref_src|mibextid)$/i;
/** @type {Map<string, import("./game.js").Metric>} */
const METRICS = new Map([
  ["single", "single"],
  ["stm", "single"],
  ["multi", "multi"],
  ["mtm", "multi"],
]);
/** Far more than any good link has. */
const MOST_CHARACTERS = 10_000;
const MOST_QUOTED = 40;

/** @typedef {{ text?: string, fault?: string }} Field Its text, if it is given once. */

/**
 * The address of the game's position. The board goes last, after its size, so that a link which is
 * cut short never opens as another game. Commas stand for spaces, which end a link in a message, and
 * the blank is never "_", which a message drops from a link's end.
 * @param {Game} game
 */
export function linkTo(game) {
  const fields = [
    game.puzzle !== "ring" && `size=${game.puzzle}`,
    game.goalBoard !== null && game.goal !== USUAL_GOAL && `goal=${game.goal}`,
    game.metric !== "single" && `metric=${game.metric}`,
    `board=${game.board}`,
  ];
  const fragment = fields.filter(Boolean).join("&").replaceAll(" ", ",").replaceAll("_", BLANK);
  return new URL(`#${fragment}`, location.href).href;
}

/**
 * The good parts of a link. The game's fault says what is wrong with the rest.
 * @param {string} fragment Without its "#".
 */
export function gameOfLink(fragment) {
  if (fragment.length > MOST_CHARACTERS) {
    return new Game("3x3", USUAL_GOAL, [], "The link is too long.", fragment);
  }
  const { values, strays, lastName, isGarbled } = fieldsOf(fragment);
  const size = readOnce(values("size"), readSize);
  const metric = readOnce(values("metric"), readMetric);
  const given = findGoal(values("goal"), strays, !lastName);
  // A good goal gives a flat list its shape, tells the size where there is no board, and names any
  // letters or equal tiles.
  const own = readField(given.text ?? "", (text) => readOwnGoal(text, size.value)).value;
  const labelled = own && hasLabels(own.goal) ? own.goal : undefined;
  const rules = size.value ? { size: size.value } : { puzzle: own?.puzzle };
  const start = readOnce(values("board"), (text) => readBoard(text, { ...rules, goal: labelled }));
  if (!values("board").length) start.fault = "it is missing";
  const boards = start.value ? [start.value.board] : [];
  const puzzle = start.value?.puzzle ?? size.value ?? own?.puzzle ?? "3x3";
  /** @type {Field} */
  const goal =
    given.text === undefined
      ? given
      : readField(given.text, (text) => new Game(puzzle, text, boards));

  const faults = [
    seemsCutShort(lastName, start, goal, size.value) && "The link seems to be cut short.",
    start.fault && `The link's board is wrong: ${start.fault}.`,
    goal.fault && `The link's goal is wrong: ${goal.fault}.`,
    size.fault && `The link's size is wrong: ${size.fault}.`,
    metric.fault && `The link's metric is wrong: ${metric.fault}.`,
    !goal.fault && strays.length && `The link's ${quote(strays[0].join("="))} means nothing here.`,
    isGarbled && "The link was garbled on its way, but could be read.",
  ];
  // The ring has only one goal.
  const unknownGoal = puzzle === "ring" ? USUAL_GOAL : null;
  return new Game(
    puzzle,
    goal.fault ? unknownGoal : (goal.text ?? USUAL_GOAL),
    boards,
    faults.filter(Boolean).slice(0, 2).join(" "),
    fragment,
    metric.value,
  );
}

/**
 * The last field's name is empty after a final "&". Strays are the fields with unknown names.
 * @param {string} fragment
 */
function fieldsOf(fragment) {
  // Mail and chat programs escape a link once too often, or spoil its "&". Only one "?" is taken
  // for that, since a goal may end in several.
  const joint = String.raw`[&;#]|%26|%3B|%20|\s`;
  const mended = fragment
    .replace(new RegExp(`(${FIELD_NAMES})%3D`, "gi"), "$1=")
    .replace(new RegExp(`(?:(?:${joint})(?:${joint}|amp)*|[?])(${FIELD_NAMES})=`, "gi"), "&$1=");
  // A site that adds its own fields begins them with "?", even after the "#".
  const all = [...new URLSearchParams(mended.replace(/\?(?=[a-z]\w*=)/gi, "&"))];
  const fields = all.filter(([name]) => !TRACKERS.test(name));
  return {
    /** @param {string} wanted */
    values: (wanted) =>
      fields.filter(([name]) => name.toLowerCase() === wanted).map(([, value]) => value),
    strays: fields.filter(([name]) => !FIELDS.includes(name.toLowerCase())),
    lastName: mended.endsWith("&") ? "" : (fields.at(-1)?.[0].toLowerCase() ?? ""),
    isGarbled: mended !== fragment,
  };
}

/**
 * @param {string} lastName
 * @param {Field} start
 * @param {Field} goal
 * @param {string | undefined} size
 */
function seemsCutShort(lastName, start, goal, size) {
  /** @param {Field} field */
  const isCut = ({ text, fault }) =>
    !!fault && text !== undefined && (isUnfinished(text) || (!!size && lacksCells(text, size)));
  if (lastName === "board") return isCut(start);
  if (FIELDS.includes(lastName))
    return start.text === undefined || (lastName === "goal" && isCut(goal));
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
 * @template T
 * @param {string[]} texts All that the link gives for one field.
 * @param {(text: string) => T} read
 * @returns {Field & { value?: T }}
 */
function readOnce(texts, read) {
  if (new Set(texts).size > 1) return { fault: "it is given twice" };
  return texts.length ? readField(texts[0], read) : {};
}

/** @param {string} text */
function readSize(text) {
  if (/^(ring|([2-9]|[1-9]\d)x([2-9]|[1-9]\d))$/.test(text)) return playable(text);
  throw new PuzzleError(`${quote(text)} is not a size such as 3x3`);
}

/** @param {string} text */
function readMetric(text) {
  const metric = METRICS.get(text.toLowerCase());
  if (metric) return metric;
  throw new PuzzleError(`${quote(text)} is neither single nor multi`);
}

/**
 * A goal that is spelled out, and its size. A name has neither.
 * @param {string} text
 * @param {string | undefined} size
 */
function readOwnGoal(text, size) {
  const goal = NAMED_GOALS.includes(text) ? null : goalBoard({ size, goal: text });
  if (!goal) return undefined;
  const rows = goal.split("/").length;
  return { goal, puzzle: playable(`${rows}x${cellsOf(goal).length / rows}`) };
}

/**
 * @param {string} text
 * @param {import("../module/puzzlebase.js").PuzzleOptions} rules
 */
function readBoard(text, rules) {
  const { board, puzzle } = parse(text, rules);
  // Links of formats 1 to 3 have no size, so the rows before a cut may make a smaller puzzle.
  const [rows, columns] = shapeOf(puzzle);
  const hasRoomForRow = text.includes(",") || (rows + 1) * columns <= MOST_DIGITS;
  if (text.endsWith("/") && !rules.size && hasRoomForRow) throw new PuzzleError("a row is missing");
  return { board, puzzle: playable(puzzle) };
}

/** @param {string} text */
function quote(text) {
  return `"${text.replace(/=$/, "").slice(0, MOST_QUOTED)}"`;
}
