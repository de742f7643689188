import type { WalkNetwork } from "../../model/contraction.js";
import { distancesFromOrigin } from "../../model/distances.js";
import { NONE, restrictedTo } from "../../model/graph.js";
import { NETWORK_BYTES_PER_CELL, networkOf } from "../../model/network-of.js";
import type { Budget } from "../../run/run.js";
import type { Turns } from "../../run/scheduler.js";
import type { Block } from "../block.js";
import { type BlockContext, NETWORK_WORK, type WalkMethod } from "../context.js";
import { cycleLengths, cycleOfLength, longestCycle } from "../frontier/cycles.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";
import { potentialsOf } from "../graph/prices.js";
import { TreeFinder } from "../graph/tree-finder.js";

// Frontier-based search (Kawahara, Inoue, Iwashita and Minato, 2017) of a whole block.

/** About what it takes to load the kernels, and to find a first tree. */
const LOAD_WORK = 3;
const TREE_WORK_PER_CELL = 0.02;
const FIRST_ALLOWANCE = 30;
const GROWTH = 4;
/** A search is tried if its estimate, which counts on no pruning, is at most this many times the allowance. */
const OPTIMISM = 100;
/** A search that is sure to fit may overrun its estimate by this factor. */
const LEEWAY = 3;
const SHARE = 8;
/** Dearer trees get a smaller share, and cheaper ones a larger, as their search is sure to end soon. */
const EASY_WORK_PER_CELL = 0.2;
const MIN_EASY_WORK = 2000;
const MAX_PROMISE = 5;
/** Local search soon comes this near to the first bound on an open floor. */
export const OPEN_GAP = 0.05;
/** Past this size, a tree takes long enough to find that the linear program should try a narrow gap first. */
const QUICK_TREE_CELLS = 500;
const MIN_HASTE = 0.3;
const MAX_HASTE = 50;

/** A wide gap is the sign of a narrow maze. So its first tree, and a search that costs no more, hardly wait. */
function hasteOn(context: BlockContext): number {
  const { block, budget } = context;
  const treeWork = block.size * TREE_WORK_PER_CELL;
  if (context.searchWork > treeWork || GROWTH * treeWork > budget.workLeft) return 1;
  const least = Math.max(MIN_HASTE, Math.min(1, QUICK_TREE_CELLS / block.size));
  return Math.max(least, Math.min(MAX_HASTE, (block.gap / OPEN_GAP) ** 2));
}

export const longestByFrontier: WalkMethod = {
  name: "frontier",
  note: "exact search over a tree decomposition",
  // Other lanes would repeat the same search. Their threads help with this lane's.
  share: (context) =>
    context.block.isOpenAbove && context.budget.lane === 0
      ? SHARE *
        context.promiseWithin(Math.max(MIN_EASY_WORK, context.block.size * EASY_WORK_PER_CELL), MAX_PROMISE) *
        hasteOn(context)
      : 0,

  *begin(context) {
    const { block, budget } = context;
    yield LOAD_WORK + block.size * TREE_WORK_PER_CELL;
    const network = context.longNetwork;
    yield* withGrowingAllowance(context.longTrees, (tree, maxWork) => {
      const least = block.lengthToBeat;
      const isWorthPricing = tree.work > block.size * TREE_WORK_PER_CELL;
      const potentials = isWorthPricing ? potentialsOf(context.prices) : undefined;
      const cycle = longestCycle(tree, budget, { least, maxWork, potentials });
      if (cycle) block.offer(network.walkAlong(cycle));
      if (cycle !== undefined) block.known.refuteAbove(Math.max(block.longest, least - 1));
    });
  },
};

export const lengthsByFrontier: WalkMethod = {
  ...longestByFrontier,
  share: ({ block, budget }) => (block.isOpenBelow && budget.lane === 0 ? SHARE / 4 : 0),

  *begin(context) {
    const { block, budget } = context;
    yield LOAD_WORK + block.size * NETWORK_WORK;
    const { network } = context;
    yield* withGrowingAllowance(new TreeFinder(network, budget), (tree, maxWork) =>
      decideLengths(block, network, tree, [block.lowestOpen, block.highestOpen], maxWork, budget),
    );
  },
};

/** A short walk stays near its ends, so the least open length can be searched however wide the block is. */
export const shortByFrontier: WalkMethod = {
  name: "near",
  note: "the same for short walks, on just the cells within their reach",
  share: ({ block, graph }) => (block.goal.kind === "longest" || graph.closed ? 0 : 0.1),

  *begin({ block, graph, toFinish, budget }, arena) {
    yield LOAD_WORK + block.size * NETWORK_WORK;
    arena.claim(graph.size * NETWORK_BYTES_PER_CELL);
    const fromOrigin = distancesFromOrigin(graph);
    for (let allowance = LOAD_WORK; ; yield allowance) {
      const length = block.lowestOpen;
      const isNear = (cell: number): boolean =>
        fromOrigin[cell] !== NONE && toFinish[cell] !== NONE && fromOrigin[cell] + toFinish[cell] <= length;
      const network = networkOf(restrictedTo(graph, isNear), budget);
      budget.spend(graph.size * NETWORK_WORK);
      const tree = decompose(network, budget, { maxWork: allowance });
      if (tree && tree.work <= allowance * OPTIMISM) {
        decideLengths(block, network, tree, [length, length], allowance, budget);
      }
      if (block.lowestOpen === length) allowance *= 2;
    }
  },
};

/** Looks ever harder for a cheap decomposition, and calls `ask` whenever the search has a chance. */
function* withGrowingAllowance(
  trees: TreeFinder,
  ask: (tree: Decomposition, maxWork: number) => void,
): Turns {
  for (let allowance = Math.max(FIRST_ALLOWANCE, trees.network.size / 20); ; allowance *= GROWTH) {
    const tree = trees.find(allowance, allowance * OPTIMISM);
    if (tree) {
      const fits = tree.work <= allowance * GROWTH;
      yield fits ? tree.work / GROWTH : allowance;
      ask(tree, fits ? allowance * GROWTH * LEEWAY : allowance);
    }
    yield allowance;
  }
}

function decideLengths(
  block: Block,
  network: WalkNetwork,
  tree: Decomposition,
  [least, most]: readonly number[],
  maxWork: number,
  budget: Budget,
): void {
  if (block.goal.kind === "walk") {
    const cycle = cycleOfLength(tree, least, budget, maxWork);
    block.decide(least, cycle && network.walkAlong(cycle));
    return;
  }
  const lengths = cycleLengths(tree, budget, { least, most, maxWork });
  for (let length = least, i = 0; lengths && length <= most; length++) {
    if (length === lengths[i]) block.known.confirm(lengths[i++]);
    else block.known.refute(length);
  }
}
