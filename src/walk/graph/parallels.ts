import { contract, otherEnd, type WalkNetwork } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import { LINK, type Network } from "../../model/network.js";
import { ints } from "../../run/arrays.js";
import type { Meter } from "../../run/run.js";

/** Another round of reduction must drop this share of the edges to be worth its time. */
const MIN_DROPPED_SHARE = 0.002;

/**
 * Series-parallel reduction. A cycle takes one of two parallel edges at most, and loses nothing by taking the
 * longer, so `edgesOf` may give a cycle that is longer than its walk. A tour of just those two edges is lost,
 * but only if it has fewer than `toursKept` moves.
 */
export function withoutShorterParallels(network: WalkNetwork, toursKept: number, meter: Meter): WalkNetwork {
  meter.poll();
  const standIn = standInsOf(network, toursKept);
  const dropped = standIn.reduce((count, other, edge) => (other === edge ? count : count + 1), 0);
  if (dropped <= standIn.length * MIN_DROPPED_SHARE) return network;
  const whole: WalkNetwork = {
    ...network,
    edgesOf: (walk) => network.edgesOf(walk).map((edge) => standIn[edge]),
  };
  const reduced = contract(whole, meter, (edge) => standIn[edge] === edge);
  return withoutShorterParallels(reduced, toursKept, meter);
}

/** For each edge, a two-way edge between the same junctions that is as long or longer, or else itself. */
function standInsOf(network: Network, toursKept: number): Int32Array {
  const { size, hasLink, ends, moves, isArc, firstIncident, incident } = network;
  const standIn = moves.map((_, edge) => edge);
  const longestTo = ints(size).fill(NONE);
  for (let junction = 0; junction < size; junction++) {
    const [first, end] = [firstIncident[junction], firstIncident[junction + 1]];
    for (let i = first; i < end; i++) {
      const edge = incident[i];
      const other = otherEnd(ends, edge, junction);
      if (other < junction || (hasLink && edge === LINK) || isArc?.[edge] === 1) continue;
      if (longestTo[other] === NONE || moves[edge] > moves[longestTo[other]]) longestTo[other] = edge;
    }
    for (let i = first; i < end; i++) {
      const edge = incident[i];
      const longest = longestTo[otherEnd(ends, edge, junction)];
      if (longest === NONE || moves[edge] > moves[longest]) continue;
      if (hasLink ? edge !== LINK : moves[edge] + moves[longest] < toursKept) standIn[edge] = longest;
    }
    for (let i = first; i < end; i++) longestTo[otherEnd(ends, incident[i], junction)] = NONE;
  }
  return standIn;
}
