import { type Command, Option } from "commander";
import { drawHistogram } from "../draw/histogram.js";
import { plural } from "../formats/faults.js";
import { type CountOptions, countJob } from "../library/jobs.js";
import { type CountJob, countSolver } from "../walk/count.js";
import type { CountResult } from "../walk/result.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { wholeNumber } from "./arguments.js";
import { addAfter, addWalkRules, walkRulesOf, walkScenes } from "./rules.js";
import { givenAfter, walkNoun } from "./wording.js";

const HELP = `
A walk goes from an S to a D, and each cell crumbles behind it. Counts are exact
at any size, so JSON holds them as decimal strings.

Examples:
  wayout count maze.txt
  wayout count maze.txt --steps 14             is the solution unique?
  wayout count level.txt --cover --free-end    and this one?
  wayout count maze.txt --max-steps 30 --by-length`;

function outcome(result: CountResult, options: CountOptions): string {
  if (result.status === "unknown") return `Unknown: ${result.reason ?? "the count was not finished"}.`;
  const { steps, maxSteps } = options;
  const noun = walkNoun(options);
  const walks = result.total === 1n ? `is exactly 1 ${noun}` : `are exactly ${result.total} ${noun}s`;
  if (maxSteps !== undefined) return `There ${walks} of at most ${plural(maxSteps, "move")}.`;
  return `There ${walks}${steps === undefined ? "" : ` of ${plural(steps, "move")}`}.`;
}

function toJson(result: CountResult): object {
  if (result.status === "unknown") return result;
  const counts =
    result.byLength && Object.entries(result.byLength).map(([length, count]) => [length, String(count)]);
  return { ...result, total: String(result.total), byLength: counts && Object.fromEntries(counts) };
}

function run(files: string[], options: AnswerOptions & CountOptions): Promise<void> {
  const { steps, maxSteps, byLength } = options;
  return answerMazes<CountJob, CountResult>(files, options, {
    solver: countSolver,
    jobFor: ([maze]) => countJob(maze, { ...walkRulesOf(options), steps, maxSteps, byLength }),
    progress: () => "counting",
    headline: (result, job) => givenAfter(job, outcome(result, options)),
    details: (result, screen) =>
      result.status === "complete" && result.byLength
        ? drawHistogram(result.byLength, screen).trimEnd()
        : undefined,
    scenes: walkScenes,
    toJson,
  });
}

export function define(command: Command): void {
  command
    .option("--steps <T>", "count only the walks of exactly this many moves", wholeNumber)
    .addOption(
      new Option("--max-steps <L>", "count only the walks of at most this many moves")
        .argParser(wholeNumber)
        .conflicts("steps"),
    )
    .addOption(
      new Option("--by-length", "count the walks of each length, and draw a histogram").conflicts("steps"),
    );
  addAnswerOptions(addAfter(addWalkRules(command)), {
    isBlind: false,
    hasPlan: false,
    methods: countSolver.methods,
  })
    .addHelpText("after", HELP)
    .action(run);
}
