import type { Budget } from "../../run/run.js";
import { ints } from "../arrays.js";
import type { WalkGraph } from "../graph.js";
import { OrderBuilder } from "./beam.js";
import type { Front, SweepOrder } from "./front.js";
import { type Network, networkOf } from "./network.js";

export type { SweepOrder };

/** About how many states a sweep handles in a second. */
export const STATES_PER_SECOND = 3e7;

/** Rows and columns to go along, as [down, right]. */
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
/** What the search may spend for each state that the sweep is expected to have. */
const PROBES_PER_STATE = 0.3;
const MAX_BREADTH = 1024;
/** A broader beam never gains more than this over a narrow one. */
const MAX_GAIN = 1e4;

/** A good order in which to sweep `graph`, whose start is not its door. */
export function findOrder(graph: WalkGraph, budget: Budget, maxCost = Infinity, stateCost = 1): SweepOrder {
  return orderNetwork(networkOf(graph, [[graph.start, graph.door]], budget), budget, maxCost, stateCost);
}

/**
 * Tries straight sweeps, then ever broader beams, for as long as that costs well under the best sweep so far
 * and under `maxCost`. `stateCost` says how many times dearer than usual a state will be.
 */
export function orderNetwork(network: Network, budget: Budget, maxCost: number, stateCost = 1): SweepOrder {
  const builder = new OrderBuilder(network, budget);
  const affordable = Math.min(maxCost, (budget.secondsLeft * STATES_PER_SECOND) / stateCost, 1e10);
  let best: SweepOrder = { network, junctions: ints(0), width: 0, cost: Infinity, costs: [] };
  const keep = (front: Front | undefined): void => {
    if (front && front.cost < best.cost) best = front.finish();
  };
  const isWorth = (breadth: number): boolean =>
    builder.spent + network.size * best.width * breadth <
    Math.min(best.cost, affordable) * stateCost * PROBES_PER_STATE;

  const firsts: number[] = [];
  for (const [down, right] of HEADINGS) {
    if (firsts.length > 0 && !isWorth(1)) return best;
    const rank = rankAlong(network, down, right);
    firsts.push(builder.leastBy(rank));
    keep(builder.straight(rank, best.cost));
    budget.poll();
  }
  for (let breadth = 4; breadth <= MAX_BREADTH && best.cost < Infinity; breadth *= 4) {
    if (breadth > 16 && best.cost > affordable * MAX_GAIN) break;
    for (const first of new Set([best.junctions.at(-1) ?? 0, best.junctions[0] ?? 0, ...firsts])) {
      if (!isWorth(breadth)) return best;
      keep(builder.beam(first, breadth, best.cost));
    }
  }
  return best;
}

/** Row by row or column by column, whichever is cheaper, if that costs less than `maxCost`. */
export function lineByLine(network: Network, budget: Budget, maxCost: number): SweepOrder | undefined {
  const builder = new OrderBuilder(network, budget);
  const byRows = builder.straight(rankAlong(network, 1, 0), maxCost);
  return (builder.straight(rankAlong(network, 0, 1), byRows?.cost ?? maxCost) ?? byRows)?.finish();
}

/** Ranks junctions by how far they lie along a heading, and those abreast in reading order. */
function rankAlong({ graph, cellOf }: Network, down: number, right: number): (junction: number) => number {
  return (junction) => {
    const cell = graph.gridCell[cellOf[junction]];
    const row = Math.floor(cell / graph.cols);
    return (row * down + (cell - row * graph.cols) * right) * 2 ** 23 + cell;
  };
}
