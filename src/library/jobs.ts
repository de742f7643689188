import type { BlindJob } from "../blind/result.js";
import { checkBlind } from "../check/blind.js";
import { parsePlan } from "../check/plan.js";
import type { Verdict } from "../check/verdict.js";
import { traceWalk } from "../check/walk.js";
import { checkOptions, InputError, type OptionKinds } from "../maze/errors.js";
import { type Position, positionOf } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { BLIND_RULES, type BlindRules, WALK_RULES, type WalkRules } from "../maze/rules.js";
import { option } from "../maze/terms.js";
import { gridsOf, type Mazes, type Together } from "../maze/together.js";
import type { Route } from "../maze/walk-graph.js";
import type { CountJob } from "../walk/count.js";
import type { StepsJob, WalkJob } from "../walk/result.js";

export interface BlindOptions extends BlindRules, Together {
  /** Any shortest plan will do, not only the first in dictionary order. */
  readonly anyShortest?: boolean;
  /** A plan that works, to begin with as the best known. */
  readonly from?: string;
}

export interface WalkOptions extends WalkRules {
  /** A walk to begin with as the best known: its moves, or an earlier result. */
  readonly from?: string | { readonly moves: string; readonly start?: Position };
}

export interface CountOptions extends WalkRules {
  /** Count only the walks of exactly this many moves. */
  readonly steps?: number;
  /** Count only the walks of at most this many moves. */
  readonly maxSteps?: number;
  /** Also give the count for each length. */
  readonly byLength?: boolean;
}

const LIMITS = ["timeLimit", "workLimit", "memoryLimit", "methods", "onProgress"];

/** Each job's builder takes the `otherNames` that its caller reads from the same options. */
function checkJobOptions(options: unknown, kinds: OptionKinds, otherNames: readonly string[]): void {
  checkOptions(options, { after: "string", ...kinds }, [...LIMITS, ...otherNames]);
}

function movesOf(name: "after" | "from", text: string): string {
  try {
    return parsePlan(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`in ${option(name)}: ${error.message}`, error.place);
  }
}

function afterOf({ after }: { readonly after?: string }): string | undefined {
  return (after && movesOf("after", after)) || undefined;
}

function checkFrom(moves: string, after: string | undefined, verdict: Verdict): void {
  if (!verdict.valid) throw new InputError(`the moves of ${option("from")} do not work: ${verdict.reason}`);
  if (after && !moves.startsWith(after)) {
    throw new InputError(`the moves of ${option("from")} must begin with those of ${option("after")}`);
  }
}

export function blindJob(
  mazes: Mazes,
  goal: BlindJob["goal"],
  options: BlindOptions = {},
  otherNames: readonly string[] = [],
): BlindJob {
  const kinds = { ...BLIND_RULES, together: "boolean", anyShortest: "boolean", from: "string" } as const;
  checkJobOptions(options, kinds, otherNames);
  const { slide, skipUnreachable, anyShortest } = options;
  const grids = gridsOf(mazes, options);
  const after = afterOf(options);
  const from = options.from === undefined ? undefined : movesOf("from", options.from);
  if (from !== undefined) checkFrom(from, after, checkBlind(grids, goal, from, options));
  const otherGrids = grids.length > 1 ? grids.slice(1) : undefined;
  return { grid: grids[0], otherGrids, goal, slide, skipUnreachable, after, anyShortest, from };
}

function rulesJob(maze: Maze, options: WalkRules): WalkJob {
  const { freeStart, freeEnd, loop, cover } = options;
  return { grid: Maze.gridOf(maze), freeStart, freeEnd, loop, cover, after: afterOf(options) };
}

function routeFrom(job: WalkJob, from: NonNullable<WalkOptions["from"]>): Route {
  const moves = movesOf("from", typeof from === "string" ? from : from?.moves);
  const start = typeof from === "string" ? undefined : from.start;
  const { cells, verdict } = traceWalk(job.grid, moves, { ...job, start });
  checkFrom(moves, job.after, verdict);
  return { start: positionOf(job.grid, cells[0]), moves };
}

export function longestJob(
  maze: Maze,
  options: WalkOptions = {},
  otherNames: readonly string[] = [],
): WalkJob {
  checkJobOptions(options, { ...WALK_RULES, from: "any" }, otherNames);
  const job = rulesJob(maze, options);
  return options.from === undefined ? job : { ...job, from: routeFrom(job, options.from) };
}

export function stepsJob(
  maze: Maze,
  steps: number | undefined,
  options: WalkOptions = {},
  otherNames: readonly string[] = [],
): StepsJob {
  return { ...longestJob(maze, options, otherNames), steps };
}

export function lengthsJob(maze: Maze, options: WalkRules = {}, otherNames: readonly string[] = []): WalkJob {
  checkJobOptions(options, WALK_RULES, otherNames);
  return rulesJob(maze, options);
}

export function countJob(
  maze: Maze,
  options: CountOptions = {},
  otherNames: readonly string[] = [],
): CountJob {
  checkJobOptions(
    options,
    { ...WALK_RULES, steps: "count", maxSteps: "count", byLength: "boolean" },
    otherNames,
  );
  const { steps, maxSteps, byLength } = options;
  return { ...rulesJob(maze, options), steps, maxSteps, byLength };
}

/** The arguments of a call whose `steps` may be left out, as it may be with `cover`. */
export type StepsAnd<Options> = [steps: number | undefined, options?: Options] | [options: Options];

export function stepsAndOptions<Options extends object>(
  ...[first, second]: StepsAnd<Options>
): [number | undefined, Options | undefined] {
  return typeof first === "object" && second === undefined ? [undefined, first] : [first as number, second];
}
