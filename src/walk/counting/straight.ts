import { NONE } from "../../model/graph.js";
import { LINK, type Network } from "../../model/network.js";
import type { Decomposition } from "../frontier/decompose.js";

/**
 * The edges row by row, or column by column if the rows are longer, in a group for each junction.
 * The link comes first, on its own.
 */
export function straightSweep({ hasLink, ends, places }: Network): number[][] {
  const spreadOf = (axis: number): number => new Set(places.filter((_, i) => i % 2 === axis)).size;
  const axis = spreadOf(0) >= spreadOf(1) ? 0 : 1;
  const rankOf = (junction: number): number =>
    places[2 * junction] === NONE
      ? 2 ** 50
      : places[2 * junction + axis] * 2 ** 23 + places[2 * junction + 1 - axis];
  const ranks = Array.from({ length: ends.length / 2 }, (_, edge) =>
    hasLink && edge === LINK ? -1 : Math.min(rankOf(ends[2 * edge]), rankOf(ends[2 * edge + 1])),
  );
  const groups: number[][] = [];
  let rank = Number.NaN;
  for (const edge of [...ranks.keys()].sort((one, other) => ranks[one] - ranks[other])) {
    if (ranks[edge] !== rank) groups.push([]);
    groups[groups.length - 1].push(edge);
    rank = ranks[edge];
  }
  return groups;
}

/** That sweep as a tree without branches. It has no estimates. */
export function straightTree(network: Network): Decomposition {
  const children: number[] = [];
  const join = (one: number, other: number): number => children.push(one, other) / 2 - 1;
  let swept: number | undefined;
  for (const edges of straightSweep(network)) {
    const star = edges.map((edge) => ~edge).reduce(join);
    swept = swept === undefined ? star : join(swept, star);
  }
  const works = new Float64Array(children.length / 2);
  return { network, children: Int32Array.from(children), works, work: 0, peakStates: 0 };
}
