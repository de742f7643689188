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

/**
 * A lower bound in O(starts): the farthest start's distance or, for `meet`, the height plus the width of
 * the box around the starts, since a move narrows that box by at most one cell.
 */
export function plainBound({ kind, starts, distance, gridCell, grid }: BlindProblem): number {
  if (kind !== "meet") return distance[starts[0]];
  let [top, bottom, left, right] = [grid.rows, 0, grid.cols, 0];
  for (let i = 0; i < starts.length; i++) {
    const row = (gridCell[starts[i]] / grid.cols) | 0;
    const col = gridCell[starts[i]] - row * grid.cols;
    top = Math.min(top, row);
    bottom = Math.max(bottom, row);
    left = Math.min(left, col);
    right = Math.max(right, col);
  }
  return bottom - top + right - left;
}
