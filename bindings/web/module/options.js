// Checks a call's options: a plain object, with known names and values of the right kinds.

import { PuzzleError } from "./error.js";

const MOST_RESULTS = 1_000_000;
const MOST_MOVES = 2 ** 32 - 1;

/** @typedef {[description: string, fits: (value: any) => boolean]} Kind */

/** @type {(least: number, most: number) => (value: any) => boolean} */
const isWhole = (least, most) => (value) =>
  Number.isInteger(value) && value >= least && value <= most;
const isMoveCount = isWhole(0, MOST_MOVES);

/**
 * Unlike `instanceof`, this knows a value from another frame, or from outside a test's sandbox.
 * @param {unknown} value
 */
export const classOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/** @param {any} value */
function isDistance(value) {
  if (Array.isArray(value)) return value.length === 2 && [...value].every(isMoveCount);
  if (classOf(value) === "Set") return value.size > 0 && [...value].every(isMoveCount);
  return isMoveCount(value);
}

/** @param {any} value */
function isSeed(value) {
  if (typeof value === "bigint") return BigInt.asUintN(64, value) === value;
  return isWhole(0, Number.MAX_SAFE_INTEGER)(value);
}

/** @type {Kind} */
const TEXT = ["text", (value) => typeof value === "string"];
/** @type {Kind} */
const FLAG = ["true or false", (value) => typeof value === "boolean"];
/** @type {Kind} */
const COUNT = ["a whole number, at most a million", isWhole(0, MOST_RESULTS)];

/**
 * Every function takes them all, so that one object can serve several.
 * @type {Record<string, Kind>}
 */
const KINDS = {
  goal: ["a name or a board", (value) => ["string", "object"].includes(typeof value)],
  size: TEXT,
  puzzle: TEXT,
  metric: TEXT,
  notation: TEXT,
  table: ["a saved table's bytes", (value) => /^(Uint8Array|ArrayBuffer)$/.test(classOf(value))],
  limit: ["a whole number", (value) => value === Infinity || isWhole(0, Infinity)(value)],
  timeout: ["a number of seconds, 0 or more", (value) => typeof value === "number" && value >= 0],
  onProgress: ["a function", (value) => typeof value === "function"],
  quick: FLAG,
  effort: ["a whole number from 1 to 9", isWhole(1, 9)],
  extract: FLAG,
  distance: ["a number of moves, [least, most], or a Set of numbers", isDistance],
  walk: ["a number of moves", isMoveCount],
  count: COUNT,
  n: COUNT,
  seed: ["a whole number below 2 ** 53, or a bigint below 2 ** 64", isSeed],
  unique: FLAG,
  unsolvable: FLAG,
  exclude: ["a list of boards", (value) => /^(Array|Set)$/.test(classOf(value))],
};

/** @type {(value: unknown) => boolean} */
export const isGiven = (value) => value !== undefined && value !== null;

/** @param {unknown} value */
function isPlain(value) {
  if (typeof value !== "object" || !value) return false;
  return !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
}

/**
 * The options that are given. One that is null or undefined is not.
 * @param {unknown} options
 * @param {unknown[]} [rest] The arguments after them, which would otherwise be lost in silence.
 * @returns {Record<string, any>}
 */
export function checked(options = {}, rest = []) {
  if (!isPlain(options)) {
    throw new PuzzleError('options are a plain object, such as { goal: "spiral" } or { count: 5 }');
  }
  if (rest.length) throw new PuzzleError("all options go in one object, which comes last");
  /** @type {Record<string, any>} */
  const given = {};
  for (const [name, value] of Object.entries(Object(options))) {
    if (!Object.hasOwn(KINDS, name)) throw unknownOption(name);
    if (!isGiven(value)) continue;
    const [description, fits] = KINDS[name];
    if (!fits(value)) throw new PuzzleError(`${name} must be ${description}`);
    given[name] = value;
  }
  if ("n" in given && "count" in given && given.n !== given.count) {
    throw new PuzzleError("n and count are the same option, but their values differ");
  }
  return given;
}

/** @param {string} name */
function unknownOption(name) {
  const names = Object.keys(KINDS).join(", ");
  const advice = name === "search" ? 'import "puzzlebase/search"' : `use ${names}`;
  return new PuzzleError(`"${name}" is not an option: ${advice}`);
}
