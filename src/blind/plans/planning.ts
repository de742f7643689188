import type { BlindSubject } from "../subject.js";
import { stepsToLearn } from "./beams/plan-guide.js";
import { Halving } from "./halving.js";
import { allowanceOf, STEPS_PER_UNIT, type Workspace } from "./workspace.js";

/** The least work for a revision, as a multiple of the work of learning from the old plan. */
export const LEAST_REVISION = 1.25;
/** The final gets this share of all work, and at least this many times the work of learning. */
const FINAL_SHARE = 0.4;
const LEAST_FINAL = 36;

/** What the methods for good plans share in one thread. */
export class Planning {
  readonly subject: BlindSubject;
  readonly halving = new Halving();
  /** The methods that have not ended. */
  readonly running = new Set<string>();
  /** Those of them that have yet to finish their first attempt. */
  readonly starting = new Set<string>();
  readonly workspaces: Workspace[] = [];
  /** Whether a beam has kept every set that it met, so that no wider one would find anything new. */
  isExhausted = false;
  /** The length of the shortest plan that local search has found. */
  annealed = Infinity;
  /** The bytes that the guide of a revision may take. */
  readonly allowance: number;

  constructor(subject: BlindSubject) {
    this.subject = subject;
    this.allowance = allowanceOf(subject.budget);
  }

  /** The steps that all the methods have taken. */
  get steps(): number {
    return this.workspaces.reduce((sum, { steps }) => sum + steps, 0);
  }

  /** The steps that fit within the limits, if the methods keep their share of the work. */
  get stepsLeft(): number {
    const { budget } = this.subject;
    return (budget.workLeft * (this.steps + STEPS_PER_UNIT)) / (budget.spent + 1);
  }

  /** The steps of learning from the best plan, which are infinite without one, or without the memory. */
  get learning(): number {
    const { automaton, incumbent } = this.subject;
    return incumbent.shortest ? stepsToLearn(automaton, this.allowance, incumbent.shortestLength) : Infinity;
  }

  get canRevise(): boolean {
    return this.running.has("revise") && LEAST_REVISION * this.learning < this.stepsLeft;
  }

  /** In the final, all that is left goes to the shortest plan of any thread. */
  get isFinal(): boolean {
    const { steps, stepsLeft } = this;
    return stepsLeft < Math.max(FINAL_SHARE * (steps + stepsLeft), LEAST_FINAL * this.learning);
  }

  offer(plan: Uint8Array | undefined): void {
    const { incumbent } = this.subject;
    if (plan && plan.length < incumbent.shortestLength) incumbent.offer(plan);
  }
}
