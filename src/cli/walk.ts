import { type Command, Option } from "commander";
import { plural } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import { longestSolver } from "../walk/longest.js";
import type { LongestResult, WalkResult } from "../walk/result.js";
import { stepsSolver } from "../walk/steps.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { wholeNumber } from "./arguments.js";
import { describeMoves } from "./wording.js";

interface WalkOptions extends AnswerOptions {
  readonly steps?: number;
  readonly longest?: boolean;
}

const HELP = `
The runner walks from S to D, and each cell crumbles behind it.

Examples:
  wayout walk maze.txt --steps 14
  wayout walk maze.txt --longest --svg walk.svg
  wayout walk city.map --start 0,0 --door 31,31 --longest --json`;

function stepsHeadline(steps: number, result: WalkResult): string {
  const walk = `walk of exactly ${plural(steps, "move")}`;
  if (result.status === "found") return `Found a ${walk}.`;
  if (result.status === "impossible") return `There is no ${walk}, proven: ${result.reason}.`;
  return `Unknown: no ${walk} was found, and one may exist.`;
}

function longestHeadline(result: LongestResult): string {
  if (result.status === "impossible") return `There is no walk, proven: ${result.reason}.`;
  const bound = `No walk is longer than ${plural(result.upperBound, "move")}.`;
  if (result.status === "unknown") return `Unknown: no walk was found, and one may exist. ${bound}`;
  const walk = `A walk of ${plural(result.moves.length, "move")}`;
  if (result.status === "feasible") return `${walk}, not proven longest. ${bound}`;
  return `${walk}, proven longest. ${result.coversAll ? "It covers" : "No walk covers"} every open cell.`;
}

async function run(files: string[], options: WalkOptions): Promise<void> {
  const { steps, longest } = options;
  if (steps !== undefined) {
    await answerMazes(files, options, {
      solver: stepsSolver,
      jobFor: (grid) => ({ grid, steps }),
      progress: () => `looking for a walk of ${plural(steps, "move")}`,
      headline: (result) => stepsHeadline(steps, result),
      details: ({ moves }) => describeMoves(moves),
      scene: ({ moves }) => ({ question: "walk", moves }),
    });
  } else if (longest) {
    await answerMazes(files, options, {
      solver: longestSolver,
      jobFor: (grid) => ({ grid }),
      progress: ({ moves, upperBound }) => `best ${moves?.length ?? 0} · at most ${upperBound ?? 0}`,
      headline: longestHeadline,
      details: ({ moves }) => describeMoves(moves),
      scene: ({ moves }) => ({ question: "walk", moves }),
    });
  } else throw new InputError("walk needs --steps T or --longest");
}

export function define(command: Command): void {
  command
    .option("--steps <T>", "find a walk of exactly this many moves", wholeNumber)
    .addOption(new Option("--longest", "find the longest walk").conflicts("steps"));
  addAnswerOptions(command, {
    isBlind: false,
    hasPlan: true,
    methods: { ...stepsSolver.methods, ...longestSolver.methods },
  })
    .addHelpText("after", HELP)
    .action(run);
}
