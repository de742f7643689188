import type { Method, Turns } from "../run/scheduler.js";
import { MAX_ANTICHAIN_STATES } from "./antichains/space.js";
import type { BlindSubject } from "./subject.js";

export type ExactMethod = "nogoods" | "antichains" | "pairs" | "exhaustion";

/** Nogoods cost nothing to set up, and settle corridors and few starts within this work. */
const HEAD_START = 4;
/** As measured: each move between the bound and the best plan multiplies a proof's work by at least this. */
const PROOF_GROWTH = 1.4;
/** Before this work, neither the bound nor the best plan says much. */
const SETTLING_WORK = 200;
/**
 * Where antichains suit a maze, most proofs end within this work, or this share of a limit. Until then the nogoods
 * and the beams wait, as compiling them would fill the second core. The greedy plan may be twice too long.
 */
const FIRST_TRY = { work: 2000, share: 0.2, excess: 2 };
const LONGEST_PROOF_WORK = 1e9;
/** The share of the nogoods is multiplied by this while they hold the best bound. */
const LEADER_BONUS = 12;
/** A method with this share works only when the others have nothing to do. */
const IDLE = 1e-6;

const SHARES = {
  headStart: { plans: IDLE, nogoods: 1, antichains: IDLE, pairs: IDLE, exhaustion: IDLE },
  noPlanYet: { plans: 1, nogoods: 0.001, antichains: IDLE, pairs: IDLE, exhaustion: IDLE },
  maybeNoPlan: { plans: 1, nogoods: 0.05, antichains: 0.3, pairs: 1, exhaustion: 0.5 },
  firstTry: { plans: IDLE, nogoods: IDLE, antichains: 1, pairs: 0, exhaustion: 0 },
  proofInReach: { plans: 0.04, nogoods: 0.02, antichains: 1, pairs: 0, exhaustion: 0 },
  proofOutOfReach: { plans: 1, nogoods: 0.005, antichains: 0.06, pairs: 0, exhaustion: 0 },
  onlyOrderLeft: { plans: IDLE, nogoods: 0.02, antichains: 1, pairs: 0, exhaustion: 0 },
} satisfies Record<string, Record<ExactMethod | "plans", number>>;

/** Few starts, or little more than one corridor. */
function suitsNogoods({ automaton: { size, starts }, incumbent }: BlindSubject): boolean {
  return 2 * starts.length < size || 2 * incumbent.least > size;
}

/** Gives the exact methods most of the work while a proof looks within reach, and the good plans otherwise. */
export class Shares {
  readonly #subject: BlindSubject;
  readonly #suitsAntichains: boolean;
  readonly #mayEndSoon: boolean;
  readonly #spent = { nogoods: 0, antichains: 0, pairs: 0, exhaustion: 0 };
  /** The method that last raised the bound. */
  #leader: ExactMethod = "nogoods";
  #current = SHARES.headStart;

  constructor(subject: BlindSubject) {
    this.#subject = subject;
    const hasAntichains =
      subject.automaton.size <= MAX_ANTICHAIN_STATES && subject.budget.allows("antichains");
    this.#suitsAntichains = hasAntichains && !suitsNogoods(subject);
    this.#mayEndSoon = hasAntichains || suitsNogoods(subject);
  }

  update(): void {
    this.#current = SHARES[this.#stage()];
  }

  ofPlans(method: Method<BlindSubject>): Method<BlindSubject> {
    return { ...method, share: (subject) => method.share(subject) * this.#current.plans };
  }

  ofExact(name: ExactMethod, begin: Method<BlindSubject>["begin"]): Method<BlindSubject> {
    return {
      name,
      share: () => this.#current[name] * (name === "nogoods" && this.#leader === name ? LEADER_BONUS : 1),
      begin: (subject, arena) => this.#watch(name, begin(subject, arena)),
    };
  }

  *#watch(name: ExactMethod, turns: Turns): Turns {
    const { budget, incumbent } = this.#subject;
    let { spent } = budget;
    let { least } = incumbent;
    for (const asked of turns) {
      this.#spent[name] += budget.spent - spent;
      if (incumbent.least > least) this.#leader = name;
      yield asked;
      ({ spent } = budget);
      ({ least } = incumbent);
    }
  }

  #stage(): keyof typeof SHARES {
    const { automaton, properties, budget, incumbent } = this.#subject;
    const { nogoods, antichains } = this.#spent;
    if (budget.lane > 0) return "proofOutOfReach";
    const hasHeadStart = !this.#suitsAntichains && budget.allows("nogoods");
    if (hasHeadStart && nogoods < HEAD_START && budget.spent < SETTLING_WORK) return "headStart";
    if (!incumbent.shortest) {
      // Where no runner can be lost, they can be let out, or if moves can be undone brought together, one by one.
      const { kind } = automaton;
      const hasPlan =
        properties.noDeadState && (kind === "escape" || (kind === "meet" && properties.reversible));
      return hasPlan && budget.allows("greedy") ? "noPlanYet" : "maybeNoPlan";
    }
    const gap = incumbent.shortestLength - incumbent.least;
    if (gap === 0) return "onlyOrderLeft";
    const reach = Math.min(10 * budget.workLeft, LONGEST_PROOF_WORK);
    const isInReach = (moves: number): boolean =>
      (this.#mayEndSoon && budget.spent < SETTLING_WORK) ||
      (antichains || nogoods) * PROOF_GROWTH ** moves < reach;
    const isEarly = budget.spent < Math.min(FIRST_TRY.work, FIRST_TRY.share * budget.workLeft);
    const likelyGap = incumbent.shortestLength / FIRST_TRY.excess - incumbent.least;
    if (isEarly && this.#suitsAntichains && isInReach(likelyGap)) return "firstTry";
    return isInReach(gap) ? "proofInReach" : "proofOutOfReach";
  }
}
