import { FLOOR, type Grid, START, step } from "../maze/grid.js";
import { floorWhere, isHole, type Terrain } from "./terrain.js";

/** The marked starts or, where there is none, every open cell but the holes. */
export function startCells(grid: Grid): Int32Array {
  const flag = grid.cells.some((cell) => cell & START) ? START : FLOOR;
  return floorWhere(grid, (cell) => (grid.cells[cell] & flag) !== 0);
}

/** Labels the cells that `spread` leads to, in any number of turns, from a first one that has no label yet. */
function flood(
  size: number,
  firsts: Int32Array,
  spread: (cell: number, move: number, visit: (next: number) => void) => void,
): Int32Array {
  const labels = new Int32Array(size).fill(-1);
  const stack = new Int32Array(size);
  let label = 0;
  let height = 0;
  const visit = (cell: number): void => {
    if (labels[cell] >= 0) return;
    labels[cell] = label;
    stack[height++] = cell;
  };
  for (; label < firsts.length; label++) {
    for (visit(firsts[label]); height > 0; ) {
      const cell = stack[--height];
      for (let move = 0; move < 4; move++) spread(cell, move, visit);
    }
  }
  return labels;
}

/** The starts of the first of the pieces of floor that have most starts. */
function busiestPiece(grid: Grid, starts: Int32Array): Int32Array {
  const piece = flood(grid.cells.length, starts, (cell, move, visit) => {
    const next = step(grid, cell, move);
    if (!isHole(grid.cells[next])) visit(next);
  });
  const tally = new Int32Array(starts.length);
  for (const cell of starts) tally[piece[cell]]++;
  const busiest = tally.reduce((best, count, label) => (count > tally[best] ? label : best), 0);
  return starts.filter((cell) => piece[cell] === busiest);
}

/** The starts from which some moves lead to a goal or, to meet anywhere, those of one piece of floor. */
export function reachableStarts(terrain: Terrain, starts: Int32Array): Int32Array {
  const { grid, question, goals, rule, strides } = terrain;
  if (rule === "anywhere") return busiestPiece(grid, starts);
  const isWayOut = (cell: number): boolean => strides.some((_, move) => terrain.leap(cell, move, 1) < 0);
  const ends = question === "gather" ? goals : floorWhere(grid, isWayOut);
  const found = flood(grid.cells.length, ends, (cell, move, visit) => {
    // The cells from which a move ends on this one lie in a line behind it.
    for (let from = cell; step(grid, from, 3 - move) !== from; ) {
      from -= strides[move];
      if (terrain.leap(from, move, 1) !== cell) break;
      visit(from);
    }
  });
  return starts.filter((cell) => found[cell] >= 0);
}
