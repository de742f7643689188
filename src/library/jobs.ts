import type { BlindJob } from "../blind/result.js";
import { Maze } from "../maze/maze.js";
import type { CountJob } from "../walk/count.js";

export interface BlindOptions {
  /** Leave out the starts that cannot reach the goal, instead of answering `impossible`. */
  readonly skipUnreachable?: boolean;
}

export interface CountOptions {
  /** Count only the walks of exactly this many moves. */
  readonly steps?: number;
  /** Also give the count for each length. */
  readonly byLength?: boolean;
}

export function blindJob(maze: Maze, goal: BlindJob["goal"], { skipUnreachable }: BlindOptions): BlindJob {
  return { grid: Maze.gridOf(maze), goal, skipUnreachable };
}

export function countJob(maze: Maze, { steps, byLength }: CountOptions): CountJob {
  return { grid: Maze.gridOf(maze), steps, byLength };
}
