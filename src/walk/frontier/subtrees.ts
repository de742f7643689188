import { ints } from "../../run/arrays.js";
import type { Decomposition } from "./decompose.js";

/** A subtree for one thread has at most this share of the work, and at least this much. */
const MOST_SHARE = 1 / 24;
const LEAST_WORK = 0.2;

/** Disjoint subtrees that threads can take one each: the first node of each, and the node after its last. */
export function subtreesOf({ children, works, work }: Decomposition): Int32Array {
  const workBelow = works.slice();
  const firstBelow = ints(works.length).map((_, node) => node);
  for (let i = 0; i < children.length; i++) {
    if (children[i] < 0) continue;
    workBelow[i >> 1] += workBelow[children[i]];
    firstBelow[i >> 1] = Math.min(firstBelow[i >> 1], firstBelow[children[i]]);
  }
  const ranges: number[] = [];
  for (let node = works.length - 1; node >= 0; node--) {
    if (workBelow[node] > work * MOST_SHARE) continue;
    if (workBelow[node] >= LEAST_WORK) ranges.push(firstBelow[node], node + 1);
    node = firstBelow[node];
  }
  return Int32Array.from(ranges);
}
