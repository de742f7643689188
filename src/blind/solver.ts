import { blindModel, type CutOff, goalKindOf } from "../maze/automaton.js";
import { InputError } from "../maze/errors.js";
import { describePosition, numberMoves, spellMoves } from "../maze/grid.js";
import { option } from "../maze/terms.js";
import { type Automaton, type GoalKind, meetsGoal } from "../model/automaton.js";
import { Contradiction } from "../run/incumbent.js";
import type { Run } from "../run/run.js";
import type { Solver } from "../run/solver.js";
import { METHOD_NOTES, runMethods, tryQuickProof } from "./methods.js";
import { replayPlan } from "./replay.js";
import type { BlindJob, BlindResult } from "./result.js";
import { PlanIncumbent } from "./subject.js";

/** A plan that works is worth passing the time limit by this many seconds, on mazes where that can be enough. */
const FIRST_PLAN_OVERTIME = 0.1;
const OVERTIME_CELLS = 100_000;
const GOALS: Record<GoalKind, string> = {
  escape: "gets every runner out",
  doors: "puts every runner on a door at once",
  meet: "brings every runner to one cell",
};

/** Shortest blind plans, for escape and gather alike. */
export const blindSolver: Solver<BlindJob, BlindResult> = {
  name: "blind",
  methods: METHOD_NOTES,
  maxLanes: 4,
  isFinal: ({ status }) => status === "optimal" || status === "impossible",

  initial(job) {
    if (job.otherGrids) goalKindOf(job);
    if (job.from !== undefined && !job.from.startsWith(job.after ?? "")) {
      throw new InputError(`the plan of ${option("from")} must begin with the moves of ${option("after")}`);
    }
    return { status: "unknown", moves: null, lowerBound: 0, skipped: 0 };
  },

  merge(known, news) {
    if (isRefutedBy(known, news) || isRefutedBy(news, known))
      throw new Contradiction("a plan is shorter than a proven bound");
    if (known.status === "optimal" || known.status === "impossible") return known;
    if (news.status === "optimal" || news.status === "impossible") return news;
    const lowerBound = Math.max(known.lowerBound, news.lowerBound);
    const skipped = Math.max(known.skipped, news.skipped);
    const moves =
      (news.moves?.length ?? Infinity) < (known.moves?.length ?? Infinity) ? news.moves : known.moves;
    if (moves === known.moves && lowerBound === known.lowerBound && skipped === known.skipped) return known;
    return moves === null
      ? { status: "unknown", moves, lowerBound, skipped }
      : { status: "feasible", moves, lowerBound, skipped };
  },

  search(job, run) {
    if (run.best.moves === null && job.grid.cells.length <= OVERTIME_CELLS)
      run.overtime = FIRST_PLAN_OVERTIME;
    const { automaton, cutOff, skipped } = blindModel(job, run);
    if (job.from !== undefined) {
      const rest = numberMoves(job.from.slice(job.after?.length));
      if (!automaton || !replayPlan(automaton, rest, run)) {
        throw new InputError(`the plan of ${option("from")} does not work from every start`);
      }
    }
    if (automaton) searchAutomaton(job, automaton, skipped, run);
    else run.report(cutOffResult(job, cutOff, skipped));
  },
};

function isRefutedBy({ moves }: BlindResult, { lowerBound }: BlindResult): boolean {
  return moves !== null && moves.length < (lowerBound ?? Infinity);
}

function searchAutomaton(job: BlindJob, automaton: Automaton, skipped: number, run: Run<BlindResult>): void {
  const { after = "", from, anyShortest = false } = job;
  const { kind, starts, properties } = automaton;
  let spelled: Uint8Array | undefined;
  let moves: string | null = null;
  let isScheduled = false;

  const incumbent = new PlanIncumbent(automaton, run, () => {
    if (isScheduled) run.report(resultSoFar());
  });

  function resultSoFar(): BlindResult {
    const { least, shortest, isFirst } = incumbent;
    if (shortest && shortest !== spelled) {
      run.overtime = 0;
      spelled = shortest;
      moves = after + spellMoves(shortest);
    }
    const lowerBound = after.length + least;
    if (least === Infinity) {
      const reason = `the search is exhausted: no list of moves ${GOALS[kind]}`;
      return { status: "impossible", moves: null, lowerBound: null, skipped, reason };
    }
    if (moves === null) return { status: "unknown", moves, lowerBound, skipped };
    const isOptimal = isFirst || (anyShortest && moves.length === lowerBound);
    return { status: isOptimal ? "optimal" : "feasible", moves, lowerBound, skipped };
  }

  const subject = { automaton, properties, budget: run, incumbent, anyShortest };
  if (meetsGoal(automaton, starts, starts.length)) incumbent.prove(new Uint8Array(0));
  else {
    if (from !== undefined) {
      incumbent.offer(numberMoves(from.slice(after.length)));
      run.report(resultSoFar());
    }
    tryQuickProof(subject);
  }
  if (run.record(resultSoFar())) return;

  isScheduled = true;
  runMethods(subject, () => {
    const { moves: known, lowerBound } = run.best;
    if (known !== null && known.length - after.length < incumbent.shortestLength) {
      incumbent.offer(numberMoves(known.slice(after.length)));
    }
    incumbent.refuteBelow((lowerBound ?? 0) - after.length);
  });
}

function cutOffResult(job: BlindJob, cutOff: CutOff, skipped: number): BlindResult {
  const { maze, cell, other, isRuinedByAfter } = cutOff;
  const isOneOfSeveral = Boolean(job.otherGrids?.length);
  const start = `the start at ${describePosition(cell)}${isOneOfSeveral ? ` of maze ${maze + 1}` : ""}`;
  const goal = job.goal === "escape" ? "any exit" : "any door";
  const reason = isRuinedByAfter
    ? `after the given moves, the runner from ${start} is lost or cut off`
    : `${start} is cut off from ${other ? `the start at ${describePosition(other)}` : goal}`;
  const place = isOneOfSeveral ? { ...cell, maze } : cell;
  return { status: "impossible", moves: null, lowerBound: null, skipped, reason, cell: place };
}
