import { otherEnd } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import type { Network } from "../../model/network.js";
import { ints } from "../../run/arrays.js";

/**
 * A cycle of a network with its junctions numbered along it, in the direction of its arcs. A stretch runs from
 * one place on to another, or once round if they are the same, and is measured in constant time.
 */
export class CycleIndex {
  count = 0;
  readonly junctionAt: Int32Array;
  /** The edge from each place to the next. */
  readonly edgeAfter: Int32Array;
  /** `NONE` for a junction off the cycle. */
  readonly placeOf: Int32Array;
  readonly #network: Network;
  readonly #movesBefore: Int32Array;
  readonly #arcsBefore: Int32Array;

  constructor(network: Network) {
    const { size } = network;
    this.#network = network;
    this.junctionAt = ints(size);
    this.edgeAfter = ints(size);
    this.placeOf = ints(size);
    this.#movesBefore = ints(size + 1);
    this.#arcsBefore = ints(size + 1);
  }

  /** Follows the cycle that leaves `first` by `firstEdge`. `edgesAt` holds two edges for each junction. Linear. */
  trace(edgesAt: Int32Array, first: number, firstEdge: number): void {
    const { ends, moves, isArc } = this.#network;
    const { junctionAt, edgeAfter, placeOf } = this;
    const movesBefore = this.#movesBefore;
    const arcsBefore = this.#arcsBefore;
    placeOf.fill(NONE);
    let place = 0;
    for (let junction = first, edge = firstEdge; placeOf[junction] === NONE; place++) {
      placeOf[junction] = place;
      junctionAt[place] = junction;
      edgeAfter[place] = edge;
      movesBefore[place + 1] = movesBefore[place] + moves[edge];
      if (isArc) arcsBefore[place + 1] = arcsBefore[place] + isArc[edge];
      junction = otherEnd(ends, edge, junction);
      edge ^= edgesAt[2 * junction] ^ edgesAt[2 * junction + 1];
    }
    this.count = place;
  }

  edgeBefore(place: number): number {
    return this.edgeAfter[(place || this.count) - 1];
  }

  /** The places of those junctions that are on the cycle, ascending. */
  placesOf(junctions: readonly number[]): Int32Array {
    const places = ints(junctions.length);
    let count = 0;
    for (const junction of junctions)
      if (this.placeOf[junction] !== NONE) places[count++] = this.placeOf[junction];
    return places.subarray(0, count).sort();
  }

  edgesBetween(from: number, to: number): number {
    return to - from + (to > from ? 0 : this.count);
  }

  movesBetween(from: number, to: number): number {
    return this.#between(this.#movesBefore, from, to);
  }

  hasArcBetween(from: number, to: number): boolean {
    return this.#between(this.#arcsBefore, from, to) > 0;
  }

  #between(before: Int32Array, from: number, to: number): number {
    return before[to] - before[from] + (to > from ? 0 : before[this.count]);
  }
}
