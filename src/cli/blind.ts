import type { Command } from "commander";
import type { BlindGoal, BlindResult } from "../blind/result.js";
import { blindSolver } from "../blind/solver.js";
import { plural } from "../formats/faults.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { describeMoves } from "./wording.js";

function headline(goal: BlindGoal, result: BlindResult): string {
  if (result.status === "impossible") return `Impossible, proven: ${result.reason}.`;
  const bound = `No plan is shorter than ${plural(result.lowerBound, "move")}.`;
  if (result.status === "unknown") return `Unknown: no plan was found, and one may exist. ${bound}`;
  const plan = `${goal === "escape" ? "Escapes" : "Gathers"} in ${plural(result.moves.length, "move")}`;
  if (result.status === "optimal") return `${plan}, proven shortest.`;
  if (result.lowerBound < result.moves.length) return `${plan}, not proven shortest. ${bound}`;
  return `${plan}, which is the least, but not proven first in dictionary order.`;
}

function progress({ moves, lowerBound }: BlindResult): string {
  return `${moves === null ? "no plan yet" : `best ${moves.length}`} · at least ${lowerBound ?? 0}`;
}

/** What `escape` and `gather` have in common, which is all but their help. */
export function defineBlind(command: Command, goal: BlindGoal, help: string): void {
  addAnswerOptions(command, { isBlind: true, hasPlan: true, methods: blindSolver.methods })
    .addHelpText("after", help)
    .action((files: string[], options: AnswerOptions) => {
      const { skipUnreachable } = options;
      return answerMazes(files, options, {
        solver: blindSolver,
        jobFor: (grid) => ({ grid, goal, skipUnreachable }),
        progress,
        headline: (result) => headline(goal, result),
        details: (result) =>
          result.status === "impossible" && result.cell
            ? "--skip-unreachable leaves out the starts that are cut off, such as the one marked !."
            : describeMoves(result.moves),
        scene: (result) => ({
          question: goal,
          moves: result.moves,
          skipUnreachable,
          flagged: result.status === "impossible" ? result.cell : undefined,
        }),
      });
    });
}
