import { mazeToText } from "../formats/write.js";
import type { Grid } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { SolverFault } from "../node/batch.js";

/** The error, and all that it takes to bring it out again. */
export function describeInternalError(error: unknown): string {
  const cause = error instanceof SolverFault ? error.cause : error;
  const lines = [`wayout: internal error: ${cause instanceof Error ? cause.stack : cause}`];
  if (error instanceof SolverFault) {
    const { grid, otherGrids = [], ...question } = error.job as { grid: Grid; otherGrids?: Grid[] };
    lines.push(
      "This is a fault in wayout, so the maze gets no answer. Please report it, with the lines below.",
      `// wayout ${process.argv.slice(2).join(" ")}`,
      `// ${JSON.stringify(question)}`,
      ...[grid, ...otherGrids].map((each) => mazeToText(Maze.fromGrid(each))),
    );
  }
  return `${lines.join("\n").trimEnd()}\n`;
}
