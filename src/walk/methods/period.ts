import { type Graph, NONE } from "../../model/graph.js";
import type { WalkMethod } from "../context.js";
import type { Faces } from "../graph/faces.js";
import { gcd } from "../sumset.js";

/** In many mazes drawn with thick walls, lengths go in steps of four. */
export const period: WalkMethod = {
  name: "period",
  note: "rules out lengths where they go in steps of four or more",
  needs: ["fixedEnds", "undirected", "singleVisit"],
  share: () => 10,

  *begin(context) {
    yield;
    const { known } = context.block;
    const step = periodOf(context.graph, context.faces);
    for (let length = known.most; step > 2 && length >= known.least; length -= 2) {
      if ((length - known.longestLength) % step !== 0) known.refute(length);
    }
  },
};

/**
 * A number that divides the difference of any two walks' lengths. Two walks differ by toggling faces, and
 * toggling a face adds its length less twice some whole corridors.
 */
function periodOf({ next, start, door }: Graph, { count, first, slots }: Faces): number {
  const isJunction = (cell: number): boolean => {
    let closed = 0;
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) if (next[slot] === NONE) closed++;
    return closed < 2 || cell === start || cell === door;
  };
  let step = 0;
  for (let face = 0; face < count && step !== 2; face++) {
    step = gcd(step, first[face + 1] - first[face]);
    for (let i = first[face], previous = NONE; i < first[face + 1]; i++) {
      if (!isJunction(slots[i] >> 2)) continue;
      if (previous !== NONE) step = gcd(step, 2 * (i - previous));
      previous = i;
    }
  }
  return step;
}
