import { Arena } from "../../../run/arena.js";
import { type Budget, unlessOutOfMemory } from "../../../run/run.js";
import type { WalkGraph } from "../../graph.js";
import type { StateCost } from "../front.js";
import { NETWORK_BYTES_PER_CELL, type Network, networkOf } from "../network.js";
import { OrderSearch, type SweepOrder } from "../order.js";
import { findRepeats, type Repeats } from "../repeats.js";
import type { LengthRange } from "../spans.js";
import { type Layer, Sweep } from "../sweep.js";
import { describeWidth, Forecast, TooLarge } from "./forecast.js";
import type { Polynomial } from "./polynomial.js";
import { CountsByLength, TotalCounts } from "./tallies.js";

export interface CountPlan {
  readonly order: SweepOrder;
  /** With no range, all walks are counted in one term. */
  readonly range?: LengthRange | undefined;
  readonly repeats?: Repeats;
  /** The sweep gives up after this many states, in place of forecasting its time. */
  readonly maxWork?: number;
}

/** Short walks leave far fewer states than an order's estimate, so a long search for one must prove needed. */
const FIRST_TRY = { maxCost: 5e5, maxWork: 4e6 };
/** Repeating rows are looked for where there is time to gain. */
const MIN_REPEATING_COST = 1e5;
/** Roughly, for each state of the estimate. */
const BYTES_PER_STATE = 140;

/**
 * The walks of each length in `range`, or all walks in one term. Throws `TooLarge` as soon as it sees that they
 * cannot be counted within the budget.
 */
export function countWalks(graph: WalkGraph, range: LengthRange | undefined, budget: Budget): Polynomial {
  return Arena.during(budget, (arena) => {
    arena.claim(graph.size * NETWORK_BYTES_PER_CELL);
    const network = networkOf(graph, budget);
    const stateCost = stateCostOf(graph.size, range);
    const search = new OrderSearch(network, stateCost, Infinity, arena);
    const straight = search.straight(2);
    const quick = range
      ? countShort(network, range, stateCost, arena)
      : countRepeating(straight, stateCost, budget);
    if (quick) return quick;
    const order = fitting(search.run(), straight, budget);
    if (order.cost === Infinity) throw new TooLarge("time", "the maze is far too wide to sweep");
    const walks = countByPlan({ order, range }, budget);
    if (!walks) throw new TooLarge("memory", `${describeWidth(order.width)}, and needs more memory`);
    return walks;
  });
}

/** Undefined if the sweep gave up or ran out of memory. */
export function countByPlan(
  { order, range, repeats, maxWork = Infinity }: CountPlan,
  budget: Budget,
): Polynomial | undefined {
  const isPruned = range !== undefined && range.most < order.network.maxMoves;
  const forecast = new Forecast(order, isPruned ? "pruned" : repeats ? "repeating" : "plain", budget);
  const count = (arena: Arena): Polynomial | undefined => {
    const counts = range ? new CountsByLength(order, range, arena) : new TotalCounts(arena);
    let steps = 0;
    const advance = (layer: Layer, sweep: Sweep): void => {
      counts.advance(layer, sweep);
      // The first rounds of repeating rows are far slower than the rest.
      if (repeats && steps++ < repeats.first + 3 * repeats.period) forecast.beginSample(layer.step.swept);
      else if (maxWork === Infinity) forecast.check(layer.step.swept);
    };
    const ending = new Sweep(order, arena, repeats).run({ advance }, maxWork);
    if (ending === "stopped") return undefined;
    return ending === "cycle" ? counts.result : { shortest: 0, counts: [0n] };
  };
  return unlessOutOfMemory(() => Arena.during(budget, count));
}

/** The quickest order may bulge for a few steps, where a straight one stays narrow. */
function fitting(quickest: SweepOrder, straight: SweepOrder, budget: Budget): SweepOrder {
  const peakOf = ({ costs }: SweepOrder): number => costs.reduce((peak, cost) => Math.max(peak, cost), 0);
  const isTooLarge = peakOf(quickest) * BYTES_PER_STATE > budget.memoryLeft;
  return isTooLarge && straight.cost < Infinity && peakOf(straight) < peakOf(quickest) ? straight : quickest;
}

/** The digits of a count grow with the moves so far, and so does the number of lengths. */
function stateCostOf(cells: number, range: LengthRange | undefined): StateCost {
  return (share) => {
    const hundreds = Math.min(share * cells, range?.most ?? cells) / 100;
    return range ? 1 + hundreds + (hundreds * hundreds) / 2 : 1 + hundreds / 20;
  };
}

function countShort(
  network: Network,
  range: LengthRange,
  stateCost: StateCost,
  arena: Arena,
): Polynomial | undefined {
  if (range.most > network.maxMoves / 2) return undefined;
  const order = new OrderSearch(network, stateCost, FIRST_TRY.maxCost, arena).run();
  return countByPlan({ order, range, maxWork: FIRST_TRY.maxWork }, arena.budget);
}

/** The total, where most rows are alike and there is memory to keep the arrows of one. */
function countRepeating(order: SweepOrder, stateCost: StateCost, budget: Budget): Polynomial | undefined {
  const repeats = order.cost > MIN_REPEATING_COST && findRepeats(order, budget);
  if (!repeats) return undefined;
  const keptStates = (order.cost * repeats.period) / (repeats.end - repeats.first) / stateCost(0.5);
  if (keptStates * BYTES_PER_STATE > budget.memoryLeft) return undefined;
  return countByPlan({ order, repeats }, budget);
}
