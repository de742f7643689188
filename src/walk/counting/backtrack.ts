import { capacityOf, FINISH, follow, type Graph, NONE, ORIGIN } from "../../model/graph.js";
import { ints } from "../../run/arrays.js";
import type { Turns } from "../../run/scheduler.js";
import { monomial } from "./polynomial.js";
import type { CountMethod } from "./problem.js";

/** Each ring of passages about doubles the walks. */
const MAX_RINGS = 10;
const MAX_CELLS = 64;
const MAX_NODES = 10_000;
const NODE_WORK = 2e-5;

/** Follows every walk of a tiny block, which takes less time than to plan any sweep. */
export const backtrack: CountMethod = {
  name: "backtrack",
  share: ({ graph }) => (!graph.closed && graph.size <= MAX_CELLS && ringsOf(graph) <= MAX_RINGS ? 1 : 0),
  *begin(problem): Turns {
    const { graph, lengths, budget } = problem;
    const counts = ints(2 * graph.size);
    const nodes = countByLength(graph, lengths.most, counts);
    budget.spend(nodes * NODE_WORK);
    if (nodes > MAX_NODES) return;
    const stride = graph.properties.twoTerminal ? 2 : 1;
    const terms: bigint[] = [];
    for (let length = lengths.shortest; length <= lengths.most; length += stride)
      terms.push(BigInt(counts[length]));
    problem.walks = problem.byLength
      ? { shortest: lengths.shortest, stride, counts: terms }
      : monomial(terms.reduce((sum, count) => sum + count, 0n));
    yield;
  },
};

function ringsOf({ size, next }: Graph): number {
  let slots = 0;
  for (let slot = 0; slot < next.length; slot++) if (next[slot] !== NONE) slots++;
  return slots / 2 - size + 1;
}

/** Adds the walks of up to `most` moves to `counts`. Returns the cells that it entered, and gives up past `MAX_NODES`. */
function countByLength(graph: Graph, most: number, counts: Int32Array): number {
  const { size, traits } = graph;
  const visits = ints(size);
  let nodes = 0;
  function enter(cell: number, moves: number): void {
    if ((traits[cell] & FINISH) !== 0) counts[moves]++;
    if (++nodes > MAX_NODES || moves === most) return;
    visits[cell]++;
    for (let move = 0; move < 4; move++) {
      const other = follow(graph, cell, move);
      if (other !== NONE && visits[other] < capacityOf(traits[other])) enter(other, moves + 1);
    }
    visits[cell]--;
  }
  for (let cell = 0; cell < size; cell++) if ((traits[cell] & ORIGIN) !== 0) enter(cell, 0);
  return nodes;
}
