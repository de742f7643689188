import { blindSolver } from "./blind/solver.js";
import type { Outcome, Solver } from "./run/solver.js";

const SOLVERS: { name: string }[] = [blindSolver];

/** Functions cannot cross threads, so a worker is told its solver by name. */
export function solverNamed(name: string): Solver<unknown, Outcome> {
  const solver = SOLVERS.find((candidate) => candidate.name === name);
  if (!solver) throw new Error(`no solver is named ${name}`);
  return solver as Solver<unknown, Outcome>;
}
