import type { Grid } from "../maze/grid.js";

/**
 * - `escape`: every runner has left, so the set of occupied cells is empty.
 * - `doors`: every runner stands on a door.
 * - `meet`: all runners stand on one cell.
 */
export type GoalKind = "escape" | "doors" | "meet";

/**
 * A blind question, with the maze's geometry gone. It keeps the cells that a runner can reach, numbered
 * from 0, farthest from the goal first. Number `size` stands for "out", which every move keeps.
 */
export interface BlindProblem {
  readonly kind: GoalKind;
  readonly size: number;
  /** `next[cell * 4 + move]`, for `size + 1` cells. */
  readonly next: Int32Array;
  /** Moves to the nearest exit or door, for `size + 1` cells. It never rises with the number. 0 for `meet`. */
  readonly distance: Int32Array;
  /** Ascending. A start on an exit is already out, and is not listed. */
  readonly starts: Int32Array;
  /** The grid cell behind each number. */
  readonly gridCell: Int32Array;
  readonly grid: Grid;
}

/** Whether `count` of `cells` from `offset`, which are distinct and inside, meet the goal. */
export function meetsGoal(
  { kind, distance }: BlindProblem,
  cells: Int32Array,
  count: number,
  offset = 0,
): boolean {
  if (kind === "meet") return count <= 1;
  for (let i = 0; i < count; i++) if (distance[cells[offset + i]] > 0) return false;
  return true;
}

/** Where `moves` take a runner from `start`. */
export function endOf(next: Int32Array, start: number, moves: Uint8Array): number {
  let cell = start;
  for (let i = 0; i < moves.length; i++) cell = next[4 * cell + moves[i]];
  return cell;
}

export const PLAIN_WITNESS = 4;

/**
 * A bound for `cells[from..to)` in linear time. It is the farthest cell's distance or,
 * for `meet`, the height plus the width of the box around them, since a move narrows that box by at most one.
 * Leaves in `witness` four cells, not always distinct, that have the same bound.
 */
export function plainBound(
  problem: BlindProblem,
  cells: Int32Array,
  from: number,
  to: number,
  witness: Int32Array,
): number {
  if (problem.kind === "meet") return boxBound(problem, cells, from, to, witness);
  let farthest = problem.size;
  for (let i = from; i < to; i++) if (cells[i] < farthest) farthest = cells[i];
  witness[0] = witness[1] = witness[2] = witness[3] = farthest;
  return problem.distance[farthest];
}

function boxBound(
  { gridCell, grid }: BlindProblem,
  cells: Int32Array,
  from: number,
  to: number,
  witness: Int32Array,
): number {
  let top = grid.rows;
  let bottom = -1;
  let left = grid.cols;
  let right = -1;
  for (let i = from; i < to; i++) {
    const row = (gridCell[cells[i]] / grid.cols) | 0;
    const col = gridCell[cells[i]] - row * grid.cols;
    if (row < top) witness[0] = cells[i];
    if (row > bottom) witness[1] = cells[i];
    if (col < left) witness[2] = cells[i];
    if (col > right) witness[3] = cells[i];
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  return bottom - top + right - left;
}
