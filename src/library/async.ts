import type { BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import { Maze } from "../maze/maze.js";
import { solveInBackground } from "../node/background.js";
import type { AsyncSolveOptions } from "../node/options.js";
import { countSolver } from "../walk/count.js";
import { lengthsSolver } from "../walk/lengths.js";
import { longestSolver } from "../walk/longest.js";
import type { CountResult, LengthsResult, LongestResult, WalkResult } from "../walk/result.js";
import { stepsSolver } from "../walk/steps.js";
import { type BlindOptions, blindJob, type CountOptions, countJob } from "./jobs.js";

/** `solveEscape` on worker threads. */
export async function solveEscapeAsync(
  maze: Maze,
  options: BlindOptions & AsyncSolveOptions<BlindResult> = {},
): Promise<BlindResult> {
  return solveInBackground(blindSolver, blindJob(maze, "escape", options), options);
}

/** `solveGather` on worker threads. */
export async function solveGatherAsync(
  maze: Maze,
  options: BlindOptions & AsyncSolveOptions<BlindResult> = {},
): Promise<BlindResult> {
  return solveInBackground(blindSolver, blindJob(maze, "gather", options), options);
}

/** `findWalk` on worker threads. */
export async function findWalkAsync(
  maze: Maze,
  steps: number,
  options?: AsyncSolveOptions<WalkResult>,
): Promise<WalkResult> {
  return solveInBackground(stepsSolver, { grid: Maze.gridOf(maze), steps }, options);
}

/** `longestWalk` on worker threads. */
export async function longestWalkAsync(
  maze: Maze,
  options?: AsyncSolveOptions<LongestResult>,
): Promise<LongestResult> {
  return solveInBackground(longestSolver, { grid: Maze.gridOf(maze) }, options);
}

/** `walkLengths` on worker threads. */
export async function walkLengthsAsync(
  maze: Maze,
  options?: AsyncSolveOptions<LengthsResult>,
): Promise<LengthsResult> {
  return solveInBackground(lengthsSolver, { grid: Maze.gridOf(maze) }, options);
}

/** `countWalks` on a worker thread. */
export async function countWalksAsync(
  maze: Maze,
  options: CountOptions & AsyncSolveOptions<CountResult> = {},
): Promise<CountResult> {
  return solveInBackground(countSolver, countJob(maze, options), options);
}
