// Finds a call's options among its arguments, and refuses those that would be misread.

import { PuzzleError } from "./error.js";

/** Every function takes them all, so that one object can serve several. */
const OPTIONS = [
  ...["goal", "size", "puzzle", "notation", "limit", "timeout", "onProgress", "quick", "effort"],
  ...["extract", "distance", "walk", "count", "n", "seed", "unique", "unsolvable", "exclude"],
];
/** A greater number is a board written as its digits, and no loop's index. */
const MOST_INDEX = 10_000_000;

/** @type {Record<string, [string, (value: unknown) => boolean]>} */
const KINDS = {
  timeout: ["a number of seconds, 0 or more", (value) => typeof value === "number" && value >= 0],
  onProgress: ["a function", (value) => typeof value === "function"],
  quick: ["true or false", (value) => typeof value === "boolean"],
  extract: ["true or false", (value) => typeof value === "boolean"],
  effort: ["a whole number from 1 to 9", (value) => /^[1-9]$/.test(String(value))],
  walk: ["a number of moves", (value) => typeof value === "number"],
};

/** @param {unknown} value */
export const isGiven = (value) => value !== undefined && value !== null;

/** @param {unknown} value */
const isIndex = (value) =>
  Number.isInteger(value) && Number(value) >= 0 && Number(value) < MOST_INDEX;

/** @param {unknown} value */
function isPlain(value) {
  if (typeof value !== "object" || !value) return false;
  return !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? Object.prototype);
}

/**
 * A function may be a loop's callback, as in `moves.reduce(play, board)` or
 * `Array.from(boards, distance)`. Its arguments then end where the loop's index comes.
 * @param {IArguments | unknown[]} all
 * @param {number} place That of the options.
 * @returns {Record<string, any>}
 */
export function optionsOf(all, place) {
  const index = [...all].findIndex((value, at) => at >= Math.max(place, 1) && isIndex(value));
  const [options, extra] = [...all].slice(place, index < 0 ? undefined : index);
  const isMisplaced = (/** @type {any} */ value) =>
    isPlain(value) && OPTIONS.some((name) => name in value);
  if (index < 0 ? extra !== undefined : [...all].slice(index).some(isMisplaced)) throw misplaced();
  // As from `isSpiral && { goal }`, and from `[1, 2, 3].map(generate)`.
  if (!isGiven(options) || options === false || (index > 0 && isIndex(options))) return {};
  if (Object(options) !== options || Array.isArray(options) || ArrayBuffer.isView(options)) {
    throw new PuzzleError('options are an object, such as { goal: "spiral" } or { count: 5 }');
  }
  if (options instanceof Map) throw new PuzzleError("options are an object, not a Map");
  if (isPlain(options)) checkNames(Object(options), place ? all[0] : undefined);
  return checkedValues(options);
}

/** The index that a loop over `generate` or `solutions` would pass next. */
let nextIndex = 0;

/**
 * The same for the two functions that take an amount. `generate(options, 3)` is a misplaced amount,
 * unless a list follows the 3 or the calls have counted up to it, as those of `Array.from` do.
 * @param {IArguments | unknown[]} all
 * @param {number} place
 */
export function optionsWithAmount(all, place) {
  const last = all[all.length - 1];
  if (all.length > 1 && isIndex(last)) {
    if (last !== 0 && last !== nextIndex) throw misplaced();
    nextIndex = last + 1;
  }
  const options = optionsOf(all, place);
  if (isGiven(options.n) && isGiven(options.count) && options.n !== options.count) {
    throw new PuzzleError("n and count are the same option, but their values differ");
  }
  return options;
}

const misplaced = () => new PuzzleError("all options go in one object, which comes last");

/**
 * A level or a game may serve as the options, with fields of its own. So a name is refused only if
 * it is meant for an option, or if nothing else shows the object to be such a record.
 * @param {Record<string, unknown>} options
 * @param {unknown} board
 */
function checkNames(options, board) {
  const names = Object.keys(options);
  const strays = names.filter((name) => !OPTIONS.includes(name));
  // The result of `parse` is a goal in the wrong place.
  const isRecord =
    String(names) !== "board,puzzle" &&
    (strays.length < names.length || strays.some((name) => board && options[name] === board));
  const isMistake = (/** @type {string} */ name) =>
    name === "search" || OPTIONS.some((option) => !(option in options) && resembles(name, option));
  const refused = isRecord ? strays.find(isMistake) : strays[0];
  if (refused === undefined) return;
  const advice = refused === "search" ? 'import "puzzlebase/search"' : `use ${OPTIONS.join(", ")}`;
  throw new PuzzleError(`"${refused}" is not an option: ${advice}`);
}

/**
 * Whether the name is the option's letters in another order or case, perhaps without one.
 * @param {string} name
 * @param {string} option
 */
function resembles(name, option) {
  if (option === "goal" && /goal|^target$/i.test(name)) return true;
  const [letters, wanted] = [name, option].map((word) =>
    [...word.toLowerCase().replaceAll("_", "")].sort().join(""),
  );
  const without = (/** @type {string} */ letter) => wanted.replace(letter, "");
  return letters === wanted || (wanted.length > 5 && [...wanted].map(without).includes(letters));
}

/**
 * An instance of a class may have a field or a method of its own by an option's name.
 * @param {Record<string, any>} options
 */
function checkedValues(options) {
  /** @type {Record<string, any>} */
  const checked = {};
  for (const name of OPTIONS) checked[name] = options[name];
  for (const [name, [kind, fits]] of Object.entries(KINDS)) {
    if (isGiven(checked[name]) && fits(checked[name])) continue;
    if (isGiven(checked[name]) && isPlain(options))
      throw new PuzzleError(`${name} must be ${kind}`);
    checked[name] = undefined;
  }
  return checked;
}
