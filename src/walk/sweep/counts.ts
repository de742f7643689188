import { type Budget, unlessOutOfMemory } from "../../run/run.js";
import type { WalkGraph } from "../graph.js";
import { Arena } from "./arena.js";
import { describeWidth, Forecast, TooLarge } from "./forecast.js";
import { type Network, networkOf } from "./network.js";
import { lineByLine, orderNetwork, type SweepOrder } from "./order.js";
import type { Polynomial } from "./polynomial.js";
import { findRepeats, type Repeats } from "./repeats.js";
import type { LengthRange } from "./spans.js";
import { type Layer, Sweep } from "./sweep.js";
import { CountsByLength, TotalCounts } from "./tallies.js";

const FIRST_TRY = 4e6;
const MIN_REPEATING_JUNCTIONS = 50;
const MAX_REPEATING_COST = 1e11;
const REPEATING_BYTES = 40;

/**
 * The walks of each length in `range`. With no range, all walks in one term. Throws `TooLarge` as soon as it
 * sees that they cannot be counted within the budget.
 */
export function countWalks(graph: WalkGraph, range: LengthRange | undefined, budget: Budget): Polynomial {
  const network = networkOf(graph, [[graph.start, graph.door]], budget);
  const onOpenFloor = range ? undefined : unlessOutOfMemory(() => countRepeating(network, budget));
  if (onOpenFloor) return onOpenFloor;
  // Both the lengths and the digits of their counts grow with the cells.
  const stateCost = range ? 1 + Math.min(graph.size, range.most) ** 2 / 15_000 : 1;
  // Short walks leave far fewer states than an order's estimate, so a long search must first prove needed.
  const isShort = range !== undefined && range.most < graph.size / 2;
  for (let maxWork = isShort ? FIRST_TRY : Infinity; ; maxWork = Infinity) {
    const order = orderNetwork(network, budget, maxWork / 8, stateCost);
    if (order.cost === Infinity) throw new TooLarge("time", "the maze is far too wide to sweep");
    const walks = unlessOutOfMemory(() => countInOrder(order, range, maxWork, budget));
    if (walks) return walks;
    if (maxWork === Infinity)
      throw new TooLarge("memory", `${describeWidth(order.width)}, and needs more memory`);
  }
}

/** The total, where most lines are alike and there is memory to keep the arrows of one. */
function countRepeating(network: Network, budget: Budget): Polynomial | undefined {
  if (network.size < MIN_REPEATING_JUNCTIONS) return undefined;
  const order = lineByLine(network, budget, MAX_REPEATING_COST);
  const repeats = order && findRepeats(order);
  if (!order || !repeats) return undefined;
  const roundCost = (order.cost * repeats.period) / (repeats.end - repeats.first);
  if (roundCost * REPEATING_BYTES > budget.memoryLeft) return undefined;
  return countInOrder(order, undefined, Infinity, budget, repeats);
}

/** Undefined if the sweep gave up after `maxWork` states. */
export function countInOrder(
  order: SweepOrder,
  range: LengthRange | undefined,
  maxWork: number,
  budget: Budget,
  repeats?: Repeats,
): Polynomial | undefined {
  const { network } = order;
  const forecast = new Forecast(order, range !== undefined && range.most < network.maxMoves, budget);
  return Arena.during(budget, (arena) => {
    const counts = range ? new CountsByLength(network, range, arena) : new TotalCounts(arena);
    const advance = (layer: Layer, sweep: Sweep): void => {
      counts.advance(layer, sweep);
      if (maxWork === Infinity) forecast.check(layer.step.swept);
    };
    const ending = new Sweep(order, arena).run({ advance }, maxWork, repeats);
    if (ending === "stopped") return undefined;
    return ending === "cycle" ? counts.result : { shortest: 0, counts: [0n] };
  });
}
