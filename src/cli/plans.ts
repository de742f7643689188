import { statSync } from "node:fs";
import { parsePlan } from "../check/plan.js";
import { plural, quote } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import type { Position } from "../maze/grid.js";
import { isStandardInput, readInput } from "./input.js";
import type { MazeRank } from "./mazes.js";

/** Moves, and for a walk that `--json` printed, its start. */
export interface Plan {
  readonly moves: string;
  readonly start?: Position;
}

/** Gives the plan for one maze of the input, or undefined where its result has none. */
export type Plans = (maze: MazeRank, countMazes: () => number) => Plan | undefined;

function isFile(name: string): boolean {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}

function planOfResult(line: string | undefined, number: number): Plan | undefined {
  if (line === undefined) throw new InputError(`the plan file has no result ${number}`);
  let moves: unknown;
  let start: Position | undefined;
  try {
    const result = JSON.parse(line);
    [moves, start] = [result.solution ?? result.moves, result.start];
  } catch {
    throw new InputError(`result ${number} of the plan file is not a line of JSON`);
  }
  if (moves === null) return undefined;
  if (typeof moves !== "string") throw new InputError(`result ${number} of the plan file holds no moves`);
  return { moves: parsePlan(moves), start };
}

/** Whether each line is a whole plan, which may be empty or one move. The contests' output has a word a line. */
function isPlanPerLine(lines: readonly string[], countMazes: () => number): boolean {
  const filled = lines.filter((line) => line.trim());
  if (filled.length < 2 || filled.every((line) => line.trim().length > 1 && parsePlan(line).length === 1))
    return false;
  return lines.length === countMazes();
}

/** A plan a line, or else each empty line ends one. A text with one plan or none gives just that. */
function plansForSeveral(text: string, countMazes: () => number): string[] {
  const lines = text.replace(/\r?\n$/, "").split("\n");
  if (isPlanPerLine(lines, countMazes)) return lines.map(parsePlan);
  const plans = [""];
  let longLines = 0;
  for (const line of lines) {
    const moves = parsePlan(line);
    if (moves.length > 1) longLines++;
    if (line.trim()) plans[plans.length - 1] += moves;
    else plans.push("");
  }
  const filled = plans.filter(Boolean).length;
  // Several lines of several moves, with no empty line among them, are a plan for each maze.
  if (filled === 1 && longLines > 1) return text.trim().split("\n").map(parsePlan);
  return filled > 1 ? plans : [plans.join("")];
}

/** With a plan to spare, nobody can tell which plan was meant for which maze. */
function refuseSpare(plans: number, mazes: number): void {
  if (plans > mazes) throw new InputError(`there are ${plans} plans for ${plural(mazes, "maze")}`);
}

function plansInResults(text: string, isLog: boolean): Plans {
  const results = text.trim().split(/(?<=\})\s*(?=\{)/);
  let mazes: number | undefined;
  return ({ number, isAlone }, countMazes) => {
    if (isLog && isAlone) return planOfResult(results.at(-1), results.length);
    mazes ??= isAlone ? 1 : countMazes();
    refuseSpare(results.length, mazes);
    return planOfResult(results[number - 1], number);
  };
}

/** One plan for every maze or, in a text of several or in what `--json` printed, one for each. */
function plansIn(text: string, isLog: boolean): Plans {
  if (text.trimStart().startsWith("{")) return plansInResults(text, isLog);
  const moves = parsePlan(text);
  let plans: string[] | undefined;
  let mazes: number | undefined;
  return ({ number, isAlone }, countMazes) => {
    if (isAlone) return { moves };
    plans ??= plansForSeveral(text, countMazes);
    if (plans.length === 1) return { moves };
    mazes ??= countMazes();
    refuseSpare(plans.findLastIndex(Boolean) + 1, mazes);
    if (number > plans.length) throw new InputError(`the plan file holds only ${plans.length} plans`);
    return { moves: plans[number - 1] };
  };
}

/**
 * Reads a PLAN argument: the moves themselves, a file of them, or `-` for standard input. In a log of one maze's
 * progress, the last line counts.
 */
export function readPlans(argument: string, isLog = false): Plans {
  if (argument === "-") return plansIn(readInput(), isLog);
  const exists = isFile(argument);
  let typed: Plans;
  try {
    typed = plansIn(argument, isLog);
  } catch (error) {
    if (exists) return plansIn(readInput(argument), isLog);
    if (!(error instanceof InputError) || !/[/\\]|\w\.\w/.test(argument)) throw error;
    throw new InputError(`${quote(argument)} is neither a file nor a plan`);
  }
  if (!exists) return typed;
  throw new InputError(
    `${quote(argument)} is both a plan and a file: write ./${argument} for the file, or add a comma for the plan`,
  );
}

export function checkOneStandardInput(files: readonly string[], plan: string | undefined): void {
  if (plan === "-" && (files.length === 0 || files.some(isStandardInput))) {
    throw new InputError("the maze and the plan cannot both come from standard input");
  }
}

/** The plans of `--from`, if it is given, for the mazes of `files`. */
export function readEarlierPlans(argument: string | undefined, files: readonly string[]): Plans {
  checkOneStandardInput(files, argument);
  return argument === undefined ? () => undefined : readPlans(argument, true);
}
