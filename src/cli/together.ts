import type { Scene } from "../draw/scene.js";
import type { Grid } from "../maze/grid.js";
import type { Maze } from "../maze/maze.js";
import type { Input } from "./input.js";
import { type Entry, entriesOf, type MazeOptions, type MazeRank } from "./mazes.js";

export interface TogetherOptions extends MazeOptions {
  readonly together?: boolean;
}

/** Of many mazes that share a plan, this many are drawn. */
const MOST_DRAWN = 6;

/** An entry for each maze of the input or, with `together`, one for all. Then any bad maze is thrown. */
export function tasksOf<Task>(
  inputs: readonly Input[],
  options: TogetherOptions,
  prepare: (mazes: Maze[], rank: MazeRank, countMazes: () => number) => Task,
): Iterable<Entry<Task>> {
  if (!options.together) return entriesOf(inputs, options, (maze, ...rest) => prepare([maze], ...rest));
  const mazes = Array.from(
    entriesOf(inputs, options, (maze) => maze),
    ({ task, error }) => {
      if (error) throw error;
      return task;
    },
  );
  const rank = { number: 1, isAlone: true };
  return [{ ...rank, task: prepare(mazes, rank, () => 1) }];
}

/** One plan on the first few of its mazes, or on the one that is `flagged`. */
export function scenesOf(grids: readonly Grid[], scene: Omit<Scene, "grid">, flagged?: number): Scene[] {
  if (grids.length === 1) return [{ ...scene, grid: grids[0] }];
  const drawn = flagged === undefined ? [...grids.slice(0, MOST_DRAWN).keys()] : [flagged];
  return drawn.map((index) => ({
    ...scene,
    grid: grids[index],
    label: `Maze ${index + 1} of ${grids.length}`,
  }));
}
