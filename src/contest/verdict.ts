import { checkEscape } from "../check/blind.js";
import { quote } from "../formats/faults.js";
import { MOVE_LETTERS, MOVE_WORDS } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import type { ContestCase, ContestFormat } from "./formats.js";

export type Cause =
  | "not-shortest"
  | "not-first"
  | "start-left-inside"
  | "missed-walk"
  | "false-walk"
  | "format"
  | "crash"
  | "time"
  /** The output is right and the expected answer is not, which only an answer file can bring about. */
  | "beats-answer";

/** Why an output is not accepted. */
export interface Fault {
  readonly cause: Cause;
  readonly message: string;
  /** The first case that is wrong, counted from 0, where one can be named. */
  readonly index?: number;
  /** The plan that the output gives for it. */
  readonly moves?: string;
}

/** A case's plan or walk as letters, or null for "NO". A walk that an output only claims is "". */
export type Answer = string | null;

/** Compares an output with the expected answers. Spaces and the kind of line end do not matter. */
export function findFault(
  format: ContestFormat,
  cases: readonly ContestCase[],
  expected: readonly Answer[],
  output: string,
): Fault | undefined {
  const actual = readOutput(format, cases.length, output);
  if (!Array.isArray(actual)) return actual;
  const fault = compare(format, cases, expected, actual);
  if (fault && format.question === "escape" && !compare(format, cases, expected, recut(actual, expected))) {
    return formatFault(
      "the moves are right, but there must be one empty line between cases, even around an empty plan",
    );
  }
  if (actual.length < cases.length && (fault?.index ?? -1) >= actual.length) {
    return formatFault(`the output ends before case ${actual.length + 1}`);
  }
  return fault;
}

/** The answers in an output, as far as it goes. */
export function readOutput(format: ContestFormat, caseCount: number, output: string): Answer[] | Fault {
  const isWalk = format.question === "walk";
  const answers: Answer[] = isWalk ? [] : [""];
  const lines = output.trimEnd().split(/\r*\n|\r/);
  for (const [index, line] of lines.entries()) {
    const words = line.match(/\S+/g) ?? [];
    if (!isWalk && words.length === 0 && lines.length > 1) answers.push("");
    for (const word of words) {
      const meaning = (isWalk ? ["YES", "NO"] : MOVE_WORDS).indexOf(word);
      if (meaning < 0) {
        const allowed = isWalk ? "YES or NO" : "east, north, south or west";
        return formatFault(`line ${index + 1} has ${quote(word)}, but must have ${allowed}`);
      }
      if (isWalk) answers.push(meaning === 0 ? "" : null);
      else answers[answers.length - 1] += MOVE_LETTERS[meaning];
    }
  }
  if (isWalk && answers.length !== caseCount) {
    return formatFault(`the number of answers is ${answers.length}, but the number of cases is ${caseCount}`);
  }
  return answers;
}

/** What a judge that compares bytes holds against right answers: spaces, and empty lines at the end. */
export function findLayoutFault(format: ContestFormat, expected: string, output: string): Fault | undefined {
  const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/));
  const [wanted, found] = [linesOf(expected), linesOf(output)];
  const stray = found.findIndex((line) => /\s/.test(line));
  if (stray >= 0)
    return formatFault(`line ${stray + 1} has a space, but must have one word and nothing else`);
  if (found.length === wanted.length) return undefined;
  const rule =
    format.question === "walk"
      ? "there must be one line for each case, and no empty line"
      : "there must be one empty line between cases, even around an empty plan, and none after the last";
  return formatFault(`the answers are right, but ${rule}`);
}

function compare(
  format: ContestFormat,
  cases: readonly ContestCase[],
  expected: readonly Answer[],
  actual: readonly Answer[],
): Fault | undefined {
  for (const [index, contestCase] of cases.entries()) {
    const fault =
      format.question === "walk"
        ? compareWalks(contestCase, expected[index], actual[index])
        : comparePlans(format, contestCase, expected[index] ?? "", actual[index] ?? "");
    if (fault) return { ...fault, index, message: `case ${index + 1}: ${fault.message}` };
  }
  const goesOn = actual.slice(cases.length).some(Boolean);
  return goesOn ? formatFault("the output goes on after the last case") : undefined;
}

function compareWalks({ steps }: ContestCase, expected: Answer, actual: Answer): Fault | undefined {
  if ((expected === null) === (actual === null)) return undefined;
  return actual === null
    ? { cause: "missed-walk", message: `the output is NO, but it missed a walk of length ${steps}` }
    : { cause: "false-walk", message: `the output is YES, but there is no walk of length ${steps}` };
}

function comparePlans(
  format: ContestFormat,
  { grid }: ContestCase,
  expected: string,
  moves: string,
): Fault | undefined {
  if (moves === expected) return undefined;
  const replay = checkEscape(Maze.fromGrid(grid), moves);
  if (!replay.valid)
    return { cause: "start-left-inside", moves, message: `a start is left inside: ${replay.reason}` };
  if (moves.length > expected.length) {
    const message = `the plan works but is not shortest: its length is ${moves.length}, and ${expected.length} will do`;
    return { cause: "not-shortest", moves, message };
  }
  if (moves.length === expected.length && format.anyShortest) return undefined;
  if (moves.length < expected.length || moves < expected) {
    return {
      cause: "beats-answer",
      moves,
      message: "the plan works, and is better than the expected answer",
    };
  }
  const step = [...moves].findIndex((move, i) => move !== expected[i]);
  const [given, first] = [moves, expected].map((plan) => MOVE_WORDS[MOVE_LETTERS.indexOf(plan[step])]);
  const message = `the plan is shortest but not first in dictionary order: move ${step + 1} is ${given}, and can be ${first}`;
  return { cause: "not-first", moves, message };
}

/** All the moves of an output, cut where the expected plans end. */
function recut(actual: readonly Answer[], expected: readonly Answer[]): string[] {
  const moves = actual.join("");
  let end = 0;
  const plans = expected.map((plan) => {
    const start = end;
    end += plan?.length ?? 0;
    return moves.slice(start, end);
  });
  return [...plans, moves.slice(end)];
}

function formatFault(message: string): Fault {
  return { cause: "format", message: `wrong format: ${message}` };
}
