import { InputError } from "../maze/errors.js";
import { cellsWith, DOOR, type Grid, START } from "../maze/grid.js";

/** The grid cells where every walk begins and ends. */
export interface Ends {
  readonly start: number;
  readonly door: number;
}

/** Throws `InputError` unless the maze has exactly one start and one door. */
export function findEnds(grid: Grid): Ends {
  const { cells } = grid;
  let start = -1;
  let door = -1;
  for (let cell = 0; cell < cells.length; cell++) {
    const flags = cells[cell];
    if (flags < START) continue;
    if ((flags & START) !== 0) start = start < 0 ? cell : refuse(grid, START);
    if ((flags & DOOR) !== 0) door = door < 0 ? cell : refuse(grid, DOOR);
  }
  return { start: start < 0 ? refuse(grid, START) : start, door: door < 0 ? refuse(grid, DOOR) : door };
}

function refuse(grid: Grid, flag: number): never {
  const [name, letter] = flag === START ? ["start", "S"] : ["door", "D"];
  const found = cellsWith(grid, flag).length || "none";
  throw new InputError(
    `a timed walk needs exactly one ${name}, but the maze has ${found}: mark one cell ${letter}, or give --${name} ROW,COL`,
  );
}

export function checkSteps(steps: number): void {
  if (!Number.isInteger(steps) || steps < 0) {
    throw new InputError(`steps is ${String(steps)}, but must be a whole number from 0`);
  }
}

export function countOpen({ cells }: Grid): number {
  let open = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] !== 0) open++;
  return open;
}
