import { type Automaton, meetsGoal } from "../model/automaton.js";
import { ints } from "../run/arrays.js";
import type { Budget } from "../run/run.js";

/** Whether `plan` takes the starts to the goal. */
export function replayPlan(automaton: Automaton, plan: Uint8Array, _budget: Budget): boolean {
  const { size, next, starts } = automaton;
  const states = ints(starts.length);
  states.set(starts);
  const lastSeen = ints(size + 2);
  let count = states.length;
  for (let step = 1; step <= plan.length; step++) {
    let end = 0;
    lastSeen[size] = step;
    for (let i = 0; i < count; i++) {
      const state = next[4 * states[i] + plan[step - 1]];
      if (lastSeen[state] !== step) states[end++] = state;
      lastSeen[state] = step;
    }
    count = end;
  }
  return meetsGoal(automaton, states, count);
}
