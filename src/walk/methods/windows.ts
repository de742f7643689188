import { NONE } from "../../model/graph.js";
import { randomBelow } from "../../run/random.js";
import type { Budget } from "../../run/run.js";
import { DOWN } from "../block.js";
import { NETWORK_WORK, TURN_WORK_PER_CELL, type WalkMethod } from "../context.js";
import { cycleOfLength, longestCycle } from "../frontier/cycles.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";
import { Ball } from "../graph/ball.js";
import { COVER_BYTES_PER_JUNCTION, CycleCover } from "../graph/cycle-cover.js";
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
/** The most moves that one window is asked to give up. */
const MAX_CUT = 8;
/** After this many windows in a row that give up nothing, it goes back to the best walk. */
const MAX_MISSES = 12;

export const windows: WalkMethod = {
  name: "windows",
  note: "longer and shorter walks, by exact search of one part at a time",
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

/** Flips cannot handle a walk that enters a cell twice or passes a one-way cell. This can. */
export const shorteningWindows: WalkMethod = {
  ...windows,
  share: ({ block, properties }) =>
    block.isOpenBelow ? (properties.singleVisit && properties.undirected ? 0.05 : 1) : 0,

  *begin(context, arena) {
    const { block, budget, random } = context;
    yield FIRST_WAIT + block.size * NETWORK_WORK;
    const { network } = context;
    arena.claim(network.size * COVER_BYTES_PER_JUNCTION);
    const cycle = new CycleCover(network);
    const ball = new Ball(cycle, arena);
    for (let misses = 0; ; yield) {
      if (cycle.length <= block.lowestOpen || misses % MAX_MISSES === MAX_MISSES - 1) {
        cycle.load(network.edgesOf(block.best));
      }
      const target = block.nextOpen(cycle.length - 1, DOWN) as number;
      // After each miss it settles for a cut of another size.
      const cut =
        misses > 0 ? 1 + randomBelow(random, MAX_CUT + misses) : Math.min(cycle.length - target, MAX_CUT);
      const length = Math.max(cycle.length - cut - (cut & 1) * (block.known.stride - 1), block.lowestOpen);
      const edges = ball.spareEdgesAround(
        ball.nearestEntered(randomBelow(random, network.size)),
        FIRST_JUNCTIONS + misses,
      );
      const isCut = searchAmong(cycle, edges, FIRST_ALLOWANCE + misses, budget, (tree, maxWork) =>
        cycleOfLength(tree, length, budget, maxWork),
      );
      misses = isCut ? 0 : misses + 1;
      if (isCut) block.reach(length, () => network.walkAlong(cycle.edges()));
    }
  },
};

/** Takes the longest cycle among its own edges and `further` ones. Tells whether it grew, or undefined if too dear. */
export function lengthenAmong(
  cycle: CycleCover,
  further: readonly number[],
  allowance: number,
  budget: Budget,
): boolean | undefined {
  return searchAmong(cycle, further, allowance, budget, (tree, maxWork) =>
    longestCycle(tree, budget, {
      least: cycle.length + 1,
      maxWork,
      potentials: potentialsOf(pricesOf(tree.network, budget)),
    }),
  );
}

function searchAmong(
  cycle: CycleCover,
  further: readonly number[],
  allowance: number,
  budget: Budget,
  search: (tree: Decomposition, maxWork: number) => number[] | null | undefined,
): boolean | undefined {
  const neighbourhood = new Neighbourhood(cycle, further, budget);
  budget.count("windows", 1);
  budget.spend((further.length + FIRST_JUNCTIONS) * WORK_PER_EDGE);
  const tree = decompose(neighbourhood.network, budget, { maxWork: allowance });
  const found = tree && tree.work <= allowance * LEEWAY ? search(tree, allowance * LEEWAY) : undefined;
  if (found) neighbourhood.adopt(found);
  return found === undefined ? undefined : found !== null;
}
