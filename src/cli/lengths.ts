import type { Command } from "commander";
import { plural } from "../formats/faults.js";
import { lengthsSolver } from "../walk/lengths.js";
import type { LengthsResult } from "../walk/result.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";

const HELP = `
A walk goes from S to D, and each cell crumbles behind it. Its possible lengths
are all odd or all even, and may have gaps.

Examples:
  wayout lengths maze.txt
  wayout lengths maze.txt --start 0,0 --door 5,5 --json`;

/** Ascending lengths of one parity, with each long run cut short: `3, 5, 11, 13, …, 41`. */
function listLengths(lengths: readonly number[]): string {
  const parts: (number | string)[] = [];
  for (let first = 0, end = 1; first < lengths.length; first = end++) {
    while (lengths[end] === lengths[end - 1] + 2) end++;
    if (end - first > 4) parts.push(lengths[first], lengths[first + 1], "…", lengths[end - 1]);
    else parts.push(...lengths.slice(first, end));
  }
  return parts.join(", ");
}

function headline({ status, lengths, reason }: LengthsResult): string {
  if (lengths.length === 0) {
    return status === "complete"
      ? `There is no walk, proven${reason ? `: ${reason}` : ""}.`
      : "No walk was found yet.";
  }
  const proof = status === "complete" ? ", and of no other, proven" : "";
  return `There are walks of ${plural(lengths.length, "length")}${proof}:\n${listLengths(lengths)}`;
}

export function define(command: Command): void {
  addAnswerOptions(command, { isBlind: false, hasPlan: false, methods: lengthsSolver.methods })
    .addHelpText("after", HELP)
    .action((files: string[], options: AnswerOptions) =>
      answerMazes(files, options, {
        solver: lengthsSolver,
        jobFor: (grid) => ({ grid }),
        progress: ({ lengths, undecided }) => `${lengths.length} found · ${undecided.length} undecided`,
        headline,
        details: ({ undecided }) =>
          undecided.length > 0 ? `Undecided: ${listLengths(undecided)}` : undefined,
      }),
    );
}
