import type { Budget } from "../../run/run.js";
import { NONE, type WalkGraph } from "../graph.js";
import { reverseSlot } from "../paths.js";
import { networkOf as junctionsOf, LINK, onwardMove } from "../sweep/network.js";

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
    const network = numberEdges({ ...graph, next }, budget);
    const found = findTwins(network);
    if (found.length === 0) return { network, twins };
    for (const pair of found) twins.push(pair);
    for (const slot of found.flatMap(({ dropped }) => dropped)) {
      next[reverseSlot(next, slot)] = NONE;
      next[slot] = NONE;
    }
  }
}

/** Numbers each corridor once, from its lesser end. */
function numberEdges(graph: WalkGraph, budget: Budget): Network {
  const { size, firstExit, leadsTo, moves, firstMove } = junctionsOf(graph, budget);
  const ends: number[] = [];
  const endsAt = Array.from({ length: size }, (): number[] => []);
  const corridors: number[][] = [];
  for (let node = 0; node < size; node++) {
    for (let exit = firstExit[node]; exit < firstExit[node + 1]; exit++) {
      if (moves[exit] === LINK || leadsTo[exit] < node) continue;
      const corridor = [firstMove[exit]];
      for (let slot = firstMove[exit]; corridor.length < moves[exit]; corridor.push(slot)) {
        slot = onwardMove(graph.next, graph.next[slot], slot >> 2);
      }
      endsAt[node].push(ends.length);
      endsAt[leadsTo[exit]].push(ends.length + 1);
      ends.push(node, leadsTo[exit]);
      corridors.push(corridor);
    }
  }
  return { nodes: size, edges: corridors.length, ends: Int32Array.from(ends), endsAt, corridors };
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
