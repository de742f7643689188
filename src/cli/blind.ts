import type { Command } from "commander";
import type { BlindGoal, BlindJob, BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import type { Scene } from "../draw/scene.js";
import { plural } from "../formats/faults.js";
import { type BlindOptions, blindJob } from "../library/jobs.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { readEarlierPlans } from "./plans.js";
import { addAfter, addBlindRules, blindRulesOf } from "./rules.js";
import { scenesOf } from "./together.js";
import { describeMoves, describeSkipped, givenAfter } from "./wording.js";

function outcome(result: BlindResult, { goal, otherGrids }: BlindJob): string {
  if (result.status === "impossible") return `Impossible, proven: ${result.reason}.`;
  const bound = `No plan is shorter than ${plural(result.lowerBound, "move")}.`;
  if (result.status === "unknown") return `Unknown: no plan was found, and one may exist. ${bound}`;
  const all = otherGrids ? ` ${goal === "gather" ? "in " : ""}all ${otherGrids.length + 1} mazes` : "";
  const plan = `${goal === "escape" ? "Escapes" : "Gathers"}${all} in ${plural(result.moves.length, "move")}`;
  if (result.status === "optimal") return `${plan}, proven shortest.`;
  if (result.lowerBound < result.moves.length) return `${plan}, not proven shortest. ${bound}`;
  return `${plan}, which is the least, but not proven first in dictionary order.`;
}

function progress({ moves, lowerBound }: BlindResult): string {
  return `${moves === null ? "no plan yet" : `best ${moves.length}`} · at least ${lowerBound ?? 0}`;
}

function scenes(result: BlindResult, job: BlindJob): Scene[] {
  const { grid, otherGrids = [], goal, slide, skipUnreachable, after } = job;
  const flagged = result.status === "impossible" ? result.cell : undefined;
  const scene = {
    question: goal,
    moves: result.moves ?? (flagged && after),
    slide,
    skipUnreachable,
    flagged,
  };
  return scenesOf([grid, ...otherGrids], scene, flagged?.maze);
}

/** What `escape` and `gather` have in common, which is all but their help. */
export function defineBlind(command: Command, goal: BlindGoal, help: string): void {
  addAfter(addBlindRules(command))
    .option("--any-shortest", "any shortest plan will do, not only the first in dictionary order")
    .option("--from <plan>", "begin with this plan, or the one in this file, as the best known")
    .option(
      "--proof <prefix>",
      "write PREFIX.cnf, which says that a plan one move shorter exists, and PREFIX.lrat, which refutes it",
    );
  addAnswerOptions(command, { isBlind: true, hasPlan: true, methods: blindSolver.methods })
    .addHelpText("after", help)
    .action(async (files: string[], options: AnswerOptions & BlindOptions & { proof?: string }) => {
      const { anyShortest, skipUnreachable } = options;
      const earlier = readEarlierPlans(options.from, files);
      const proof =
        options.proof === undefined
          ? undefined
          : new (await import("./proof.js")).ProofFiles(options.proof, options);
      return answerMazes(files, options, {
        solver: blindSolver,
        jobFor(mazes, rank, countMazes) {
          proof?.checkRank(rank);
          const from = earlier(rank, countMazes)?.moves;
          return blindJob(mazes, goal, { ...blindRulesOf(options), anyShortest, from });
        },
        progress,
        headline: (result, job) => givenAfter(job, outcome(result, job)) + describeSkipped(result.skipped),
        details: (result) =>
          result.status === "impossible" && result.cell && !skipUnreachable && !options.after
            ? "--skip-unreachable leaves out the starts that are cut off, such as the one marked !."
            : describeMoves(result.moves),
        scenes,
        sequel: proof?.write.bind(proof),
      });
    });
}
