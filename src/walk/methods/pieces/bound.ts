import { edgesAt, incidenceOf, otherEnd } from "../../../model/contraction.js";
import { NONE } from "../../../model/graph.js";
import { LINK, type Network, SINK, SOURCE } from "../../../model/network.js";
import { ints } from "../../../run/arrays.js";
import type { Budget } from "../../../run/run.js";
import { heaviestPaths } from "../../frontier/cycles.js";
import { decompose } from "../../frontier/decompose.js";
import { PRICE_SCALE } from "../../graph/prices.js";
import type { Partition, Piece } from "./partition.js";

const WORK_PER_JUNCTION = 2e-3;
const LEEWAY = 3;

/** All weights are in units of a price. */
export class PieceBound {
  readonly #partition: Partition;
  readonly #network: Network;
  readonly #prices: Int32Array;
  readonly #budget: Budget;
  /** The most that a cycle can weigh in each piece, and in all together. */
  readonly #weights = new Map<Piece, number>();
  #total = 0;
  readonly #solved = new Set<Piece>();
  /** No tour that stays within one solved piece is longer. */
  #innerTour = 0;

  /** A source or sink for many cells costs `hubSurcharge` moves more, or each piece would make use of it. */
  constructor(
    network: Network,
    partition: Partition,
    prices: Int32Array,
    hubSurcharge: number,
    budget: Budget,
  ) {
    const { hasLink, ends, moves, places } = network;
    this.#partition = partition;
    this.#network = network;
    this.#prices = prices.slice();
    this.#budget = budget;
    // A cycle has one edge at each terminal besides the link, and that edge pays back the terminal's price.
    for (const terminal of hasLink ? [SOURCE, SINK] : []) {
      if (places[2 * terminal] === NONE) this.#prices[terminal] += hubSurcharge * PRICE_SCALE;
      this.#total += this.#prices[terminal];
    }
    for (const edge of hasLink ? edgesAt(network, SOURCE) : []) {
      if (edge === LINK || otherEnd(ends, edge, SOURCE) !== SINK) continue;
      this.#total += Math.max(0, moves[edge] * PRICE_SCALE - this.#prices[SOURCE] - this.#prices[SINK]);
    }
    for (const leaf of this.#partition.leaves) {
      const weight = this.#relaxedWeight(leaf);
      this.#weights.set(leaf, weight);
      this.#total += weight;
    }
  }

  /** No cycle is longer. */
  get moves(): number {
    return Math.max(this.#total / PRICE_SCALE, this.#innerTour);
  }

  isReady({ children }: Piece): boolean {
    return children.every((child) => this.#solved.has(child));
  }

  /** Weighs a leaf, or a piece that is ready, exactly. False if that would take more than `allowance`. */
  solve(piece: Piece, allowance: number): boolean {
    const budget = this.#budget;
    const { network, cells } = this.#networkOf(piece);
    budget.spend(network.size * WORK_PER_JUNCTION);
    if (network.moves.length < 2) return false;
    const tree = decompose(network, budget, { maxWork: allowance });
    const weight =
      tree && tree.work <= allowance ? heaviestPaths(tree, budget, LEEWAY * allowance) : undefined;
    if (weight === undefined) return false;
    for (const part of piece.children.length > 0 ? piece.children : [piece]) {
      this.#total -= this.#weights.get(part) as number;
    }
    this.#total += weight;
    this.#weights.set(piece, weight);
    this.#solved.add(piece);
    if (!this.#network.hasLink) this.#innerTour = Math.max(this.#innerTour, cells);
    budget.count("pieces", 1);
    return true;
  }

  /** The part of an edge's weight that counts at `junction`: its price, and half of what both prices leave. */
  #shareOf(edge: number, junction: number): number {
    const prices = this.#prices;
    const other = otherEnd(this.#network.ends, edge, junction);
    const left = this.#network.moves[edge] * PRICE_SCALE - prices[junction] - prices[other];
    if (this.#partition.rankOf[other] === NONE) return prices[junction] + left;
    return prices[junction] + ((left + (junction < other ? 1 : 0)) >> 1);
  }

  /** Lets each junction pay for two edges, and then take all that gain. */
  #relaxedWeight({ first, end }: Piece): number {
    let weight = 0;
    for (const junction of this.#partition.order.subarray(first, end)) {
      const price = this.#prices[junction];
      weight += 2 * price;
      for (const edge of edgesAt(this.#network, junction))
        weight += Math.max(0, this.#shareOf(edge, junction) - price);
    }
    return weight;
  }

  /** Edges that leave the piece end at `NONE`. Arcs lose their direction. */
  #networkOf(piece: Piece): { network: Network; cells: number } {
    const [whole, { order, rankOf }] = [this.#network, this.#partition];
    const size = piece.end - piece.first;
    const [ends, weights]: number[][] = [[], []];
    let cells = size;
    for (let number = 0; number < size; number++) {
      const junction = order[piece.first + number];
      for (let i = whole.firstIncident[junction]; i < whole.firstIncident[junction + 1]; i++) {
        const edge = whole.incident[i];
        const other = otherEnd(whole.ends, edge, junction);
        const isInner = this.#partition.holds(piece, other);
        if (isInner && other < junction) continue;
        ends.push(number, isInner ? rankOf[other] - piece.first : NONE);
        weights.push(isInner ? whole.moves[edge] * PRICE_SCALE : this.#shareOf(edge, junction));
        if (isInner) cells += whole.moves[edge] - 1;
      }
    }
    const places = ints(2 * size).map((_, i) => whole.places[2 * order[piece.first + (i >> 1)] + (i & 1)]);
    const parts = {
      size,
      hasLink: false,
      ends: new Int32Array(ends),
      moves: new Int32Array(weights),
      places,
    };
    const incidence = incidenceOf(
      size + 1,
      parts.ends.map((junction) => (junction === NONE ? size : junction)),
    );
    return { network: { ...parts, ...incidence }, cells };
  }
}
