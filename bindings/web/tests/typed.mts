// Compiled against the packed module, as a program without the DOM library or Node's types.

import { type Grade, PuzzleError, check, distance, play } from "puzzlebase";
import { type Stage, guide } from "puzzlebase/quick";
import { Plan, bounds, generate, solve } from "puzzlebase/search";

export const answers: [number | null, string[] | null] = [distance([1]), solve("", { timeout: 1 })];
export const par: number | undefined = bounds(generate({ walk: 9 })[0], { effort: 3 })?.atMost;
export const next: string | null = new Plan("", { goal: "spiral" }).hint();
export const isSolved: boolean = check("", "", { quick: true }).verdict === "solved";
export const grade: Grade = check("", "", { extract: true });
export const end: string | null = play("", [1, "u"]);
export const proven: number | null = new PuzzleError().lowerBound;
export const stages: Stage[] | undefined = guide("", { metric: "multi" })?.stages;
