import type { Turns } from "../../run/scheduler.js";
import { countCycles, countCyclesByLength } from "../frontier/cycles.js";
import { decompose } from "../frontier/decompose.js";
import { monomial } from "./polynomial.js";
import type { CountMethod } from "./problem.js";
import { straightTree } from "./straight.js";

/** About what it takes to load the kernels, which a small count should not wait for. */
export const LOAD_WORK = 12;
/** The search for a tree may go on as if the best other method cost only this share of what it does. */
const RIVAL_SHARE = 0.25;
/** Pruning can leave far fewer states than the estimate, so a bounded count first gets a short try. */
const FIRST_TRY = { effort: 10, maxWork: 100 };
const TRY_SHARE = 0.2;
const STATE_BYTES = 50;
const TERM_BYTES = 4;
/** A turn that comes only once the other methods have given up. */
const LAST_TURN = 1e18;

/** Frontier-based search on a branch decomposition, with hashed states. */
export const frontier: CountMethod = {
  name: "frontier",
  share: () => 1,
  *begin(problem): Turns {
    yield LOAD_WORK + 1;
    const { network, lengths, byLength, isBounded, isCover, budget } = problem;
    const values = byLength && !isCover ? "polynomials" : "totals";
    const count = (tree: ReturnType<typeof decompose>, maxWork: number): void => {
      const limits = { ...(isBounded && { least: lengths.least, most: lengths.most }), maxWork };
      const hasTried = problem.hasTried;
      problem.hasTried = true;
      if (tree && values === "polynomials") problem.walks = countCyclesByLength(tree, budget, limits);
      else if (tree) {
        const total = countCycles(tree, budget, limits);
        if (total !== undefined) problem.walks = monomial(total, isCover ? lengths.capacity : 0);
      }
      problem.hasTried = hasTried;
    };
    const maxWork = Math.min(RIVAL_SHARE * problem.cheapest, budget.workLeft);
    if (!isBounded) {
      const tree = decompose(network, budget, { maxWork, values });
      const bytes = STATE_BYTES + (byLength ? TERM_BYTES * lengths.capacity : 0);
      if (!tree || !problem.accepts({ work: tree.work, bytes: tree.peakStates * bytes })) return;
      yield tree.work;
      return count(tree, Infinity);
    }
    const isShort = lengths.most < lengths.capacity / 2;
    count(
      isShort ? straightTree(network) : decompose(network, budget, { effort: FIRST_TRY.effort, values }),
      Math.min(FIRST_TRY.maxWork, TRY_SHARE * problem.cheapest),
    );
    if (problem.walks) return;
    const tree = decompose(network, budget, { effort: Math.min(maxWork / 10, 1000), values });
    if (problem.cheapest < Infinity) {
      count(tree, (tree?.work ?? 0) < problem.cheapest ? Infinity : TRY_SHARE * problem.cheapest);
      if (problem.walks) return;
      yield LAST_TURN;
    }
    count(tree, Infinity);
  },
};
