import type { WalkMethod } from "../context.js";
import { boundCycles, longestCycle } from "../frontier/cycles.js";
import { potentialsOf } from "../graph/prices.js";
import { MAX_TREE_WORK } from "../graph/tree-finder.js";
import { OPEN_GAP } from "./exact.js";

// Restricted and relaxed decision diagrams (Bergman, Cire, van Hoeve and Hooker, 2016). Where a tree is a little
// too wide, keeping only the best states gives a walk, and merging states gives a bound. The two often meet.

/** Exact search comes first. */
const FIRST_WAIT = 30;
const WAIT_PER_CELL = 0.02;
const FIRST_STATES = 750;
const GROWTH = 4;
/** About what a pass takes for each junction and each state that it may keep. A pass may overrun that. */
const WORK_PER_STATE = 2e-5;
const SHARE = 8;
/** A narrow gap is better closed by the linear program. */
const MIN_GAP_FACTOR = 0.15;
/** Dearer trees get a smaller share. */
const EASY_WORK = 3e5;
const LEEWAY = 8;

export const beam: WalkMethod = {
  name: "beam",
  note: "a walk and a bound where exact search is a little too dear, by keeping few states",
  share(context) {
    const { block, budget } = context;
    if (!block.isOpenAbove || budget.lane !== 0) return 0;
    return (
      SHARE * context.promiseWithin(EASY_WORK) * Math.max(MIN_GAP_FACTOR, Math.min(1, block.gap / OPEN_GAP))
    );
  },

  *begin(context) {
    const { block, budget } = context;
    yield FIRST_WAIT + block.size * WAIT_PER_CELL;
    const { longNetwork: network, longTrees } = context;
    for (let maxStates = FIRST_STATES; ; maxStates *= GROWTH) {
      const work = network.size * maxStates * WORK_PER_STATE;
      const tree = longTrees.find(work, MAX_TREE_WORK);
      yield work;
      if (!tree) continue;
      const options = { maxStates, maxWork: work * LEEWAY, potentials: potentialsOf(context.prices) };
      const cycle = longestCycle(tree, budget, { ...options, least: block.lengthToBeat });
      if (cycle) block.offer(network.walkAlong(cycle));
      yield work;
      const bound = boundCycles(tree, budget, { ...options, least: block.lengthToBeat });
      if (bound !== undefined) block.known.refuteAbove(bound);
    }
  },
};
