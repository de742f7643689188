import type { Automaton, AutomatonProperty } from "../model/automaton.js";
import { ints } from "../run/arrays.js";
import { Contradiction, Incumbent } from "../run/incumbent.js";
import type { Budget } from "../run/run.js";
import type { Context } from "../run/scheduler.js";
import { PLAIN_WITNESS, plainBound } from "./plain-bound.js";
import { replayPlan } from "./replay.js";

/** What the methods for blind plans work on. The starts do not meet the goal already. */
export interface BlindSubject extends Context<AutomatonProperty> {
  readonly automaton: Automaton;
  readonly incumbent: PlanIncumbent;
  /** Whether a proof may end without finding the first shortest plan in dictionary order. */
  readonly anyShortest: boolean;
}

/** The best plan and the lower bound. It keeps the arrays that it is given, and tells `onChange` of each gain. */
export class PlanIncumbent extends Incumbent<Uint8Array> {
  /** Whether `shortest` is proven to be shortest, and first in dictionary order. */
  isFirst = false;
  readonly #onChange: () => void;

  constructor(automaton: Automaton, budget: Budget, onChange: () => void = () => {}) {
    const replay = (plan: Uint8Array): number | undefined =>
      replayPlan(automaton, plan, budget) ? plan.length : undefined;
    const { starts } = automaton;
    const least = plainBound(automaton, starts, 0, starts.length, ints(PLAIN_WITNESS));
    super(replay, { least, most: Infinity, stride: 1 });
    this.#onChange = onChange;
  }

  override offer(plan: Uint8Array): number {
    const length = super.offer(plan);
    if (plan === this.shortest) this.#onChange();
    return length;
  }

  override refuteBelow(bound: number): void {
    if (bound <= this.least) return;
    super.refuteBelow(bound);
    this.#onChange();
  }

  /** Records a proof that this plan is the shortest, and the first in dictionary order. */
  prove(plan: Uint8Array): void {
    if (plan !== this.shortest) super.offer(plan);
    super.refuteBelow(plan.length);
    const rival = this.shortest as Uint8Array;
    const difference = rival === plan ? -1 : plan.findIndex((move, i) => move !== rival[i]);
    if (difference >= 0 && rival[difference] < plan[difference]) {
      throw new Contradiction("a plan was proven first in dictionary order, but an earlier one works");
    }
    this.shortest = plan;
    this.isFirst = true;
    this.#onChange();
  }
}
