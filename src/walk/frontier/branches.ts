import { NONE } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";
import type { Decomposition } from "./decompose.js";

/**
 * A tree cut into branches for threads to share. It forks where both children are worth a thread. Branch b has the
 * `nodes` from `firstNode[b]` up to `firstNode[b + 1]`, and waits for the `waiting[b]` branches that it is `above`.
 */
export interface Branches {
  /** The branches that wait for none. */
  readonly tips: Int32Array;
  readonly firstNode: Int32Array;
  readonly nodes: Int32Array;
  readonly above: Int32Array;
  readonly waiting: Int32Array;
}

const LEAST_SHARE = 1 / 64;
const LEAST_WORK = 2;

export function branchesOf({ children, works, work }: Decomposition): Branches {
  const subtreeWork = works.slice();
  const workBelow = (child: number): number => (child < 0 ? 0 : subtreeWork[child]);
  for (let i = 0; i < children.length; i++) subtreeWork[i >> 1] += workBelow(children[i]);

  const least = Math.max(LEAST_WORK, work * LEAST_SHARE);
  const branchOf = ints(works.length);
  const [above, waiting] = [[NONE], [0]];
  for (let node = works.length - 1; node >= 0; node--) {
    const isFork = Math.min(workBelow(children[2 * node]), workBelow(children[2 * node + 1])) >= least;
    if (isFork) waiting[branchOf[node]] = 2;
    for (let i = 2 * node; i < 2 * node + 2; i++) {
      if (isFork) waiting.push(0);
      if (children[i] >= 0) branchOf[children[i]] = isFork ? above.push(branchOf[node]) - 1 : branchOf[node];
    }
  }

  const firstNode = ints(above.length + 1);
  const nodes = ints(works.length);
  for (const branch of branchOf) firstNode[branch]++;
  for (let branch = 0; branch < above.length; branch++) firstNode[branch + 1] += firstNode[branch];
  for (let node = works.length - 1; node >= 0; node--) nodes[--firstNode[branchOf[node]]] = node;
  // In the order of the tree, few tables wait for their siblings.
  const tips = Int32Array.from(waiting.keys())
    .filter((branch) => waiting[branch] === 0)
    .sort((one, other) => nodes[firstNode[one]] - nodes[firstNode[other]]);
  return { tips, firstNode, nodes, above: Int32Array.from(above), waiting: Int32Array.from(waiting) };
}
