import { type Command, Option } from "commander";
import { plural } from "../formats/faults.js";
import { longestJob, stepsJob } from "../library/jobs.js";
import { InputError } from "../maze/errors.js";
import { cellsWith, START } from "../maze/grid.js";
import type { WalkRules } from "../maze/rules.js";
import { floorOf, type Route } from "../maze/walk-graph.js";
import { longestSolver } from "../walk/questions/longest.js";
import { stepsSolver } from "../walk/questions/steps.js";
import type { LongestResult, StepsJob, WalkJob, WalkResult } from "../walk/result.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { wholeNumber } from "./arguments.js";
import { readEarlierPlans } from "./plans.js";
import { addAfter, addWalkRules, stepsOf, walkRulesOf, walkScenes } from "./rules.js";
import { describeMoves, fromStart, givenAfter, walkNoun } from "./wording.js";

interface WalkOptions extends AnswerOptions, WalkRules {
  readonly steps?: number;
  readonly longest?: boolean;
  readonly from?: string;
}

const HELP = `
The runner walks from an S to a D, and each cell crumbles behind it.

Examples:
  wayout walk maze.txt --steps 14
  wayout walk maze.txt --longest --svg walk.svg
  wayout walk level.txt --cover --free-end             fill the grid
  wayout walk level.txt --cover --free-end --after EES   can this still be won?
  wayout walk city.map --start 0,0 --door 31,31 --longest --json`;

/** Where a walk begins, if it had a choice. */
function chosenStart({ start }: Route, { grid, freeStart, loop }: WalkJob): string {
  return freeStart || loop || cellsWith(grid, START).length > 1 ? fromStart(start) : "";
}

function stepsOutcome(result: WalkResult, job: StepsJob): string {
  const { steps } = job;
  const walk = walkNoun(job) + (steps === undefined ? "" : ` of exactly ${plural(steps, "move")}`);
  if (result.status === "impossible") {
    // The reasons speak of lengths.
    const length = steps === undefined ? ` (${plural(floorOf(job.grid, job).coverLength, "move")})` : "";
    return `There is no ${walk}${length}, proven: ${result.reason}.`;
  }
  if (result.status === "unknown") return `Unknown: no ${walk} was found, and one may exist.`;
  const length = steps === undefined ? ` of ${plural(result.moves.length, "move")}` : "";
  return `Found a ${walk}${length}${chosenStart(result, job)}.`;
}

function longestOutcome(result: LongestResult, job: WalkJob): string {
  const noun = walkNoun(job);
  if (result.status === "impossible") return `There is no ${noun}, proven: ${result.reason}.`;
  const bound = `No ${noun} is longer than ${plural(result.upperBound, "move")}.`;
  if (result.status === "unknown") return `Unknown: no ${noun} was found, and one may exist. ${bound}`;
  const walk = `A ${noun} of ${plural(result.moves.length, "move")}${chosenStart(result, job)}`;
  if (result.status === "feasible") return `${walk}, not proven longest. ${bound}`;
  return `${walk}, proven longest. ${result.coversAll ? "It covers" : `No ${noun} covers`} every open cell.`;
}

function run(files: string[], options: WalkOptions): Promise<void> {
  const { longest, cover } = options;
  const rules = walkRulesOf(options);
  const earlier = readEarlierPlans(options.from, files);
  const details = ({ moves }: WalkResult | LongestResult): string | undefined => describeMoves(moves);
  if (longest) {
    return answerMazes<WalkJob, LongestResult>(files, options, {
      solver: longestSolver,
      jobFor: ([maze], ...place) => longestJob(maze, { ...rules, from: earlier(...place) }),
      progress: ({ moves, upperBound }) => `best ${moves?.length ?? 0} · at most ${upperBound ?? 0}`,
      headline: (result, job) => givenAfter(job, longestOutcome(result, job)),
      details,
      scenes: walkScenes,
    });
  }
  return answerMazes<StepsJob, WalkResult>(files, options, {
    solver: stepsSolver,
    jobFor([maze], rank, countMazes) {
      const steps = stepsOf(options, rank);
      if (steps === undefined && !cover) throw new InputError("walk needs --steps T, --longest or --cover");
      return stepsJob(maze, steps, { ...rules, from: earlier(rank, countMazes) });
    },
    progress: () => `looking for a ${walkNoun(rules)}`,
    headline: (result, job) => givenAfter(job, stepsOutcome(result, job)),
    details,
    scenes: walkScenes,
  });
}

export function define(command: Command): void {
  command
    .option("--steps <T>", "find a walk of exactly this many moves", wholeNumber)
    .addOption(new Option("--longest", "find the longest walk").conflicts("steps"))
    .option("--from <walk>", "begin with these moves, or those in this file, as the best known");
  addAnswerOptions(addAfter(addWalkRules(command)), {
    isBlind: false,
    hasPlan: true,
    methods: { ...stepsSolver.methods, ...longestSolver.methods },
  })
    .addHelpText("after", HELP)
    .action(run);
}
