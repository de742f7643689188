import type { Budget } from "../../run/run.js";
import { ints } from "../arrays.js";
import type { WalkGraph } from "../graph.js";
import type { Walk } from "../paths.js";
import { Arena } from "./arena.js";
import { cycleLengths, cycleOfLength } from "./lengths.js";
import { longestCycle } from "./longest.js";
import { followMarks, markExits } from "./network.js";
import { findOrder, type SweepOrder } from "./order.js";
import type { Cycle } from "./replay.js";

export interface SweepOptions {
  /** From `findOrder` on the same graph. */
  readonly order?: SweepOrder;
  /** The sweep gives up after this many states, summed over its steps. */
  readonly maxStates?: number;
}

/** The lengths of all walks, ascending, or undefined if the sweep gave up. */
export function sweepLengths(
  graph: WalkGraph,
  budget: Budget,
  { maxStates = Infinity, order }: SweepOptions = {},
): number[] | undefined {
  if (graph.start === graph.door) return [0];
  const chosen = order ?? findOrder(graph, budget, maxStates);
  return Arena.during(budget, (arena) => cycleLengths(chosen, maxStates, arena));
}

/** A walk of exactly `steps` moves: null if there is none, and undefined if the sweep gave up. */
export function sweepWalk(
  graph: WalkGraph,
  steps: number,
  budget: Budget,
  { maxStates = Infinity, order }: SweepOptions = {},
): Walk | null | undefined {
  if (graph.start === graph.door) return steps === 0 ? Int32Array.of(graph.start) : null;
  if (steps >= graph.size) return null;
  const chosen = order ?? findOrder(graph, budget, maxStates);
  const cycle = Arena.during(budget, (arena) => cycleOfLength(chosen, steps, maxStates, arena));
  return cycle && walkOf(chosen, cycle);
}

/** The longest walk: null if none has `atLeast` moves, and undefined if the sweep gave up. */
export function sweepLongest(
  graph: WalkGraph,
  budget: Budget,
  { maxStates = Infinity, order, atLeast = 0 }: SweepOptions & { readonly atLeast?: number } = {},
): Walk | null | undefined {
  if (graph.start === graph.door) return atLeast <= 0 ? Int32Array.of(graph.start) : null;
  const chosen = order ?? findOrder(graph, budget, maxStates);
  const cycle = Arena.during(budget, (arena) => longestCycle(chosen, atLeast, maxStates, arena));
  return cycle && walkOf(chosen, cycle);
}

function walkOf({ network }: SweepOrder, { exits, moves }: Cycle): Walk {
  const taken = ints(network.graph.size);
  markExits(network, exits, taken);
  return followMarks(network.graph, taken, moves);
}
