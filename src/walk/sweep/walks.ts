import { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import type { WalkGraph } from "../graph.js";
import type { Walk } from "../paths.js";
import { cycleLengths, cycleOfLength } from "./lengths.js";
import { longestCycle } from "./longest.js";
import { NETWORK_BYTES_PER_CELL } from "./network.js";
import { findOrder, type SweepOrder } from "./order.js";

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
  options: SweepOptions = {},
): number[] | undefined {
  if (graph.start === graph.door) return [0];
  return sweep(graph, budget, options, cycleLengths);
}

/** A walk of exactly `steps` moves: null if there is none, and undefined if the sweep gave up. */
export function sweepWalk(
  graph: WalkGraph,
  steps: number,
  budget: Budget,
  options: SweepOptions = {},
): Walk | null | undefined {
  if (graph.start === graph.door) return steps === 0 ? Int32Array.of(graph.start) : null;
  if (steps >= graph.size) return null;
  return sweep(graph, budget, options, (order, maxStates, arena) =>
    cycleOfLength(order, steps, maxStates, arena),
  );
}

/** The longest walk: null if none has `atLeast` moves, and undefined if the sweep gave up. */
export function sweepLongest(
  graph: WalkGraph,
  budget: Budget,
  { atLeast = 0, ...options }: SweepOptions & { readonly atLeast?: number } = {},
): Walk | null | undefined {
  if (graph.start === graph.door) return atLeast <= 0 ? Int32Array.of(graph.start) : null;
  return sweep(graph, budget, options, (order, maxStates, arena) =>
    longestCycle(order, atLeast, maxStates, arena),
  );
}

function sweep<Answer>(
  graph: WalkGraph,
  budget: Budget,
  { maxStates = Infinity, order = findOrder(graph, budget, maxStates) }: SweepOptions,
  ask: (order: SweepOrder, maxStates: number, arena: Arena) => Answer,
): Answer {
  return Arena.during(budget, (arena) => {
    arena.claim(graph.size * NETWORK_BYTES_PER_CELL);
    return ask(order, maxStates, arena);
  });
}
