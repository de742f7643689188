import { otherEnd } from "../../../model/contraction.js";
import { NONE } from "../../../model/graph.js";
import type { Network } from "../../../model/network.js";
import { ints } from "../../../run/arrays.js";
import type { Budget } from "../../../run/run.js";

/** A node of a k-d tree. Its junctions are `order[first]` up to `order[end]`. */
export interface Piece {
  readonly first: number;
  readonly end: number;
  readonly parent: Piece | undefined;
  readonly children: Piece[];
}

/** Each side of a cut gets at least this share. */
const MIN_SHARE = 0.35;
const WORK_PER_JUNCTION = 6e-5;

/** Halves a network again and again, along the row or column that the fewest edges cross. Leaves out its terminals. */
export class Partition {
  readonly order: Int32Array;
  /** Each junction's place in `order`, or `NONE`. */
  readonly rankOf: Int32Array;
  readonly leaves: Piece[] = [];
  readonly #network: Network;
  readonly #leafSize: number;
  readonly #budget: Budget;

  constructor(network: Network, leafSize: number, budget: Budget) {
    const terminals = network.hasLink ? 2 : 0;
    this.#network = network;
    this.#leafSize = leafSize;
    this.#budget = budget;
    this.order = ints(network.size - terminals).map((_, rank) => rank + terminals);
    this.rankOf = ints(network.size).map((_, junction) =>
      junction < terminals ? NONE : junction - terminals,
    );
    this.#split(0, this.order.length, undefined);
  }

  holds({ first, end }: Piece, junction: number): boolean {
    return this.rankOf[junction] >= first && this.rankOf[junction] < end;
  }

  #split(first: number, end: number, parent: Piece | undefined): void {
    const piece: Piece = { first, end, parent, children: [] };
    parent?.children.push(piece);
    const cuts = end - first > this.#leafSize ? [this.#bestCut(piece, 0), this.#bestCut(piece, 1)] : [];
    if (!cuts.some(({ cost }) => cost < Infinity)) {
      this.leaves.push(piece);
      return;
    }
    const axis = cuts[0].cost <= cuts[1].cost ? 0 : 1;
    const { order, rankOf } = this;
    let middle = first;
    for (let rank = first; rank < end; rank++) {
      const junction = order[rank];
      if (this.#network.places[2 * junction + axis] >= cuts[axis].line) continue;
      rankOf[order[middle]] = rank;
      order[rank] = order[middle];
      rankOf[junction] = middle;
      order[middle++] = junction;
    }
    this.#budget.spend((end - first) * WORK_PER_JUNCTION);
    this.#budget.poll();
    this.#split(first, middle, piece);
    this.#split(middle, end, piece);
  }

  /** The cut just before a row (axis 0) or column, and the edges that it crosses. */
  #bestCut(piece: Piece, axis: number): { line: number; cost: number } {
    const { ends, firstIncident, incident, places } = this.#network;
    const junctions = this.order.subarray(piece.first, piece.end);
    const lines = junctions.map((junction) => places[2 * junction + axis]);
    const low = lines.reduce((least, line) => Math.min(least, line));
    const span = lines.reduce((most, line) => Math.max(most, line)) - low + 1;
    // At each line: its junctions, and the edges that begin there less those that end.
    const [counts, opened] = [ints(span), ints(span)];
    for (let at = 0; at < junctions.length; at++) {
      counts[lines[at] - low]++;
      for (let i = firstIncident[junctions[at]]; i < firstIncident[junctions[at] + 1]; i++) {
        const other = otherEnd(ends, incident[i], junctions[at]);
        if (this.holds(piece, other))
          opened[lines[at] - low] += Math.sign(places[2 * other + axis] - lines[at]);
      }
    }
    const best = { line: NONE, cost: Infinity };
    for (let line = 1, before = 0, crossing = 0; line < span; line++) {
      before += counts[line - 1];
      crossing += opened[line - 1];
      const share = Math.min(before, junctions.length - before) / junctions.length;
      const cost = (crossing + 1) / Math.sqrt(share);
      if (share >= MIN_SHARE && cost < best.cost) [best.line, best.cost] = [low + line, cost];
    }
    return best;
  }
}
