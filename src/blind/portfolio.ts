import { type Budget, unlessOutOfMemory } from "../run/run.js";
import { searchFacts } from "./facts/search.js";
import { MAX_LAYER_CELLS, searchLayers } from "./layers/search.js";
import { findPlans, type PlanBoard } from "./plans/planner.js";
import type { BlindProblem } from "./problem.js";
import type { ProofBoard } from "./proof.js";
import { MAX_SMALL_CELLS, searchSmall } from "./small.js";

/** Learned facts cost nothing to set up, and settle corridors and few starts within this time. */
const HEAD_START_SECONDS = 0.006;
/** As measured: each move between the bound and the best plan multiplies a proof's time by at least this. */
const PROOF_GROWTH = 1.5;

/** A search that yields now and then. One that runs out of memory simply ends. */
class Task {
  seconds = 0;
  done = false;
  readonly #steps: Generator<void>;

  constructor(steps: Generator<void>) {
    this.#steps = steps;
  }

  step(): void {
    const start = performance.now();
    this.done = unlessOutOfMemory(() => this.#steps.next().done) ?? true;
    this.seconds += (performance.now() - start) / 1000;
  }
}

/** Shares one lane's time between the two exact searches and the search for good plans. */
export function runPortfolio(problem: BlindProblem, board: ProofBoard & PlanBoard, budget: Budget): void {
  const { lane, lanes } = budget;
  if (lane === 0 && problem.size <= MAX_SMALL_CELLS) searchSmall(problem, board, budget);
  let factsBound = 0;
  const raiseBound = (bound: number): void => {
    factsBound = bound;
    board.raiseBound(bound);
  };
  const facts = new Task(searchFacts(problem, { ...board, raiseBound }, budget));
  const headStart = lane === 0 ? Math.min(HEAD_START_SECONDS, budget.secondsLeft) : 0;
  while (!facts.done && facts.seconds < headStart) facts.step();

  const plans = new Task(findPlans(problem, board, budget));
  const layers = new Task(searchLayers(problem, board, budget));
  facts.done ||= lane > 1;
  layers.done = lane > 1 || problem.size > MAX_LAYER_CELLS;
  // Only on doors can there be no plan although every start reaches the goal.
  const planIsSure = problem.kind !== "doors";

  const shares = (): [Task, number][] => {
    const best = board.bestLength();
    if (best === undefined)
      return [
        [plans, 1],
        [facts, planIsSure ? 0.01 : 0.1],
        [layers, planIsSure ? 1e-6 : 0.3],
      ];
    const gap = best - board.lowerBound();
    const factsLead = factsBound >= board.lowerBound();
    const proofSeconds = (layers.done ? facts.seconds : layers.seconds) * PROOF_GROWTH ** gap;
    if (budget.seconds > 0.2 && proofSeconds > Math.min(10 * budget.secondsLeft, 1e6)) {
      return [
        [plans, 1],
        [facts, factsLead ? 0.03 : 0.01],
        [layers, lane === 0 ? 0.06 : 0.001],
      ];
    }
    const isSpare = lane > 0;
    return [
      [plans, isSpare ? 0.3 : 0.06],
      [facts, factsLead ? 0.5 : isSpare ? 0.2 : 0.1 / lanes],
      [layers, 1],
    ];
  };

  for (;;) {
    const waiting = shares().filter(([task]) => !task.done);
    if (waiting.length === 0) return;
    const used = ([task, share]: [Task, number]): number => (task.seconds + 1e-4) / share;
    waiting.reduce((least, other) => (used(other) < used(least) ? other : least))[0].step();
    budget.poll();
  }
}
