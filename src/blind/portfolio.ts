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
/** Before this, neither the bound nor the best plan says much. */
const SETTLING_SECONDS = 0.2;
const LONGEST_PROOF_SECONDS = 1e6;

type Shares = Record<"plans" | "facts" | "layers", number>;

/** How the searches share the time at each stage: in lane 0, and in the other lanes. */
const SHARES = {
  noPlan: [
    { plans: 1, facts: 0.01, layers: 1e-6 },
    { plans: 1, facts: 0.1, layers: 0.1 },
  ],
  /** On doors there may be no plan although every start reaches one, and only the layers can show that. */
  maybeNoPlan: [
    { plans: 1, facts: 0.1, layers: 0.3 },
    { plans: 1, facts: 0.1, layers: 1 },
  ],
  proofInReach: [
    { plans: 0.06, facts: 0.06, layers: 1 },
    { plans: 0.3, facts: 0.2, layers: 1 },
  ],
  proofOutOfReach: [
    { plans: 1, facts: 0.01, layers: 0.06 },
    { plans: 1, facts: 0.005, layers: 0.001 },
  ],
  onlyOrderLeft: [
    { plans: 1e-6, facts: 0.06, layers: 1 },
    { plans: 1e-6, facts: 0.2, layers: 1 },
  ],
} satisfies Record<string, [Shares, Shares]>;
/** The facts' share is multiplied by this while they hold the best bound. */
const LEADER_BONUS = 5;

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

/** Shares one lane's time between the exact searches and the search for good plans. */
export function runPortfolio(problem: BlindProblem, board: ProofBoard & PlanBoard, budget: Budget): void {
  const { lane } = budget;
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
  // A third lane would only repeat the exact searches of the first two.
  facts.done ||= lane > 1;
  layers.done = lane > 1 || problem.size > MAX_LAYER_CELLS;

  while (!(plans.done && facts.done && layers.done)) {
    const stage = stageOf(problem, board, budget, (layers.done ? facts : layers).seconds);
    const shares = SHARES[stage][Math.min(lane, 1)];
    const bonus = factsBound >= board.lowerBound() ? LEADER_BONUS : 1;
    const used = (task: Task, share: number): number =>
      task.done ? Infinity : (task.seconds + 1e-4) / share;
    const turns = [used(plans, shares.plans), used(facts, shares.facts * bonus), used(layers, shares.layers)];
    [plans, facts, layers][turns.indexOf(Math.min(...turns))].step();
    budget.poll();
  }
}

function stageOf(
  problem: BlindProblem,
  board: ProofBoard,
  budget: Budget,
  exactSeconds: number,
): keyof typeof SHARES {
  const best = board.best();
  if (!best) return problem.kind === "doors" ? "maybeNoPlan" : "noPlan";
  const gap = best.length - board.lowerBound();
  if (gap === 0) return "onlyOrderLeft";
  const reach = Math.min(10 * budget.secondsLeft, LONGEST_PROOF_SECONDS);
  const isInReach = budget.seconds < SETTLING_SECONDS || exactSeconds * PROOF_GROWTH ** gap < reach;
  return isInReach ? "proofInReach" : "proofOutOfReach";
}
