import { NONE } from "../../model/graph.js";
import { LINK, type Network, SOURCE } from "../../model/network.js";
import { ints } from "../../run/arrays.js";
import { CycleIndex } from "./cycle-index.js";

export const COVER_BYTES_PER_JUNCTION = 40;

/**
 * Disjoint cycles of a network: mostly one, and while it is being changed some subtours beside it.
 * It differs from the cycle in `index` only at the junctions in `changed`.
 */
export class CycleCover {
  readonly network: Network;
  readonly isTaken: Uint8Array;
  /** The edges at junction j are at `2 * j` and `2 * j + 1`, both `NONE` if it is not entered. */
  readonly edgesAt: Int32Array;
  /** The moves of all its edges. */
  length = -1;
  readonly index: CycleIndex;
  /** The first is at place 0 of the index, whether it has changed or not. */
  readonly changed: number[] = [];
  /** Each junction's place in `changed`, or `NONE`. */
  readonly changeOf: Int32Array;

  constructor(network: Network) {
    this.network = network;
    this.isTaken = new Uint8Array(network.moves.length);
    this.edgesAt = ints(2 * network.size);
    this.index = new CycleIndex(network);
    this.changeOf = ints(network.size).fill(NONE);
  }

  /** Replaces the cover by one cycle. Linear. */
  load(cycle: Iterable<number>): void {
    this.isTaken.fill(0);
    this.edgesAt.fill(NONE);
    this.length = 0;
    for (const edge of cycle) this.#add(edge);
    this.reindex();
  }

  /** The edges of the cycle through `junction`, which must be the source if there is one. Linear. */
  edges(junction?: number): Int32Array {
    if (this.changed.length > 1) this.reindex(junction);
    return this.index.edgeAfter.slice(0, this.index.count);
  }

  isEntered(junction: number): boolean {
    return this.edgesAt[2 * junction] !== NONE;
  }

  /** The first junction from `junction` on, and round again, that is not entered. `NONE` if all are. */
  freeJunctionFrom(junction: number): number {
    const free = this.edgesAt.indexOf(NONE, 2 * junction);
    return (free >= 0 ? free : this.edgesAt.indexOf(NONE)) >> 1;
  }

  /**
   * Takes the edges that are not taken, and gives up the others. Each junction must have an even number of
   * them. Changes nothing, and returns false, if a junction would be entered twice.
   */
  toggle(edges: readonly number[]): boolean {
    const { ends } = this.network;
    const removed = edges.filter((edge) => this.isTaken[edge] === 1);
    const added = edges.filter((edge) => this.isTaken[edge] === 0);
    for (const edge of removed) this.#remove(edge);
    let fitted = 0;
    while (fitted < added.length && this.#fits(added[fitted])) this.#add(added[fitted++]);
    if (fitted < added.length) {
      while (fitted > 0) this.#remove(added[--fitted]);
      for (const edge of removed) this.#add(edge);
      return false;
    }
    for (const edge of edges) {
      this.#noteChange(ends[2 * edge]);
      this.#noteChange(ends[2 * edge + 1]);
    }
    return true;
  }

  /** Undoes the toggles since `changed` had `count` junctions. `edges` are all of theirs, in any order. */
  undo(edges: readonly number[], count: number): void {
    const odd = new Set<number>();
    for (const edge of edges) if (!odd.delete(edge)) odd.add(edge);
    this.toggle([...odd]);
    this.#forgetChanges(count);
  }

  /** Makes the index that of the cycle through `junction`, or else of the first cycle. Linear. */
  reindex(junction?: number): void {
    const { edgesAt, network } = this;
    const first = network.hasLink ? SOURCE : (junction ?? edgesAt.findIndex((edge) => edge !== NONE) >> 1);
    this.index.trace(edgesAt, first, edgesAt[2 * first + (edgesAt[2 * first] === LINK ? 1 : 0)]);
    this.#forgetChanges(0);
    this.#noteChange(first);
  }

  #noteChange(junction: number): void {
    if (this.changeOf[junction] === NONE) this.changeOf[junction] = this.changed.push(junction) - 1;
  }

  #forgetChanges(count: number): void {
    while (this.changed.length > count) this.changeOf[this.changed.pop() as number] = NONE;
  }

  #fits(edge: number): boolean {
    const { ends } = this.network;
    return this.edgesAt[2 * ends[2 * edge] + 1] === NONE && this.edgesAt[2 * ends[2 * edge + 1] + 1] === NONE;
  }

  #add(edge: number): void {
    const { edgesAt, network } = this;
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const at = 2 * network.ends[end];
      edgesAt[edgesAt[at] === NONE ? at : at + 1] = edge;
    }
    this.isTaken[edge] = 1;
    this.length += network.moves[edge];
  }

  #remove(edge: number): void {
    const { edgesAt, network } = this;
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const at = 2 * network.ends[end];
      if (edgesAt[at] === edge) edgesAt[at] = edgesAt[at + 1];
      edgesAt[at + 1] = NONE;
    }
    this.isTaken[edge] = 0;
    this.length -= network.moves[edge];
  }
}
