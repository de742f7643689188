export const NONE = -1;

/** Part of a maze as a graph, with cells numbered from 0. A walk runs from `start` to `door`. */
export interface WalkGraph {
  readonly size: number;
  /** `next[cell * 4 + move]` is the neighbour, or `NONE`. */
  readonly next: Int32Array;
  readonly start: number;
  readonly door: number;
  /** Where each cell lies: `row * cols + col`. */
  readonly gridCell: Int32Array;
  readonly cols: number;
}
