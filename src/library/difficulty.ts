import { rateSolution } from "../generate/levels/difficulty.js";
import type { Level } from "../generate/levels/pack.js";
import { checkOptions, InputError } from "../maze/errors.js";
import { cellsWith, DOOR, START } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { option } from "../maze/terms.js";
import type { SolveOptions } from "../run/options.js";
import { LimitError } from "../walk/questions/list.js";
import { countWalks, findWalk } from "./sync.js";

export interface RateOptions extends Pick<SolveOptions<never>, "timeLimit" | "memoryLimit"> {
  /** The walk may stop anywhere, and doors are floor. */
  readonly freeEnd?: boolean;
}

export type RatedLevel = Omit<Level, "maze">;

/**
 * The solution and the difficulty of a level that has one start and exactly one covering walk. Any other maze
 * is bad input. It costs about as much as `countWalks`, and throws `LimitError` at a limit.
 */
export function rateLevel(maze: Maze, options: RateOptions = {}): RatedLevel {
  checkOptions(options, { freeEnd: "boolean", timeLimit: "any", memoryLimit: "any" });
  const grid = Maze.gridOf(maze);
  const starts = cellsWith(grid, START);
  if (starts.length !== 1)
    throw new InputError(`a level has one start, but the maze has ${starts.length || "none"}`);
  if (!options.freeEnd && cellsWith(grid, DOOR).length === 0)
    throw new InputError(`the level has no door: mark a cell D, or give ${option("freeEnd", true)}`);
  const count = countWalks(maze, { ...options, cover: true });
  if (count.status === "unknown") throw new LimitError(count.stoppedBy ?? "time");
  if (count.total !== 1n) {
    throw new InputError(`a level has one covering walk, but the maze has ${count.total || "none"}`);
  }
  const walk = findWalk(maze, { ...options, cover: true });
  if (walk.status === "unknown") throw new LimitError(walk.stoppedBy ?? "time");
  const solution = walk.moves as string;
  return { solution, ...rateSolution(grid, starts[0], solution, options.freeEnd === true) };
}
