import { mazeToText } from "../formats/write.js";
import type { Grid } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import type { SolverFault } from "../node/batch.js";

/** The solver's own error, with all that it takes to bring it out again. */
export function withMazeToReport({ job, cause }: SolverFault): Error {
  const { grid, otherGrids = [], ...question } = job as { grid: Grid; otherGrids?: Grid[] };
  const error = cause instanceof Error ? cause : new Error(String(cause));
  error.stack = [
    error.stack,
    "This is a fault in wayout, so the maze gets no answer. Please report it, with the lines below.",
    `// wayout ${process.argv.slice(2).join(" ")}`,
    `// ${JSON.stringify(question)}`,
    ...[grid, ...otherGrids].map((each) => mazeToText(Maze.fromGrid(each))),
  ].join("\n");
  return error;
}
