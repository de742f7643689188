import { type Budget, Run } from "./run.js";
import type { Outcome, Solver } from "./solver.js";

/** A budget for work that is done outside any search, and is never stopped. */
export function unlimitedBudget(): Budget {
  const limits = { timeLimit: Infinity, memoryLimit: Infinity };
  return new Run({} as Solver<never, Outcome>, { status: "unknown" }, limits);
}
