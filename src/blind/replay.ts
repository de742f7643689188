import type { Automaton } from "../model/automaton.js";
import { Arena } from "../run/arena.js";
import type { Budget } from "../run/run.js";
import { Belief } from "./plans/belief.js";
import { Workspace } from "./plans/workspace.js";

/** Whether `plan` takes the starts to the goal. It polls the budget during a long replay. */
export function replayPlan(automaton: Automaton, plan: Uint8Array, budget: Budget): boolean {
  return Arena.during(budget, (arena) => {
    const belief = new Belief(new Workspace(automaton, arena));
    for (const _ of belief.follow(plan)) budget.poll();
    return belief.isDone;
  });
}
