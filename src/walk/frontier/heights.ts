import { otherEnd } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import { LINK, type Network, SINK, SOURCE } from "../../model/network.js";
import { ints } from "../../run/arrays.js";

/**
 * Four numbers for each junction that no move changes by more than 1, for the bound in `remaining.ts`: its row,
 * its column, and its distances from the source and the sink. An axis that the network lacks is 0 throughout.
 */
export function heightsOf(network: Network, maxMoves: number): Int32Array {
  const { size, hasLink, places } = network;
  const heights = ints(4 * size);
  if (!places.includes(NONE)) for (let i = 0; i < 2 * size; i++) heights[4 * (i >> 1) + (i & 1)] = places[i];
  for (const terminal of hasLink ? [SOURCE, SINK] : []) {
    const distances = distancesFrom(network, terminal, maxMoves + 1);
    for (let junction = 0; junction < size; junction++)
      heights[4 * junction + 2 + terminal] = distances[junction];
  }
  return heights;
}

/** Dial's algorithm, along arcs either way and never along the link. No distance is above `far`. */
function distancesFrom(network: Network, origin: number, far: number): Int32Array {
  const { size, ends, moves, firstIncident, incident } = network;
  const distances = ints(size).fill(far);
  const buckets = [[origin]];
  distances[origin] = 0;
  for (let distance = 0; distance < buckets.length; distance++) {
    for (const junction of buckets[distance] ?? []) {
      if (distances[junction] < distance) continue;
      for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
        const other = otherEnd(ends, incident[i], junction);
        const through = distance + moves[incident[i]];
        if (incident[i] === LINK || through >= distances[other]) continue;
        distances[other] = through;
        buckets[through] ??= [];
        buckets[through].push(other);
      }
    }
  }
  return distances;
}
