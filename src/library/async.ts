import type { BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import type { Maze } from "../maze/maze.js";
import type { WalkRules } from "../maze/rules.js";
import type { Mazes } from "../maze/together.js";
import { solveInBackground } from "../node/background.js";
import type { AsyncSolveOptions } from "../node/options.js";
import { countSolver } from "../walk/count.js";
import { lengthsSolver } from "../walk/questions/lengths.js";
import { longestSolver } from "../walk/questions/longest.js";
import { stepsSolver } from "../walk/questions/steps.js";
import type { CountResult, LengthsResult, LongestResult, WalkResult } from "../walk/result.js";
import {
  type BlindOptions,
  blindJob,
  type CountOptions,
  countJob,
  lengthsJob,
  longestJob,
  type StepsAnd,
  stepsAndOptions,
  stepsJob,
  type WalkOptions,
} from "./jobs.js";

const THREAD_OPTIONS = ["threads", "signal"];

/** `solveEscape` on worker threads. */
export async function solveEscapeAsync(
  mazes: Mazes,
  options: BlindOptions & AsyncSolveOptions<BlindResult> = {},
): Promise<BlindResult> {
  return solveInBackground(blindSolver, blindJob(mazes, "escape", options, THREAD_OPTIONS), options);
}

/** `solveGather` on worker threads. */
export async function solveGatherAsync(
  mazes: Mazes,
  options: BlindOptions & AsyncSolveOptions<BlindResult> = {},
): Promise<BlindResult> {
  return solveInBackground(blindSolver, blindJob(mazes, "gather", options, THREAD_OPTIONS), options);
}

/** `findWalk` on worker threads. */
export async function findWalkAsync(
  maze: Maze,
  ...rest: StepsAnd<WalkOptions & AsyncSolveOptions<WalkResult>>
): Promise<WalkResult> {
  const [steps, options] = stepsAndOptions(...rest);
  return solveInBackground(stepsSolver, stepsJob(maze, steps, options, THREAD_OPTIONS), options);
}

/** `longestWalk` on worker threads. */
export async function longestWalkAsync(
  maze: Maze,
  options?: WalkOptions & AsyncSolveOptions<LongestResult>,
): Promise<LongestResult> {
  return solveInBackground(longestSolver, longestJob(maze, options, THREAD_OPTIONS), options);
}

/** `walkLengths` on worker threads. */
export async function walkLengthsAsync(
  maze: Maze,
  options?: WalkRules & AsyncSolveOptions<LengthsResult>,
): Promise<LengthsResult> {
  return solveInBackground(lengthsSolver, lengthsJob(maze, options, THREAD_OPTIONS), options);
}

/** `countWalks` on a worker thread. */
export async function countWalksAsync(
  maze: Maze,
  options: CountOptions & AsyncSolveOptions<CountResult> = {},
): Promise<CountResult> {
  return solveInBackground(countSolver, countJob(maze, options, THREAD_OPTIONS), options);
}
