import type { BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import type { Maze } from "../maze/maze.js";
import type { WalkRules } from "../maze/rules.js";
import type { Mazes } from "../maze/together.js";
import type { SolveOptions } from "../run/options.js";
import { solve } from "../run/run.js";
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

/**
 * The shortest list of moves that takes a runner out from every start, and the first such in the order
 * E < N < S < W. The exits are the doors, or the open cells of the outer ring where none is marked.
 * For a list of mazes, it is one plan for all. A proof takes time exponential in the plan's length. A limit
 * leaves the best plan found and a lower bound.
 */
export function solveEscape(
  mazes: Mazes,
  options: BlindOptions & SolveOptions<BlindResult> = {},
): BlindResult {
  return solve(blindSolver, blindJob(mazes, "escape", options), options);
}

/**
 * The shortest list of moves after which every runner stands on a door or, where none is marked, all stand
 * on one cell. Nobody leaves. Order, cost and limits are as for `solveEscape`.
 */
export function solveGather(
  mazes: Mazes,
  options: BlindOptions & SolveOptions<BlindResult> = {},
): BlindResult {
  return solve(blindSolver, blindJob(mazes, "gather", options), options);
}

/**
 * A walk from a start to a door in exactly `steps` moves that enters no cell twice, or why there is none. With
 * `cover`, `steps` can be left out. Most lengths take about linear time. Those close to the longest cost as
 * much as `longestWalk`.
 */
export function findWalk(maze: Maze, ...rest: StepsAnd<WalkOptions & SolveOptions<WalkResult>>): WalkResult {
  const [steps, options] = stepsAndOptions(...rest);
  return solve(stepsSolver, stepsJob(maze, steps, options), options);
}

/**
 * The longest walk from a start to a door. A proof can take time exponential in the maze's width.
 * A limit leaves the longest walk found and an upper bound.
 */
export function longestWalk(maze: Maze, options?: WalkOptions & SolveOptions<LongestResult>): LongestResult {
  return solve(longestSolver, longestJob(maze, options), options);
}

/** Every length that a walk can have. It costs about as much as `longestWalk`. A limit leaves some `undecided`. */
export function walkLengths(maze: Maze, options?: WalkRules & SolveOptions<LengthsResult>): LengthsResult {
  return solve(lengthsSolver, lengthsJob(maze, options), options);
}

/**
 * How many walks there are, exactly. Time and memory are exponential in the maze's width, and a count that
 * cannot fit the limits returns `unknown` early.
 */
export function countWalks(maze: Maze, options: CountOptions & SolveOptions<CountResult> = {}): CountResult {
  return solve(countSolver, countJob(maze, options), options);
}
