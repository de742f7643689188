import type { BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import { InputError } from "../maze/errors.js";
import { solve } from "../run/run.js";
import type { WalkResult } from "../walk/result.js";
import { stepsSolver } from "../walk/steps.js";
import type { ContestCase } from "./formats.js";

/** The proven answer to a case, however long that takes. */
export function answerCase({ grid, steps }: ContestCase): BlindResult | WalkResult {
  const limits = { timeLimit: Infinity };
  const result =
    steps === undefined
      ? solve(blindSolver, { grid, goal: "escape" }, limits)
      : solve(stepsSolver, { grid, steps }, limits);
  if (result.status === "feasible" || result.status === "unknown") {
    throw new InputError(
      `a case of ${grid.rows} × ${grid.cols} cells is too hard to answer within the memory limit`,
    );
  }
  return result;
}
