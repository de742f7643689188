import type { Command } from "commander";
import { plural } from "../formats/faults.js";
import { lengthsJob } from "../library/jobs.js";
import type { WalkRules } from "../maze/rules.js";
import { lengthsSolver } from "../walk/questions/lengths.js";
import type { LengthsResult, WalkJob } from "../walk/result.js";
import { type AnswerOptions, addAnswerOptions, answerMazes } from "./answering.js";
import { addAfter, addWalkRules, walkRulesOf, walkScenes } from "./rules.js";
import { givenAfter, walkNoun } from "./wording.js";

const HELP = `
A walk goes from an S to a D, and each cell crumbles behind it. Its possible
lengths may have gaps. With one start and one door, all are odd or all even.

Examples:
  wayout lengths maze.txt
  wayout lengths maze.txt --loop
  wayout lengths maze.txt --start 0,0 --door 5,5 --json`;

/** Ascending lengths, with each long run in steps of one or two cut short: `3, 5, 11, 13, …, 41`. */
function listLengths(lengths: readonly number[]): string {
  const parts: (number | string)[] = [];
  for (let first = 0, end = 1; first < lengths.length; first = end++) {
    const step = Math.min(2, lengths[end] - lengths[first]);
    while (lengths[end] === lengths[end - 1] + step) end++;
    if (end - first > 4) parts.push(lengths[first], lengths[first + 1], "…", lengths[end - 1]);
    else {
      parts.push(lengths[first]);
      end = first + 1;
    }
  }
  return parts.join(", ");
}

function outcome({ status, lengths, reason }: LengthsResult, noun: string): string {
  if (lengths.length === 0) {
    return status === "complete"
      ? `There is no ${noun}, proven${reason ? `: ${reason}` : ""}.`
      : `No ${noun} was found yet.`;
  }
  const proof = status === "complete" ? ", and of no other, proven" : "";
  return `There are ${noun}s of ${plural(lengths.length, "length")}${proof}:\n${listLengths(lengths)}`;
}

export function define(command: Command): void {
  addAnswerOptions(addAfter(addWalkRules(command)), {
    isBlind: false,
    hasPlan: false,
    methods: lengthsSolver.methods,
  })
    .addHelpText("after", HELP)
    .action((files: string[], options: AnswerOptions & WalkRules) =>
      answerMazes<WalkJob, LengthsResult>(files, options, {
        solver: lengthsSolver,
        jobFor: ([maze]) => lengthsJob(maze, walkRulesOf(options)),
        progress: ({ lengths, undecided }) => `${lengths.length} found · ${undecided.length} undecided`,
        headline: (result, job) => givenAfter(job, outcome(result, walkNoun(options))),
        scenes: walkScenes,
        details: ({ undecided }) =>
          undecided.length > 0 ? `Undecided: ${listLengths(undecided)}` : undefined,
      }),
    );
}
