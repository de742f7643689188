import { type Graph, NONE } from "../../model/graph.js";
import type { Network } from "../../model/network.js";
import { NETWORK_BYTES_PER_CELL, networkOf } from "../../model/network-of.js";
import type { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import type { Context, Method } from "../../run/scheduler.js";
import type { Histogram } from "../frontier/cycles.js";
import { largestOpenSquare } from "./open-square.js";
import { type Estimate, type Refusal, refusalOf, TOO_WIDE } from "./refusal.js";

/** The lengths of a block's walks. */
export interface Lengths {
  /** What any walk has at least, and at most. */
  readonly shortest: number;
  readonly capacity: number;
  /** Those that matter. Others may be counted too, or in part. */
  readonly least: number;
  readonly most: number;
}

/** About what it takes to load kernels, which a small count should not wait for. */
export const LOAD_WORK = 12;
/** The method that suits a block less makes its plan only if the other expects to need more than this. */
export const SECOND_OPINION = 120;
/** Plans gain less and less, so beyond a count of this much work, planning grows only as its square root. */
const LONG_COUNT = 2000;
const PLANNING_SHARE = 0.12;
/** Ranked states pay on blocks that have about as many faces as cells, and are not small. */
const OPEN_FLOOR = { openness: 0.55, junctions: 90 };

type Property = "undirected" | "singleVisit" | "onlyShortest" | "fewMoves";
export type CountMethod = Method<CountProblem>;

/** To count the walks across one block. A method yields its estimate before it counts, so the cheapest goes first. */
export class CountProblem implements Context<Property> {
  readonly graph: Graph;
  readonly lengths: Lengths;
  /** If not, one term holds all walks. */
  readonly byLength: boolean;
  readonly budget: Budget;
  readonly properties: Readonly<Record<Property, boolean>>;
  walks: Histogram | undefined;
  /** The least work that a method expects to need, of those that fit in memory. */
  cheapest = Infinity;
  /** Why the cheapest of the methods that were refused was. */
  refusal: Refusal | undefined;
  /** Whether a method began to count, and ran out of memory. */
  lackedMemory = false;
  #refusedWork = Infinity;
  readonly #arena: Arena;
  #openSquare: number | undefined;
  #openness: number | undefined;
  #network: Network | undefined;

  constructor(graph: Graph, lengths: Lengths, byLength: boolean, arena: Arena) {
    this.graph = graph;
    this.lengths = lengths;
    this.byLength = byLength;
    this.budget = arena.budget;
    this.#arena = arena;
    const { undirected, singleVisit } = graph.properties;
    this.properties = {
      undirected,
      singleVisit,
      onlyShortest: !graph.closed && lengths.most === lengths.shortest,
      fewMoves: lengths.most < lengths.capacity,
    };
  }

  get network(): Network {
    if (!this.#network) this.#arena.claim(this.graph.size * NETWORK_BYTES_PER_CELL);
    this.#network ??= networkOf(this.graph, this.budget);
    return this.#network;
  }

  /** Faces for each cell: nearly 1 without walls. */
  get openness(): number {
    const { next, size } = this.graph;
    this.#openness ??= (next.filter((cell) => cell !== NONE).length / 2 - size + 1) / size;
    return this.#openness;
  }

  /** A method's share: none where the block is plainly wider than the method can go, which spares it the planning. */
  shareUpTo(maxWidth: number): number {
    if (this.graph.size <= maxWidth ** 2) return 1;
    this.#openSquare ??= largestOpenSquare(this.graph);
    return this.#openSquare <= maxWidth ? 1 : 0;
  }

  get isOpenFloor(): boolean {
    return this.openness >= OPEN_FLOOR.openness && this.network.size >= OPEN_FLOOR.junctions;
  }

  /** Whether the walks that matter are those that crumble all of the block. */
  get isCover(): boolean {
    return this.lengths.least === this.lengths.capacity;
  }

  /** Whether some lengths do not matter, so that states can be pruned. */
  get isBounded(): boolean {
    const { shortest, capacity, least, most } = this.lengths;
    return least > shortest || most < capacity;
  }

  /** Runs a count, which gives undefined if it gave up. */
  attempt(count: () => Histogram | undefined): void {
    const { lackedMemory } = this;
    this.lackedMemory = true;
    this.walks = count();
    this.lackedMemory = lackedMemory;
  }

  /** The work worth spending on a better plan, where the best so far takes `work`. It is less the further that lags. */
  planningFor(work: number): number {
    const least = Math.min(work, this.cheapest);
    return (
      PLANNING_SHARE * (least / work) * Math.min(least, Math.sqrt(least * LONG_COUNT), this.budget.workLeft)
    );
  }

  /** Records what a plan would take, so that no method spends much more on planning. */
  promise(work: number): void {
    if (!refusalOf({ work, bytes: 0 }, this.budget)) this.cheapest = Math.min(this.cheapest, work);
  }

  /** Tells whether a method with these needs should count. Beside the others, its work weighs `factor` times. */
  accepts(estimate: Estimate, factor = 1): boolean {
    const refusal = refusalOf(estimate, this.budget);
    // A method that a higher limit would serve gives the better reason.
    const work = refusal === TOO_WIDE ? Number.MAX_VALUE : factor * estimate.work;
    if (!refusal) this.promise(work);
    else if (work < this.#refusedWork) [this.refusal, this.#refusedWork] = [refusal, work];
    return !refusal;
  }
}
