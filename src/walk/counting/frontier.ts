// Counts with the frontier engine, whose states are hashed.

import type { Turns } from "../../run/scheduler.js";
import { countCycles, countCyclesByLength } from "../frontier/cycles.js";
import { type Decomposition, decompose } from "../frontier/decompose.js";
import { monomial } from "./polynomial.js";
import { type CountMethod, type CountProblem, LOAD_WORK, SECOND_OPINION } from "./problem.js";
import { progressLevel, rowLevel, straightTree } from "./straight.js";

/** The search for a tree goes on as if the best other method cost only this share of what it does, or
 * less where few walls leave little to gain. */
const RIVAL_SHARE = 0.8;
const STATE_BYTES = 50;
const TERM_BYTES = 4;
/** Pruning leaves at least the estimate to this power. */
const PRUNED_POWER = 0.5;
/** Where it may prune, the engine is tried with this share of the work of the best other method. */
const TRY_SHARE = 0.2;
/** A turn that comes only once the other methods have given up. */
const LAST_TURN = 1e18;

/** On an open floor, two more moves to spare multiply the states by this. The rest is fitted too. */
const GROWTH_PER_DETOUR = 2.4;
const DETOUR_STATES = 40;
const STATE_WORK = 1.2e-4;
const BOUNDED_STATE_BYTES = 200;

/** On a branch decomposition. */
export const frontier: CountMethod = {
  name: "frontier",
  share: () => 1,
  *begin(problem): Turns {
    yield LOAD_WORK;
    if (problem.isOpenFloor) yield SECOND_OPINION;
    const { network, lengths, isBounded, budget } = problem;
    const hasTerms = problem.byLength && !problem.isCover;
    const goal = Math.min((1.05 - problem.openness) * RIVAL_SHARE * problem.cheapest, budget.workLeft);
    const tree = decompose(network, budget, {
      values: hasTerms ? "polynomials" : "totals",
      maxWork: isBounded && problem.cheapest === Infinity ? goal ** (1 / PRUNED_POWER) : goal,
      ...(isBounded && { effort: goal / 50 }),
    });
    if (!tree) return;
    const stateBytes = STATE_BYTES + (hasTerms ? TERM_BYTES * lengths.most : 0);
    const rival = problem.cheapest;
    const estimate = { work: tree.work, bytes: tree.peakStates * stateBytes };
    if (!isBounded) {
      if (!problem.accepts(estimate)) return;
      yield tree.work;
    } else if (tree.work > rival) {
      // The estimate knows nothing of pruning.
      if (tree.work ** PRUNED_POWER < rival) countOn(tree, problem, TRY_SHARE * rival);
      yield LAST_TURN;
    } else if (tree.peakStates ** PRUNED_POWER * stateBytes > budget.memoryLimit) return;
    countOn(tree, problem, Infinity);
  },
};

/** On one sweep from the start to the door, for walks with few moves to spare. */
export const detours: CountMethod = {
  name: "detours",
  needs: ["fewMoves"],
  share: () => 1,
  *begin(problem): Turns {
    yield LOAD_WORK - 1;
    const { graph, network, lengths, openness } = problem;
    const spare = lengths.most - (graph.closed ? 0 : lengths.shortest);
    const states = DETOUR_STATES * GROWTH_PER_DETOUR ** ((spare / 2) * Math.min(1, 1.15 * openness));
    const work = network.size * states * STATE_WORK;
    if (!problem.accepts({ work, bytes: states * BOUNDED_STATE_BYTES })) return;
    yield work;
    countOn(
      straightTree(network, graph.closed ? rowLevel(network) : progressLevel(graph)),
      problem,
      Infinity,
    );
  },
};

function countOn(tree: Decomposition, problem: CountProblem, maxWork: number): void {
  const { lengths, byLength, isBounded, isCover, budget } = problem;
  const limits = { ...(isBounded && { least: lengths.least, most: lengths.most }), maxWork };
  problem.attempt(() => {
    if (byLength && !isCover) return countCyclesByLength(tree, budget, limits);
    const total = countCycles(tree, budget, limits);
    return total === undefined ? undefined : monomial(total, isCover ? lengths.capacity : 0);
  });
}
