import { blindSolver } from "./blind/solver.js";
import type { Outcome, Solver } from "./run/solver.js";
import { countSolver } from "./walk/count.js";
import { lengthsSolver } from "./walk/questions/lengths.js";
import { longestSolver } from "./walk/questions/longest.js";
import { stepsSolver } from "./walk/questions/steps.js";

const SOLVERS: { name: string }[] = [blindSolver, stepsSolver, longestSolver, lengthsSolver, countSolver];

/** Functions cannot cross threads, so a worker is told its solver by name. */
export function solverNamed(name: string): Solver<unknown, Outcome> {
  const solver = SOLVERS.find((candidate) => candidate.name === name);
  if (!solver) throw new Error(`no solver is named ${name}`);
  return solver as Solver<unknown, Outcome>;
}
