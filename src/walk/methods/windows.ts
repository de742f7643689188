import { NONE } from "../../model/graph.js";
import { randomBelow } from "../../run/random.js";
import type { Budget } from "../../run/run.js";
import { NETWORK_WORK, TURN_WORK_PER_CELL, type WalkMethod } from "../context.js";
import { longestCycle } from "../frontier/cycles.js";
import { decompose } from "../frontier/decompose.js";
import { Ball } from "../graph/ball.js";
import type { CycleCover } from "../graph/cycle-cover.js";
import { Neighbourhood } from "../graph/neighbourhood.js";
import { potentialsOf, pricesOf } from "../graph/prices.js";

// Large-neighbourhood search (Shaw, 1998). Outside a window, only the walk's own passages are kept.

/** Blocks that one exact search can settle should have been settled by then. */
const FIRST_WAIT = 10;
const FIRST_JUNCTIONS = 60;
const FIRST_ALLOWANCE = 5;
/** The windows are made a little larger after each that could be searched, and smaller after each that could not. */
const WIDEN = 1.1;
const NARROW = 0.85;
/** After each window that gains nothing, the next may cost this much more. */
const PATIENCE = 1.02;
const WORK_PER_EDGE = 1e-3;
const LEEWAY = 3;

export const windows: WalkMethod = {
  name: "windows",
  note: "longer walks, by exact search of one part at a time",
  share: ({ block }) => (block.isOpenAbove ? 1 : 0),

  *begin(context, arena) {
    const { block, budget, random } = context;
    yield FIRST_WAIT + block.size * NETWORK_WORK;
    const { cycle } = context;
    const { size } = cycle.network;
    const ball = new Ball(cycle, arena);
    for (let junctions = FIRST_JUNCTIONS, allowance = FIRST_ALLOWANCE; ; yield) {
      context.exchange();
      const end = budget.spent + block.size * TURN_WORK_PER_CELL;
      do {
        const start = randomBelow(random, size);
        const free = cycle.freeJunctionFrom(start);
        const edges = ball.spareEdgesAround(ball.nearestEntered(free === NONE ? start : free), junctions);
        const grew = lengthenAmong(cycle, edges, allowance, budget);
        if (grew !== undefined)
          allowance = grew ? Math.max(FIRST_ALLOWANCE, allowance / PATIENCE ** 3) : allowance * PATIENCE;
        junctions = grew === undefined ? junctions * NARROW : Math.min(junctions * WIDEN, size);
      } while (budget.spent < end && cycle.length < block.highestOpen);
      context.exchange();
    }
  },
};

/** Takes the longest cycle among its own edges and `further` ones. Tells whether it grew, or undefined if too dear. */
function lengthenAmong(
  cycle: CycleCover,
  further: readonly number[],
  allowance: number,
  budget: Budget,
): boolean | undefined {
  const neighbourhood = new Neighbourhood(cycle, further, budget);
  const { network } = neighbourhood;
  budget.count("windows", 1);
  budget.spend((further.length + FIRST_JUNCTIONS) * WORK_PER_EDGE);
  const maxWork = allowance * LEEWAY;
  const tree = decompose(network, budget, { maxWork: allowance });
  if (!tree || tree.work > maxWork) return undefined;
  const potentials = potentialsOf(pricesOf(network, budget));
  const found = longestCycle(tree, budget, { least: cycle.length + 1, maxWork, potentials });
  if (found) neighbourhood.adopt(found);
  return found === undefined ? undefined : found !== null;
}
