import type { Arena } from "../run/arena.js";
import { type Method, schedule, type Turns } from "../run/scheduler.js";
import { searchToExhaustion } from "./antichains/exhaustion.js";
import { searchAntichains } from "./antichains/search.js";
import { MAX_ANTICHAIN_STATES } from "./antichains/space.js";
import { MAX_IDA_STATES, searchIda } from "./ida.js";
import { searchNogoods } from "./nogoods/search.js";
import { PLAN_METHOD_NOTES, planMethods } from "./plans/methods.js";
import type { BlindSubject } from "./subject.js";

export const METHOD_NOTES = {
  ida: "iterative deepening on up to 64 cells",
  nogoods: "depth-first search that learns nogoods, for a growing sample of the starts",
  antichains: "search from both ends, with relaxed backward antichains",
  exhaustion: "breadth-first search that shows that no plan exists",
  ...PLAN_METHOD_NOTES,
};

type Family = "plans" | "nogoods" | "antichains";

/** Nogoods cost nothing to set up, and settle corridors and few starts within this work. */
const HEAD_START = 6;
/** As measured: each move between the bound and the best plan multiplies a proof's work by at least this. */
const PROOF_GROWTH = 1.5;
/** Before this work, neither the bound nor the best plan says much. */
const SETTLING_WORK = 200;
const LONGEST_PROOF_WORK = 1e9;
/** The share of the nogoods is multiplied by this while they hold the best bound. */
const LEADER_BONUS = 5;

const EXHAUSTION_SHARE = 0.5;

const SHARES = {
  headStart: { plans: 1e-6, nogoods: 1, antichains: 1e-6 },
  noPlan: { plans: 1, nogoods: 0.01, antichains: 1e-6 },
  maybeNoPlan: { plans: 1, nogoods: 0.1, antichains: 0.3 },
  proofInReach: { plans: 0.06, nogoods: 0.06, antichains: 1 },
  proofOutOfReach: { plans: 1, nogoods: 0.01, antichains: 0.06 },
  onlyOrderLeft: { plans: 1e-6, nogoods: 0.06, antichains: 1 },
} satisfies Record<string, Record<Family, number>>;

const IDA: readonly Method<BlindSubject>[] = [
  { name: "ida", share: ({ automaton }) => Number(automaton.size <= MAX_IDA_STATES), begin: searchIda },
];

/** Shares the work among the methods until the run ends, or none has anything left to do. */
export function runMethods(subject: BlindSubject, beforeTurn: () => void): void {
  const { automaton, budget } = subject;
  // Nearly every contest maze ends here, before the other methods cost anything.
  if (budget.lane === 0) schedule(IDA, subject);

  const shares = new Shares(subject);
  const methods = [
    shares.ofExact("nogoods", searchNogoods),
    ...planMethods(subject).map((method) => shares.ofPlans(method)),
  ];
  if (automaton.size <= MAX_ANTICHAIN_STATES)
    methods.push(shares.ofExact("antichains", searchAntichains), shares.ofExhaustion());
  schedule(
    budget.lane === 0 ? methods : methods.filter(({ name }) => name in PLAN_METHOD_NOTES),
    subject,
    () => {
      beforeTurn();
      shares.update();
      return false;
    },
  );
}

/** Gives the exact methods most of the work while a proof looks within reach, and the good plans otherwise. */
class Shares {
  readonly #subject: BlindSubject;
  readonly #spent = { nogoods: 0, antichains: 0 };
  #leader: Family = "nogoods";
  #current = SHARES.headStart;

  constructor(subject: BlindSubject) {
    this.#subject = subject;
  }

  update(): void {
    this.#current = SHARES[this.#stage()];
  }

  ofPlans(method: Method<BlindSubject>): Method<BlindSubject> {
    return { ...method, share: (subject) => method.share(subject) * this.#current.plans };
  }

  ofExact(name: "nogoods" | "antichains", begin: Method<BlindSubject>["begin"]): Method<BlindSubject> {
    return {
      name,
      share: () => this.#current[name] * (name === "nogoods" && this.#leader === name ? LEADER_BONUS : 1),
      begin: (subject: BlindSubject, arena: Arena) => this.#watch(name, begin(subject, arena)),
    };
  }

  ofExhaustion(): Method<BlindSubject> {
    const share = (): number => (this.#current === SHARES.maybeNoPlan ? EXHAUSTION_SHARE : 0);
    return { name: "exhaustion", share, begin: searchToExhaustion };
  }

  *#watch(name: "nogoods" | "antichains", turns: Turns): Turns {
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
    if (nogoods < HEAD_START && budget.spent < SETTLING_WORK && budget.allows("nogoods")) return "headStart";
    if (!incumbent.shortest) {
      const hasPlan = automaton.kind !== "doors" && properties.reversible && properties.noDeadState;
      return hasPlan ? "noPlan" : "maybeNoPlan";
    }
    const gap = incumbent.shortestLength - incumbent.least;
    if (gap === 0) return "onlyOrderLeft";
    const reach = Math.min(10 * budget.workLeft, LONGEST_PROOF_WORK);
    const isInReach = budget.spent < SETTLING_WORK || (antichains || nogoods) * PROOF_GROWTH ** gap < reach;
    return isInReach ? "proofInReach" : "proofOutOfReach";
  }
}
