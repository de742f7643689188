import { plural } from "../formats/faults.js";
import { InputError } from "../maze/errors.js";
import {
  cellsWith,
  DOOR,
  describePosition,
  type Grid,
  MOVE_WORDS,
  numberMoves,
  positionOf,
  START,
  step,
} from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { parsePlan } from "./plan.js";
import type { Verdict } from "./verdict.js";

interface WalkTrace {
  /** The cells entered, from the start on, up to the first move that breaks a rule. */
  readonly cells: Int32Array;
  /** What that move does wrong. */
  readonly fault?: string;
}

function onlyMark(grid: Grid, flag: number, name: string): number {
  const marked = cellsWith(grid, flag);
  if (marked.length === 1) return marked[0];
  throw new InputError(`a walk needs one ${name}, but the maze has ${marked.length}: give --${name} ROW,COL`);
}

/** Follows a string of `E`, `N`, `S` and `W` over crumbling floor. */
export function traceWalk(grid: Grid, letters: string): WalkTrace {
  const moves = numberMoves(letters);
  const cells = new Int32Array(Math.min(moves.length + 1, grid.cells.length));
  const entered = new Uint8Array(grid.cells.length);
  cells[0] = onlyMark(grid, START, "start");
  const door = onlyMark(grid, DOOR, "door");
  for (let made = 0; made < moves.length; made++) {
    const cell = cells[made];
    const next = step(grid, cell, moves[made]);
    entered[cell] = 1;
    if (cell === door || entered[next]) {
      let fault = next === cell ? "into a wall" : "onto a cell that has crumbled";
      if (cell === door) fault = "past the door, where a walk ends";
      return { cells: cells.subarray(0, made + 1), fault: `goes ${MOVE_WORDS[moves[made]]} ${fault}` };
    }
    cells[made + 1] = next;
  }
  return { cells };
}

/**
 * Whether a plan walks from the start to the door, entering no cell twice, and in exactly `steps` moves if
 * that is given. The maze must have one start and one door. Takes O(cells + moves).
 */
export function checkWalk(maze: Maze, plan: string, { steps }: { readonly steps?: number } = {}): Verdict {
  if (steps !== undefined && !(Number.isInteger(steps) && steps >= 0)) {
    throw new InputError(`steps is ${String(steps)}, but must be a whole number, 0 or more`);
  }
  const grid = Maze.gridOf(maze);
  const { cells, fault } = traceWalk(grid, parsePlan(plan));
  const made = cells.length - 1;
  const cell = positionOf(grid, cells[made]);
  const where = describePosition(cell);
  if (fault)
    return { valid: false, reason: `move ${made + 1}, from ${where}, ${fault}`, step: made + 1, cell };
  if (!(grid.cells[cells[made]] & DOOR)) {
    return {
      valid: false,
      reason: `after ${plural(made, "move")} the walk ends at ${where}, not on the door`,
      step: made,
      cell,
    };
  }
  if (steps === undefined || made === steps) return { valid: true };
  return {
    valid: false,
    reason: `the walk reaches the door in ${plural(made, "move")}, not ${steps}`,
    step: made,
    cell,
  };
}
