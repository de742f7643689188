import { type Command, Option } from "commander";
import { drawHistogram } from "../draw/histogram.js";
import { plural } from "../formats/faults.js";
import { countSolver } from "../walk/count.js";
import type { CountResult } from "../walk/result.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { wholeNumber } from "./arguments.js";

interface CountOptions extends AnswerOptions {
  readonly steps?: number;
  readonly byLength?: boolean;
}

const HELP = `
A walk goes from S to D, and each cell crumbles behind it. Counts are exact at
any size, so JSON holds them as decimal strings.

Examples:
  wayout count maze.txt
  wayout count maze.txt --steps 14   is the solution unique?
  wayout count maze.txt --by-length`;

function headline(result: CountResult, steps: number | undefined): string {
  if (result.status === "unknown") return `Unknown: ${result.reason ?? "the count was not finished"}.`;
  const walks = result.total === 1n ? "is exactly 1 walk" : `are exactly ${result.total} walks`;
  return `There ${walks}${steps === undefined ? "" : ` of ${plural(steps, "move")}`}.`;
}

function toJson(result: CountResult): object {
  if (result.status === "unknown") return result;
  const counts =
    result.byLength && Object.entries(result.byLength).map(([length, count]) => [length, String(count)]);
  return { ...result, total: String(result.total), byLength: counts && Object.fromEntries(counts) };
}

function run(files: string[], options: CountOptions): Promise<void> {
  const { steps, byLength } = options;
  return answerMazes(files, options, {
    solver: countSolver,
    jobFor: (grid) => ({ grid, steps, byLength }),
    progress: () => "counting",
    headline: (result) => headline(result, steps),
    details: (result, screen) =>
      result.status === "complete" && result.byLength
        ? drawHistogram(result.byLength, screen).trimEnd()
        : undefined,
    toJson,
  });
}

export function define(command: Command): void {
  command
    .option("--steps <T>", "count only the walks of exactly this many moves", wholeNumber)
    .addOption(
      new Option("--by-length", "count the walks of each length, and draw a histogram").conflicts("steps"),
    );
  addAnswerOptions(command, { isBlind: false, hasPlan: false, methods: countSolver.methods })
    .addHelpText("after", HELP)
    .action(run);
}
