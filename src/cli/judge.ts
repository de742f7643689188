import { Argument, type Command } from "commander";
import type { BlindResult } from "../blind/result.js";
import {
  type ContestCase,
  type ContestFormat,
  FORMAT_NAMES,
  FORMATS,
  type FormatName,
  isWithinLimits,
  writeAnswer,
} from "../contest/formats.js";
import { Unanswered } from "../contest/unanswered.js";
import { CaseReader } from "../formats/judge.js";
import type { Solver } from "../run/solver.js";
import type { WalkResult } from "../walk/result.js";
import { readInput } from "./input.js";
import { EXIT, print, printError } from "./io.js";
import { addLimitOptions, type Limits, solveAllForCommand } from "./solving.js";

const EXAMPLES = `
Formats:
  hdu1813   HDU 1813, "Escape from Tetris": the first shortest blind escape
  uva851    UVa 851, "Maze": the same with O and ., and with or without a count of cases
  hdu1010   HDU 1010, "Tempter of the Bone": whether a walk of exactly T moves exists

Examples:
  wayout judge hdu1010 cases.in > cases.out
  echo 41101000111001001 | wayout judge hdu1813`;

const BUFFER_LENGTH = 16_384;

type Job = Required<ContestCase> & { readonly goal: "escape"; readonly anyReason: true };

export function define(command: Command): void {
  command
    .addArgument(new Argument("<format>", "the contest problem").choices(FORMAT_NAMES))
    .argument("[file]", "the judge's input (default: standard input)")
    .addHelpText("after", EXAMPLES);
  addLimitOptions(command, { defaultTimeLimit: Infinity });
  command.action(async (name: FormatName, file: string | undefined, limits: Limits): Promise<void> => {
    const format = FORMATS[name];
    const text = readInput(file);
    try {
      const finished =
        format.question === "walk"
          ? judge(format, (await import("../walk/questions/steps.js")).stepsSolver, text, limits)
          : judge(format, (await import("../blind/solver.js")).blindSolver, text, limits);
      if (!finished) process.exitCode = EXIT.stopped;
    } catch (error) {
      reportUnanswered(error);
    }
  });
}

/** Gives `Unanswered` its message and exit status, and passes other errors on. */
export function reportUnanswered(error: unknown): void {
  if (!(error instanceof Unanswered)) throw error;
  printError(`wayout: ${error.message}\n`);
  process.exitCode = EXIT.stopped;
}

/** Prints the answers in order. Returns false after Ctrl-C. */
function judge<Result extends BlindResult | WalkResult>(
  format: ContestFormat,
  solver: Solver<Job, Result>,
  text: string,
  limits: Limits,
): boolean {
  const reader = new CaseReader(format.name, text);
  let buffer = "";
  let bufferLength = BUFFER_LENGTH;
  const flush = (): void => {
    const ready = buffer;
    buffer = "";
    print(ready);
  };

  function* jobs(): Generator<Job> {
    for (const contestCase of reader) {
      // A large case may take long, and no answer should wait for it.
      if (!isWithinLimits(format, contestCase)) {
        bufferLength = 0;
        flush();
      }
      yield { grid: contestCase.grid, steps: contestCase.steps ?? 0, goal: "escape", anyReason: true };
    }
  }

  try {
    return solveAllForCommand<Job, Result>(
      solver,
      jobs(),
      limits,
      (result: BlindResult | WalkResult, index) => {
        if ("stoppedBy" in result && result.stoppedBy) throw new Unanswered(index, result.stoppedBy);
        if ("cell" in result && result.cell) reader.failSealed(index, result.cell);
        buffer += writeAnswer(format, result.moves, index);
        if (buffer.length > bufferLength) flush();
      },
    );
  } finally {
    flush();
  }
}
