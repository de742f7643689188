import { type Automaton, endOf } from "../model/automaton.js";
import { Arena } from "../run/arena.js";
import type { Budget } from "../run/run.js";
import { Belief } from "./plans/belief/belief.js";
import { Workspace } from "./plans/workspace.js";

/** Up to this many steps, following each runner alone is quicker than setting up a belief state. */
const FEW_STEPS = 4096;

/** Whether `plan` takes the starts to the goal. It polls the budget during a long replay. */
export function replayPlan(automaton: Automaton, plan: Uint8Array, budget: Budget): boolean {
  const { kind, next, starts, distance } = automaton;
  if (starts.length * plan.length <= FEW_STEPS) {
    const meeting = kind === "meet" ? endOf(next, starts[0], plan) : undefined;
    for (let i = 0; i < starts.length; i++) {
      const end = endOf(next, starts[i], plan);
      if (distance[end] > 0 || end !== (meeting ?? end)) return false;
    }
    return true;
  }
  return Arena.during(budget, (arena) => {
    const belief = new Belief(new Workspace(automaton, arena));
    for (const _ of belief.follow(plan)) budget.poll();
    return belief.isDone;
  });
}
