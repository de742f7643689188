import { describePosition, type Grid, numberMoves, positionOf, spellMoves } from "../maze/grid.js";
import type { Run } from "../run/run.js";
import type { Solver } from "../run/solver.js";
import { type CutOff, describeProblem } from "./describe.js";
import type { PlanBoard } from "./plans/planner.js";
import { runPortfolio } from "./portfolio.js";
import { meetsGoal, PLAIN_WITNESS, plainBound } from "./problem.js";
import type { ProofBoard } from "./proof.js";
import type { BlindGoal, BlindJob, BlindResult } from "./result.js";

/** A plan that works is worth passing the time limit by this many seconds, on mazes where that can be enough. */
const FIRST_PLAN_OVERTIME = 0.1;
const OVERTIME_CELLS = 100_000;
const EXHAUSTED = "the search is exhausted: no list of moves puts every runner on a door at once";

/** Shortest blind plans, for escape and gather alike. */
export const blindSolver: Solver<BlindJob, BlindResult> = {
  name: "blind",
  methods: {},
  maxLanes: 4,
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
    if (run.best.moves === null && job.grid.cells.length <= OVERTIME_CELLS)
      run.overtime = FIRST_PLAN_OVERTIME;
    const problem = describeProblem(job, run);
    if (problem.kind === "cut-off") return run.report(cutOffResult(job.grid, job.goal, problem));
    const board = boardOf(run);
    const { starts } = problem;
    if (meetsGoal(problem, starts, starts.length)) board.prove(new Uint8Array(0));
    board.raiseBound(plainBound(problem, starts, 0, starts.length, new Int32Array(PLAIN_WITNESS)));
    runPortfolio(problem, board, run);
  },
};

function boardOf(run: Run<BlindResult>): ProofBoard & PlanBoard {
  let letters: string | null = null;
  let numbered: Uint8Array | undefined;
  return {
    lowerBound: () => run.best.lowerBound ?? 0,
    best() {
      if (run.best.moves !== null && run.best.moves !== letters) {
        letters = run.best.moves;
        numbered = numberMoves(letters);
      }
      return numbered;
    },
    offer(plan) {
      run.overtime = 0;
      run.report({ status: "feasible", moves: spellMoves(plan), lowerBound: 0 });
    },
    raiseBound: (lowerBound) => run.report({ status: "unknown", moves: null, lowerBound }),
    prove: (plan) => run.report({ status: "optimal", moves: spellMoves(plan), lowerBound: plan.length }),
    refuteAll: () => run.report({ status: "impossible", moves: null, lowerBound: null, reason: EXHAUSTED }),
  };
}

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
