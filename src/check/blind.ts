import { DOOR, describePosition, type Grid, numberMoves, positionOf } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { parsePlan } from "./plan.js";
import { type BlindQuestion, BlindReplay, type ReplayOptions } from "./replay.js";
import type { Verdict } from "./verdict.js";

/** Checks a string of `E`, `N`, `S` and `W`, and names a start from which it fails. */
export function checkBlind(
  grid: Grid,
  question: BlindQuestion,
  moves: string,
  options?: ReplayOptions,
): Verdict {
  const replay = new BlindReplay(grid, question, options);
  const { ends, originOf } = replay.play(numberMoves(moves));
  if (replay.isDone(ends)) return { valid: true };

  const name = (cell: number): string => describePosition(positionOf(grid, cell));
  const failed = replay.meetsAnywhere ? 1 : ends.findIndex((cell) => !(grid.cells[cell] & DOOR));
  const start = originOf(failed);
  let fault = question === "escape" ? "still inside" : "which is no door";
  if (replay.meetsAnywhere) fault = `but the one from ${name(originOf(0))} ends at ${name(ends[0])}`;
  return {
    valid: false,
    reason: `the runner that starts at ${name(start)} ends at ${name(ends[failed])}, ${fault}`,
    start: positionOf(grid, start),
    cell: positionOf(grid, ends[failed]),
  };
}

/**
 * Whether a plan, in any form that `parsePlan` reads, gets out from every start. It shares no code with the
 * solvers. It takes O(cells), plus O(min(distinct runners, cells / 32)) for each move, and less where moves repeat.
 */
export function checkEscape(maze: Maze, plan: string, options?: ReplayOptions): Verdict {
  return checkBlind(Maze.gridOf(maze), "escape", parsePlan(plan), options);
}

/** Whether a plan ends with every runner on a door or, with no door, on one cell. Costs as `checkEscape`. */
export function checkGather(maze: Maze, plan: string, options?: ReplayOptions): Verdict {
  return checkBlind(Maze.gridOf(maze), "gather", parsePlan(plan), options);
}
