import type { BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import { Maze } from "../maze/maze.js";
import type { SolveOptions } from "../run/options.js";
import { solve } from "../run/run.js";
import { countSolver } from "../walk/count.js";
import { lengthsSolver } from "../walk/lengths.js";
import { longestSolver } from "../walk/longest.js";
import type { CountResult, LengthsResult, LongestResult, WalkResult } from "../walk/result.js";
import { stepsSolver } from "../walk/steps.js";
import { type BlindOptions, blindJob, type CountOptions, countJob } from "./jobs.js";

/**
 * The shortest list of moves that takes a runner out from every start, and the first such in the order
 * E < N < S < W. The exits are the doors, or the open cells of the outer ring where none is marked.
 * A proof takes time exponential in the plan's length. A limit leaves the best plan found and a lower bound.
 */
export function solveEscape(maze: Maze, options: BlindOptions & SolveOptions<BlindResult> = {}): BlindResult {
  return solve(blindSolver, blindJob(maze, "escape", options), options);
}

/**
 * The shortest list of moves after which every runner stands on a door or, where none is marked, all stand
 * on one cell. Nobody leaves. Order, cost and limits are as for `solveEscape`.
 */
export function solveGather(maze: Maze, options: BlindOptions & SolveOptions<BlindResult> = {}): BlindResult {
  return solve(blindSolver, blindJob(maze, "gather", options), options);
}

/**
 * A walk from the start to the door in exactly `steps` moves that enters no cell twice, or why there is none.
 * The maze needs exactly one start and one door. Most lengths take about linear time. Those close to the
 * longest cost as much as `longestWalk`.
 */
export function findWalk(maze: Maze, steps: number, options?: SolveOptions<WalkResult>): WalkResult {
  return solve(stepsSolver, { grid: Maze.gridOf(maze), steps }, options);
}

/**
 * The longest walk from the start to the door. A proof can take time exponential in the maze's width.
 * A limit leaves the longest walk found and an upper bound.
 */
export function longestWalk(maze: Maze, options?: SolveOptions<LongestResult>): LongestResult {
  return solve(longestSolver, { grid: Maze.gridOf(maze) }, options);
}

/** Every length that a walk can have. It costs about as much as `longestWalk`. A limit leaves some `undecided`. */
export function walkLengths(maze: Maze, options?: SolveOptions<LengthsResult>): LengthsResult {
  return solve(lengthsSolver, { grid: Maze.gridOf(maze) }, options);
}

/**
 * How many walks there are, exactly. Time and memory are exponential in the maze's width, and a count that
 * cannot fit the limits returns `unknown` early.
 */
export function countWalks(maze: Maze, options: CountOptions & SolveOptions<CountResult> = {}): CountResult {
  return solve(countSolver, countJob(maze, options), options);
}
