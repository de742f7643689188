import { applies, schedule } from "../run/scheduler.js";
import { searchToExhaustion } from "./antichains/exhaustion.js";
import { searchAntichains } from "./antichains/search.js";
import { MAX_ANTICHAIN_STATES } from "./antichains/space.js";
import { MAX_IDA_STATES, searchIda } from "./ida.js";
import { searchNogoods } from "./nogoods/search.js";
import { boundByPairs, MAX_PAIR_STATES } from "./pairs.js";
import { PLAN_METHOD_NOTES, planMethods } from "./plans/methods.js";
import { Shares } from "./shares.js";
import type { BlindSubject } from "./subject.js";

export const METHOD_NOTES = {
  ida: "proofs by iterative deepening, on up to 64 cells",
  nogoods: "proofs by learning nogoods, for a growing sample of the starts",
  antichains: "proofs by search from both ends, with relaxed antichains",
  pairs: "proofs that no plan exists, from two runners at a time",
  exhaustion: "proofs that no plan exists, by breadth-first search",
  ...PLAN_METHOD_NOTES,
};

/** Each is sound on any automaton, and of use up to so many states. */
const EXACT = [
  ["nogoods", searchNogoods, Infinity],
  ["antichains", searchAntichains, MAX_ANTICHAIN_STATES],
  ["pairs", boundByPairs, MAX_PAIR_STATES],
  ["exhaustion", searchToExhaustion, MAX_ANTICHAIN_STATES],
] as const;

/** Nearly every contest maze ends here, in less time than it takes to set up a schedule. */
export function tryQuickProof(subject: BlindSubject): void {
  const { automaton, budget } = subject;
  if (budget.lane === 0 && automaton.size <= MAX_IDA_STATES && applies({ name: "ida" }, subject))
    searchIda(subject);
}

/**
 * Shares the work among the methods until the run ends, or none has anything left to do. Only lane 0 proves, as the
 * other threads serve its parallel loops.
 */
export function runMethods(subject: BlindSubject, beforeTurn: () => void): void {
  const { automaton, budget } = subject;
  const shares = new Shares(subject);
  const methods = planMethods(subject).map((method) => shares.ofPlans(method));
  for (const [name, begin, maxStates] of budget.lane === 0 ? EXACT : []) {
    if (automaton.size <= maxStates) methods.push(shares.ofExact(name, begin));
  }
  schedule(methods, subject, () => {
    beforeTurn();
    shares.update();
    return false;
  });
}
