import type { BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import { solve } from "../run/run.js";
import { stepsSolver } from "../walk/questions/steps.js";
import type { WalkResult } from "../walk/result.js";
import type { ContestCase } from "./formats.js";
import { Unanswered } from "./unanswered.js";

/** The proven answer to case `index` of a file. Throws `Unanswered` if a limit comes first. */
export function answerCase(
  { grid, steps }: ContestCase,
  index: number,
  timeLimit = Infinity,
): BlindResult | WalkResult {
  const result =
    steps === undefined
      ? solve(blindSolver, { grid, goal: "escape" }, { timeLimit })
      : solve(stepsSolver, { grid, steps }, { timeLimit });
  if ("stoppedBy" in result && result.stoppedBy) throw new Unanswered(index, result.stoppedBy);
  return result;
}
