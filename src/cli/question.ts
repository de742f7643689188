import type { Screen } from "../draw/canvas.js";
import type { Scene } from "../draw/scene.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { Outcome, Solver } from "../run/solver.js";
import type { MazeRank } from "./mazes.js";
import type { Effort } from "./solving.js";

/** How a command asks its question of one maze, and words the result. */
export interface Question<Job extends { readonly grid: Grid }, Result extends Outcome> {
  readonly solver: Solver<Job, Result>;
  /** There is one maze, unless they are asked about together. */
  jobFor(mazes: Maze[], rank: MazeRank, countMazes: () => number): Job;
  /** A few words for the line of progress. */
  progress(result: Result): string;
  /** One sentence: the answer, and whether it is proven. */
  headline(result: Result, job: Job): string;
  /** The lines below the headline. */
  details?(result: Result, screen: Screen): string | undefined;
  /** What to draw, where that is more than the maze. */
  scenes?(result: Result, job: Job): Scene[];
  /** The result as JSON holds it, where that differs. */
  toJson?(result: Result): object;
  /** Further work on a result, before it is printed. */
  sequel?(result: Result, job: Job, effort: Effort): Sequel;
}

/** What further work adds to a result: fields of JSON, and a line of text or why it is not complete. */
export interface Sequel {
  readonly json: object;
  readonly line?: string;
  readonly fault?: string;
}
