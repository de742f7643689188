import { statSync } from "node:fs";
import { parsePlan } from "../check/plan.js";
import { quote } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { readInput } from "./input.js";

/** Gives the moves to check on the maze with this number, counted from 1. */
export type Plans = (number: number) => string;

function isFile(name: string): boolean {
  try {
    return !statSync(name).isDirectory();
  } catch {
    return false;
  }
}

function planOfResult(line: string | undefined, number: number): string {
  if (line === undefined) throw new InputError(`the plan file has no line ${number}`);
  let moves: unknown;
  try {
    ({ moves } = JSON.parse(line));
  } catch {
    throw new InputError(`result ${number} of the plan file is not a line of JSON`);
  }
  if (typeof moves !== "string") throw new InputError(`result ${number} of the plan file holds no moves`);
  return parsePlan(moves);
}

/** One plan for every maze or, from what `--json` printed, one for each. */
function plansIn(text: string): Plans {
  if (text.trimStart().startsWith("{")) {
    const results = text.trim().split(/(?<=\})\s*(?=\{)/);
    return (number) => planOfResult(results[number - 1], number);
  }
  const moves = parsePlan(text);
  return () => moves;
}

/** Reads a PLAN argument: the moves themselves, a file of them, or `-` for standard input. */
export function readPlans(argument: string): Plans {
  if (argument === "-") return plansIn(readInput());
  const exists = isFile(argument);
  let typed: Plans;
  try {
    typed = plansIn(argument);
  } catch (error) {
    if (exists) return plansIn(readInput(argument));
    if (!(error instanceof InputError) || !/[/\\]|\w\.\w/.test(argument)) throw error;
    throw new InputError(`${quote(argument)} is neither a file nor a plan`);
  }
  if (!exists) return typed;
  throw new InputError(
    `${quote(argument)} is both a plan and a file: write ./${argument} for the file, or add a comma for the plan`,
  );
}
