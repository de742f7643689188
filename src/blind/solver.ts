import { describePosition, type Grid, numberMoves, positionOf, spellMoves } from "../maze/grid.js";
import type { Solver } from "../run/solver.js";
import { FactSearch } from "./facts/search.js";
import { findPlans } from "./plans/planner.js";
import { type CutOff, describeProblem } from "./problem.js";
import type { BlindGoal, BlindJob, BlindResult } from "./result.js";

/** Shortest blind plans, for escape and gather alike. */
export const blindSolver: Solver<BlindJob, BlindResult> = {
  name: "blind",
  maxLanes: 8,
  initial: () => ({ status: "unknown", moves: null, lowerBound: 0 }),
  isFinal: ({ status }) => status === "optimal" || status === "impossible",

  merge(known, news) {
    if (known.status === "optimal" || known.status === "impossible") return known;
    if (news.status === "optimal" || news.status === "impossible") return news;
    const lowerBound = Math.max(known.lowerBound, news.lowerBound);
    const moves =
      (news.moves?.length ?? Infinity) < (known.moves?.length ?? Infinity) ? news.moves : known.moves;
    if (moves === known.moves && lowerBound === known.lowerBound) return known;
    return moves === null
      ? { status: "unknown", moves, lowerBound }
      : { status: "feasible", moves, lowerBound };
  },

  search(job, run) {
    const problem = describeProblem(job);
    if (problem.kind === "cut-off") return run.report(cutOffResult(job.grid, job.goal, problem));
    const facts = new FactSearch(problem, run);
    const planner = findPlans(
      problem,
      {
        best: () => (run.best.moves === null ? undefined : numberMoves(run.best.moves)),
        offer: (plan) => run.report({ status: "feasible", moves: spellMoves(plan), lowerBound: 0 }),
      },
      run,
    );
    for (;;) {
      if (run.lane === 0) {
        facts.advance(300_000);
        if (facts.plan)
          run.report({ status: "optimal", moves: spellMoves(facts.plan), lowerBound: facts.plan.length });
        run.report({ status: "unknown", moves: null, lowerBound: facts.lowerBound });
      }
      if (planner.next().done && run.lane > 0) return;
      run.poll();
    }
  },
};

function cutOffResult(grid: Grid, goal: BlindGoal, { cell, other }: CutOff): BlindResult {
  const position = positionOf(grid, cell);
  const target =
    other !== undefined
      ? `the start at ${describePosition(positionOf(grid, other))}`
      : goal === "escape"
        ? "any exit"
        : "any door";
  const reason = `the start at ${describePosition(position)} is cut off from ${target}`;
  return { status: "impossible", moves: null, lowerBound: null, reason, cell: position };
}
