import type { Command } from "commander";
import { type BatchListener, type Effort, SolverFault, solveBatch } from "../node/batch.js";
import { relaySignals } from "../node/interrupt.js";
import { type Limits, limitsOf } from "../node/limits.js";
import { provideFromNode } from "../node/provide.js";
import { DEFAULT_MEMORY_LIMIT, DEFAULT_TIME_LIMIT, type Progress } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { countFromOne, moreNames, positiveNumber, timeLimit } from "./arguments.js";
import { withMazeToReport } from "./internal-error.js";
import { CLEAR_LINE, printError } from "./io.js";

export type { Effort, Limits };

provideFromNode();

/** The relay's thread costs more than a short run could lose, so it waits until one maze or the process is this old. */
const RELAY_AFTER_SECONDS = { maze: 0.1, process: 1 };
const QUIET_SECONDS = 0.5;
const REDRAW_SECONDS = 0.09;

/** Adds the options that give a command's action its `Limits`. */
export function addLimitOptions(command: Command, { defaultTimeLimit = DEFAULT_TIME_LIMIT } = {}): Command {
  const usualSeconds = defaultTimeLimit === Infinity ? "none" : defaultTimeLimit;
  return command
    .option(
      "--time-limit <seconds>",
      `stop work on a maze after this long, or "none" (default: ${usualSeconds})`,
      timeLimit,
    )
    .option(
      "--work-limit <units>",
      "stop after this much work, at about a millisecond a unit; it lifts the default time limit, and repeats exactly on one thread",
      positiveNumber,
    )
    .option(
      "--memory-limit <MB>",
      "memory for the search, over all threads",
      positiveNumber,
      DEFAULT_MEMORY_LIMIT,
    )
    .option("--threads <n>", "the most threads to use (default: the machine's cores)", countFromOne)
    .option("--methods <names>", "use only these methods, parted by commas", moreNames)
    .hook("preAction", () => {
      if (command.opts().workLimit === undefined) command.opts().timeLimit ??= defaultTimeLimit;
    });
}

/** Lists the names that `--methods` takes in the command's help. */
export function addMethodsHelp(command: Command, methods: Solver<never, Outcome>["methods"]): Command {
  const width = Math.max(...Object.keys(methods).map((name) => name.length));
  const lines = Object.entries(methods).map(([name, summary]) => `  ${name.padEnd(width)}  ${summary}`);
  return command.addHelpText("after", `\nMethods:\n${lines.join("\n")}`);
}

export interface CommandListener<Result> extends Pick<BatchListener<Result>, "onRefusal"> {
  /** A few words for the line of progress. */
  describe?(result: Result): string;
  /** Takes the place of that line. */
  onProgress?(progress: Progress<Result>): void;
}

/** `solveBatch`, with a line of progress on a terminal. Returns false if a signal ended it. */
export function solveAllForCommand<Job, Result extends Outcome>(
  solver: Solver<Job, Result>,
  jobs: Iterable<Job>,
  limits: Limits,
  onResult: BatchListener<Result>["onResult"],
  { describe = () => "searching", onProgress, onRefusal }: CommandListener<Result> = {},
): boolean {
  let nextSeconds = QUIET_SECONDS;
  const drawLine = ({ result, seconds }: Progress<Result>): void => {
    if (seconds < nextSeconds || !process.stderr.isTTY) return;
    nextSeconds = seconds + REDRAW_SECONDS;
    const line = `${describe(result)} · ${seconds.toFixed(1)} s · Ctrl-C stops`;
    printError(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  };
  const clearLine = (): void => {
    if (nextSeconds > QUIET_SECONDS) printError(CLEAR_LINE);
    nextSeconds = QUIET_SECONDS;
  };
  const watch = (progress: Progress<Result>): void => {
    const { maze, process } = RELAY_AFTER_SECONDS;
    if (progress.seconds >= maze || performance.now() > 1000 * process) relaySignals();
    (onProgress ?? drawLine)(progress);
  };
  try {
    return solveBatch(
      solver,
      jobs,
      { ...limitsOf(limits), onProgress: watch },
      {
        onResult(result, index, effort) {
          clearLine();
          onResult(result, index, effort);
        },
        onRefusal,
      },
    );
  } catch (error) {
    throw error instanceof SolverFault ? withMazeToReport(error) : error;
  } finally {
    clearLine();
  }
}
