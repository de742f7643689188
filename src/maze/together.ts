import { InputError } from "./errors.js";
import type { Grid } from "./grid.js";
import { Maze } from "./maze.js";
import { option } from "./terms.js";

/** One maze, or several that one blind plan must solve together. */
export type Mazes = Maze | readonly Maze[];

export interface Together {
  /** One plan for all the mazes of a list. A list implies it. */
  readonly together?: boolean;
}

export function gridsOf(mazes: Mazes, { together }: Together): Grid[] {
  if (!Array.isArray(mazes)) return [Maze.gridOf(mazes as Maze)];
  if (mazes.length === 0) throw new InputError("the list of mazes is empty");
  if (together === false) {
    throw new InputError(
      `a list of mazes needs ${option("together", true)}: for a plan each, make a call each`,
    );
  }
  return mazes.map(Maze.gridOf);
}
