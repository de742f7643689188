import { seededRandom } from "../../run/random.js";
import { answerCase } from "../answer.js";
import { type ContestCase, type ContestFormat, writeInput, writeOutput } from "../formats.js";
import { type Answer, type Fault, findFault, findLayoutFault } from "../verdict.js";
import { testFiles } from "./files.js";
import { smallerFiles } from "./shrink.js";
import { type Execution, MAX_OUTPUT_BYTES } from "./solution.js";

export interface StressOptions {
  readonly format: ContestFormat;
  /** Runs the solution on one input, for at most this many seconds. */
  readonly run: (input: string, seconds: number) => Promise<Execution>;
  readonly seed: number;
  /** Seconds for each file. */
  readonly timeLimit: number;
  /** Seconds in all. */
  readonly duration: number;
  /** The most files to try. */
  readonly files: number;
  readonly onProgress?: (files: number, failure?: Failure) => void;
}

export interface Failure {
  readonly cases: readonly ContestCase[];
  readonly answers: readonly Answer[];
  readonly input: string;
  readonly expected: string;
  readonly execution: Execution;
  readonly fault: Fault;
}

export interface StressReport {
  /** What was tried before any shrinking. */
  readonly files: number;
  readonly cases: number;
  readonly slowestSeconds: number;
  readonly failure?: Failure;
  /** Whether shrinking came to its end before the time did. */
  readonly minimal?: boolean;
}

/** The rest of the time is kept for shrinking. */
const SEARCH_SHARE = 0.55;

/** Tries a solution on generated files, and shrinks the first one that it fails. */
export async function stress(options: StressOptions): Promise<StressReport> {
  const { format, seed, duration, onProgress } = options;
  const tester = new Tester(options);
  let files = 0;
  let cases = 0;
  for (const file of testFiles(format, seededRandom(seed))) {
    let outcome = await tester.test(file);
    // A busy machine can hold up any program once.
    if (typeof outcome === "object" && outcome.fault.cause === "time") {
      if ((await tester.test(file)) === "passed") outcome = "passed";
    }
    if (outcome === "out of time") break;
    files++;
    cases += file.length;
    onProgress?.(files);
    if (outcome !== "passed") {
      const shrunk = await shrink(format, tester, outcome, (failure) => onProgress?.(files, failure));
      return { files, cases, slowestSeconds: tester.slowestSeconds, ...shrunk };
    }
    if (files >= options.files || tester.secondsLeft < duration * (1 - SEARCH_SHARE)) break;
  }
  return { files, cases, slowestSeconds: tester.slowestSeconds };
}

async function shrink(
  format: ContestFormat,
  tester: Tester,
  first: Failure,
  onShrunk: (failure: Failure) => void,
): Promise<{ failure: Failure; minimal: boolean }> {
  let failure = first;
  let candidates = smallerFiles(format, failure.cases);
  for (let next = candidates.next(); !next.done; next = candidates.next()) {
    const outcome = await tester.test(next.value);
    if (outcome === "out of time") return { failure, minimal: false };
    if (outcome === "passed") continue;
    failure = outcome;
    candidates = smallerFiles(format, failure.cases);
    onShrunk(failure);
  }
  return { failure, minimal: true };
}

class Tester {
  /** Among the runs that passed. */
  slowestSeconds = 0;
  readonly #options: StressOptions;
  readonly #deadlineMs: number;
  readonly #passed = new Set<string>();

  constructor(options: StressOptions) {
    this.#options = options;
    this.#deadlineMs = performance.now() + options.duration * 1000;
  }

  get secondsLeft(): number {
    return (this.#deadlineMs - performance.now()) / 1000;
  }

  async test(cases: readonly ContestCase[]): Promise<Failure | "passed" | "out of time"> {
    const { format, run, timeLimit } = this.#options;
    const input = writeInput(format, cases);
    if (this.#passed.has(input)) return "passed";
    const answers = cases.map((contestCase, index) => answerCase(contestCase, index).moves);
    const seconds = Math.min(timeLimit, this.secondsLeft);
    if (seconds <= 0) return "out of time";
    const execution = await run(input, seconds);
    if (execution.ending === "time" && seconds < timeLimit) return "out of time";
    const expected = writeOutput(format, answers);
    const fault =
      abnormalEnding(execution, timeLimit) ??
      findFault(format, cases, answers, execution.output) ??
      findLayoutFault(format, expected, execution.output);
    if (fault) return { cases, answers, input, expected, execution, fault };
    this.#passed.add(input);
    this.slowestSeconds = Math.max(this.slowestSeconds, execution.seconds);
    return "passed";
  }
}

function abnormalEnding({ ending, status }: Execution, timeLimit: number): Fault | undefined {
  if (ending === "normal") return undefined;
  if (ending === "time")
    return { cause: "time", message: `too slow: it was still running at the time limit of ${timeLimit} s` };
  if (ending === "flood")
    return {
      cause: "format",
      message: `wrong format: the output passed the limit of ${MAX_OUTPUT_BYTES / 1024} KiB`,
    };
  const how = typeof status === "string" ? `was ended by ${status}` : `exited with status ${status}`;
  return { cause: "crash", message: `it crashed: the program ${how}` };
}
