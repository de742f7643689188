import { Arena } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import type { WalkGraph } from "../graph.js";
import { OrderBuilder } from "./beam.js";
import { type Front, plainCost, type StateCost, type SweepOrder } from "./front.js";
import { NETWORK_BYTES_PER_CELL, type Network, networkOf } from "./network.js";

export type { SweepOrder };

/** About how many states a sweep handles in a second. */
export const STATES_PER_SECOND = 2e7;

/** Directions to sweep in, as [down, right]. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];
/** What the search may spend for each state of the best sweep so far. A probe takes as long as a state. */
const PROBES_PER_STATE = 0.35;
const BREADTHS = [8, 32, 128, 512, 2048];
/** The beams of one breadth start from this many corners and sides, and from both ends of the best order. */
const NEW_STARTS = 4;
/** No sweep of more states would end, whatever the time limit. */
const MAX_COST = 1e11;
/** The search goes on while its best is at most this many times too dear. */
const LEAST_HOPE = 10;
/** Narrow beams can miss by far more than that, so the search first makes this many probes. */
const FAIR_TRY = 4e6;

/** A good order in which to sweep `graph`, whose start is not its door. */
export function findOrder(graph: WalkGraph, budget: Budget, maxCost = Infinity): SweepOrder {
  return Arena.during(budget, (arena) => {
    arena.claim(graph.size * NETWORK_BYTES_PER_CELL);
    return new OrderSearch(networkOf(graph, budget), plainCost, maxCost, arena).run();
  });
}

/** Searches for as long as that costs well under the best sweep so far, and under `maxCost`. */
export class OrderSearch {
  #best: SweepOrder;
  readonly #builder: OrderBuilder;
  readonly #affordable: number;
  /** Where the straight sweeps began, latest first. */
  readonly #starts: number[] = [];

  constructor(network: Network, stateCost: StateCost, maxCost: number, arena: Arena) {
    this.#best = { network, junctions: ints(0), width: 0, cost: Infinity, costs: [] };
    this.#builder = new OrderBuilder(network, stateCost, arena);
    this.#affordable = Math.min(maxCost, arena.budget.secondsLeft * STATES_PER_SECOND, MAX_COST);
  }

  /** Tries the first `count` straight sweeps: 2 is row by row and column by column. */
  straight(count: number): SweepOrder {
    for (const [down, right] of HEADINGS.slice(this.#starts.length, count)) {
      if (this.#starts.length > 0 && !this.#isWorth(1)) break;
      const rank = rankAlong(this.#best.network, down, right);
      this.#starts.unshift(this.#builder.leastBy(rank));
      this.#keep(this.#builder.straight(this.#starts[0], rank, this.#best.cost));
    }
    return this.#best;
  }

  /** Tries all straight sweeps, and then ever broader beams. */
  run(): SweepOrder {
    const straightCost = this.straight(HEADINGS.length).cost;
    if (straightCost === Infinity) return this.#best;
    for (const [round, breadth] of BREADTHS.entries()) {
      const skipped = (round * NEW_STARTS) % HEADINGS.length;
      for (const first of this.#starts.slice(skipped, skipped + NEW_STARTS)) this.#beam(first, breadth);
      this.#beam(this.#best.junctions[this.#best.junctions.length - 1], breadth);
      this.#beam(this.#best.junctions[0], breadth);
      const { cost } = this.#best;
      // The more that beams have gained on this maze, the more they may still gain.
      const hope = LEAST_HOPE * Math.sqrt(straightCost / cost);
      const isHopeless = this.#builder.spent > FAIR_TRY && cost / hope > this.#affordable;
      if (isHopeless || !this.#isWorth(breadth)) break;
    }
    return this.#best;
  }

  #beam(first: number, breadth: number): void {
    if (this.#isWorth(breadth)) this.#keep(this.#builder.beam(first, breadth, this.#best.cost));
  }

  #isWorth(breadth: number): boolean {
    const { network, width, cost } = this.#best;
    const probes = this.#builder.spent + (network.size * width * breadth) / 2;
    return probes < Math.min(cost, this.#affordable) * PROBES_PER_STATE;
  }

  #keep(front: Front | undefined): void {
    if (front && front.cost < this.#best.cost) this.#best = front.finish();
  }
}

/** Ranks junctions by how far they lie along a heading, and those abreast in reading order. */
function rankAlong({ graph, cellOf }: Network, down: number, right: number): (junction: number) => number {
  return (junction) => {
    const cell = graph.gridCell[cellOf[junction]];
    const row = Math.floor(cell / graph.cols);
    return (row * down + (cell - row * graph.cols) * right) * 2 ** 23 + cell;
  };
}
