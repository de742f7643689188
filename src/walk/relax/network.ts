import type { Budget } from "../../run/run.js";
import { NONE, type WalkGraph } from "../graph.js";

/**
 * A block with each corridor drawn as one edge. Its nodes are the cells where there is a choice:
 * node 0 is the start and node 1 the door.
 */
export interface Network {
  readonly nodes: number;
  readonly edges: number;
  /** Edge e joins nodes `ends[2 * e]` and `ends[2 * e + 1]`. An index into `ends` is called an end. */
  readonly ends: Int32Array;
  /** The ends at each node. */
  readonly endsAt: readonly (readonly number[])[];
  /** The slots, `cell * 4 + move`, along each edge. */
  readonly corridors: readonly (readonly number[])[];
}

export const TERMINALS = 2;

/** Two corridors between the same cells. A walk takes one at most, and loses nothing by taking `kept`. */
export interface Twins {
  readonly dropped: readonly number[];
  readonly kept: readonly number[];
}

/** A network that holds a longest walk of the block. Taking `kept` for `dropped`, in order, brings any walk into it. */
export function networkOf(graph: WalkGraph, budget: Budget): { network: Network; twins: Twins[] } {
  const next = graph.next.slice();
  const twins: Twins[] = [];
  for (;;) {
    budget.poll();
    const network = contract({ ...graph, next });
    const found = findTwins(network);
    if (found.length === 0) return { network, twins };
    twins.push(...found);
    for (const slot of found.flatMap(({ dropped }) => dropped)) {
      next[next[slot] * 4 + 3 - (slot & 3)] = NONE;
      next[slot] = NONE;
    }
  }
}

function contract({ size, next, start, door }: WalkGraph): Network {
  const cellOf = [start, door];
  for (let cell = 0; cell < size; cell++) {
    let degree = 0;
    for (let move = 0; move < 4; move++) if (next[cell * 4 + move] !== NONE) degree++;
    if (degree > 2 && cell !== start && cell !== door) cellOf.push(cell);
  }
  const nodeOf = new Int32Array(size).fill(NONE);
  for (const [node, cell] of cellOf.entries()) nodeOf[cell] = node;

  const ends: number[] = [];
  const endsAt: number[][] = cellOf.map(() => []);
  const corridors: number[][] = [];
  for (const [node, cell] of cellOf.entries()) {
    for (let slot = cell * 4; slot < cell * 4 + 4; slot++) {
      if (next[slot] === NONE) continue;
      const corridor = [slot];
      let last = slot;
      while (nodeOf[next[last]] === NONE) {
        const back = 3 - (last & 3);
        last = next[last] * 4;
        while (next[last] === NONE || (last & 3) === back) last++;
        corridor.push(last);
      }
      const other = nodeOf[next[last]];
      if (other <= node) continue;
      endsAt[node].push(ends.length);
      endsAt[other].push(ends.length + 1);
      ends.push(node, other);
      corridors.push(corridor);
    }
  }
  return { nodes: cellOf.length, edges: corridors.length, ends: Int32Array.from(ends), endsAt, corridors };
}

function findTwins({ ends, endsAt, corridors }: Network): Twins[] {
  return corridors.flatMap((dropped, edge) => {
    const kept = endsAt[ends[2 * edge]]
      .filter((end) => ends[end ^ 1] === ends[2 * edge + 1])
      .map((end) => corridors[end >> 1])
      .reduce((longest, other) => (other.length > longest.length ? other : longest));
    return kept === dropped ? [] : [{ dropped, kept }];
  });
}
