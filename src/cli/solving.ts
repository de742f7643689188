import type { Command } from "commander";
import { type Effort, solveBatch } from "../node/batch.js";
import { loadHighs } from "../node/highs.js";
import type { Limits } from "../node/thread.js";
import { DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, type Progress } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { provideHighs } from "../walk/relax/provider.js";
import { countFromOne, positiveNumber } from "./arguments.js";
import { CLEAR_LINE, printError } from "./io.js";

export type { Effort, Limits };

provideHighs(loadHighs);

const QUIET_SECONDS = 0.5;
const REDRAW_SECONDS = 0.09;

/** Adds the options that give a command's action its `Limits`. */
export function addLimitOptions(command: Command, { defaultTimeLimit = DEFAULT_TIME_LIMIT } = {}): Command {
  return command
    .option("--time-limit <seconds>", "stop work on a maze after this long", positiveNumber, defaultTimeLimit)
    .option(
      "--memory-limit <MB>",
      "memory for the search, over all threads",
      positiveNumber,
      DEFAULT_MEMORY_LIMIT,
    )
    .option("--threads <n>", "the most threads to use (default: the machine's cores)", countFromOne);
}

/** `solveBatch`, with a line of progress on a terminal. Returns false if Ctrl-C ended it. */
export function solveAllForCommand<Job, Result extends Outcome>(
  solver: Solver<Job, Result>,
  jobs: Iterable<Job>,
  { timeLimit, memoryLimit, threads }: Limits,
  onResult: (result: Result, index: number, effort: Effort) => void,
  describe: (result: Result) => string = () => "searching",
): boolean {
  let nextSeconds = QUIET_SECONDS;
  const onProgress = ({ result, seconds }: Progress<Result>): void => {
    if (seconds < nextSeconds || !process.stderr.isTTY) return;
    nextSeconds = seconds + REDRAW_SECONDS;
    const line = `${describe(result)} · ${seconds.toFixed(1)} s · Ctrl-C stops`;
    printError(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  };
  return solveBatch(
    solver,
    jobs,
    { timeLimit, memoryLimit, threads, onProgress },
    (result, index, effort) => {
      if (nextSeconds > QUIET_SECONDS) printError(CLEAR_LINE);
      nextSeconds = QUIET_SECONDS;
      onResult(result, index, effort);
    },
  );
}
