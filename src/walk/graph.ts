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

/** The graph with only some of its passages. `keeps` must say the same of both slots of a passage. */
export function keepPassages(graph: WalkGraph, keeps: (slot: number) => boolean): WalkGraph {
  const next = graph.next.slice();
  for (let slot = 0; slot < next.length; slot++) if (next[slot] !== NONE && !keeps(slot)) next[slot] = NONE;
  return { ...graph, next };
}
