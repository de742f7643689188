import type { BlindGoal } from "../blind/result.js";
import { blindModel } from "../maze/automaton.js";
import { blockGrid, FLOOR, type Grid, step, unjoinedCells } from "../maze/grid.js";

/** Only the cells of an unmarked grid that count for a blind question: no sealed cell, and no unused exit. */
export function reachablePart(grid: Grid, goal: BlindGoal): Grid {
  const cells = new Uint16Array(grid.cells.length);
  const { automaton } = blindModel({ grid, goal, skipUnreachable: true });
  for (const cell of automaton?.geometry.cellOf ?? []) {
    cells[cell] = FLOOR;
    for (let move = 0; move < 4; move++) cells[step(grid, cell, move)] = FLOOR;
  }
  return blockGrid(grid.rows, grid.cols, cells);
}

/** Walls up the inner cells of an unmarked grid that reach no exit. */
export function fillSealed(grid: Grid): Grid {
  const { rows, cols } = grid;
  const cells = unjoinedCells(grid);
  const reachable = unjoinedCells(reachablePart(grid, "escape"));
  for (let row = 1; row < rows - 1; row++) {
    cells.set(reachable.subarray(row * cols + 1, (row + 1) * cols - 1), row * cols + 1);
  }
  return blockGrid(rows, cols, cells);
}

export const SYMMETRIES = 8;

/** A grid's cells, not yet joined, under a symmetry. Bit 0 flips the rows, bit 1 the columns, and bit 2 transposes. */
export function turnedCells(grid: Grid, symmetry: number): Uint16Array {
  const { rows, cols } = grid;
  const cells = unjoinedCells(grid);
  const [height, width] = symmetry & 4 ? [cols, rows] : [rows, cols];
  return cells.map((_, cell) => {
    const row = symmetry & 1 ? height - 1 - Math.floor(cell / width) : Math.floor(cell / width);
    const col = symmetry & 2 ? width - 1 - (cell % width) : cell % width;
    return cells[symmetry & 4 ? col * cols + row : row * cols + col];
  });
}
