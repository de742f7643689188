// Counts with the frontier engine, whose states are hashed.

import type { Turns } from "../../run/scheduler.js";
import { countCycles, countCyclesByLength } from "../frontier/cycles.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";
import { monomial } from "./polynomial.js";
import { type CountMethod, type CountProblem, LOAD_WORK, SECOND_OPINION } from "./problem.js";
import { headingLevel, straightTree } from "./straight.js";

/** The search for a tree goes on as if the best other method cost this share, times the share of faces walled up. */
const RIVAL_SHARE = 0.8;
/** No tree is of use beyond the first width, and no key holds more than the second. */
const MAX_TREE_WIDTH = 40;
const MAX_KEY_WIDTH = 256;
const STATE_BYTES = 50;
const TERM_BYTES = 4;
/** The tables of a join lie in one heap. */
const HEAP_BYTES = 2 ** 32;
/** Beside ranked states, a tree takes this many times its estimate: its tables pass through memory in each join. */
const WORK_FACTORS = { totals: 5, polynomials: 2.4 };
/** A unit of the search for a tree takes longer than one of a count, which all threads share. */
const EFFORT_FACTOR = 0.4;

/** No estimate knows how much is pruned. At best, this power of it is left. */
const PRUNED_POWER = 0.5;
/** A search that prunes gets this share of the work of the best other method, by how likely it is to win. */
const TRY_SHARES = { likely: 1, possible: 0.15, unlikely: 0.03 };
const MOST_EFFORT = 1000;
const UNLIKELY_WORK = 200;
/** A turn that comes only once the other methods have given up. */
const LAST_TURN = 1e18;

/** From corner to corner of an open floor, two more moves to spare multiply the states by this. */
const GROWTH_PER_DETOUR = 2.4;
const DETOUR_STATES = 40;
const DETOUR_DOUBT = 10;
const STATE_WORK = 1.2e-4;

/** On a branch decomposition. */
export const frontier: CountMethod = {
  name: "frontier",
  share: (problem) => problem.shareUpTo(MAX_TREE_WIDTH),
  *begin(problem): Turns {
    yield LOAD_WORK;
    if (problem.isOpenFloor) yield SECOND_OPINION;
    const { network, lengths, isBounded, budget } = problem;
    const hasTerms = problem.byLength && !problem.isCover;
    const goal = Math.min((1.05 - problem.openness) * RIVAL_SHARE * problem.cheapest, budget.workLeft);
    const values = hasTerms ? "polynomials" : "totals";
    // Short walks across an open floor are left to the straight sweep, unless a tree is cheap without pruning.
    const countsOnPruning =
      isBounded && !(problem.isOpenFloor && problem.properties.fewMoves && budget.allows(detours.name));
    const maxWork = countsOnPruning ? goal ** (1 / PRUNED_POWER) : goal;
    const effort = isBounded
      ? Math.min(goal / 50, countsOnPruning ? MOST_EFFORT : LOAD_WORK)
      : (work: number) => EFFORT_FACTOR * problem.planningFor(WORK_FACTORS[values] * work);
    const tree = decompose(network, budget, { values, maxWork, effort });
    if (!tree) return;
    const stateBytes = STATE_BYTES + (hasTerms ? TERM_BYTES * lengths.most : 0);
    const bytes = tree.peakStates * stateBytes;
    const isSure = tree.work < Math.min(problem.cheapest, budget.workLeft) && bytes < budget.memoryLeft;
    if (!isBounded || isSure) {
      if (!problem.accepts({ work: tree.work, bytes, maxBytes: HEAP_BYTES }, WORK_FACTORS[values])) return;
      yield WORK_FACTORS[values] * tree.work;
      countOn(tree, problem, Infinity);
    } else if (countsOnPruning && tree.peakStates ** PRUNED_POWER * stateBytes < budget.memoryLimit) {
      const hasBetterRival = problem.isOpenFloor && problem.cheapest < Infinity;
      yield* countPruned(tree, problem, hasBetterRival ? "unlikely" : "possible");
    }
  },
};

/** On one straight sweep from the start to the door, for walks with few moves to spare. */
export const detours: CountMethod = {
  name: "detours",
  needs: ["fewMoves"],
  share: (problem) => problem.shareUpTo(MAX_KEY_WIDTH),
  *begin(problem): Turns {
    yield LOAD_WORK - 1;
    const { graph, network, lengths, isOpenFloor, budget } = problem;
    const spare = lengths.most - lengths.shortest;
    const states = DETOUR_STATES * GROWTH_PER_DETOUR ** ((spare / 2) * Math.min(1, 1.15 * problem.openness));
    if (states ** PRUNED_POWER * STATE_BYTES > budget.memoryLimit) return;
    const work = network.size * states * STATE_WORK;
    // A long count waits for the plans of the other methods.
    if (!isOpenFloor || work > 4 * SECOND_OPINION) yield 2 * SECOND_OPINION;
    // The estimate is far too high where the start is near the door.
    const isHopeful = work < DETOUR_DOUBT * problem.cheapest || spare > lengths.shortest * 2;
    const chance = !isOpenFloor || !isHopeful ? "unlikely" : work < problem.cheapest ? "likely" : "possible";
    yield* countPruned(straightTree(network, headingLevel(graph, spare)), problem, chance);
  },
};

function* countPruned(tree: Decomposition, problem: CountProblem, chance: keyof typeof TRY_SHARES): Turns {
  const maxWork = Math.min(
    TRY_SHARES[chance] * problem.cheapest,
    chance === "unlikely" ? UNLIKELY_WORK : Infinity,
  );
  countOn(tree, problem, maxWork);
  if (maxWork === Infinity) return;
  yield LAST_TURN;
  countOn(tree, problem, Infinity);
}

function countOn(tree: Decomposition, problem: CountProblem, maxWork: number): void {
  const { lengths, byLength, isBounded, isCover, budget } = problem;
  const limits = { ...(isBounded && { least: lengths.least, most: lengths.most }), maxWork };
  problem.attempt(() => {
    if (byLength && !isCover) return countCyclesByLength(tree, budget, limits);
    const total = countCycles(tree, budget, limits);
    return total === undefined ? undefined : monomial(total, isCover ? lengths.capacity : 0);
  });
}
