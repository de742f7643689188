import { testFiles } from "../../generate/test-files.js";
import { seededRandom } from "../../run/random.js";
import { answerCase } from "../answer.js";
import { cheapArguments } from "../cheap-argument.js";
import { type ContestCase, type ContestFormat, writeInput, writeOutput } from "../formats.js";
import { type Answer, type Fault, findFault, findLayoutFault } from "../verdict.js";
import { smallerFiles } from "./shrink.js";
import { type Execution, MAX_OUTPUT_BYTES } from "./solution.js";
import { whyEasy } from "./why-easy.js";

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
  /** For a file that was too slow: how long what is left of it takes, and why it need not. */
  readonly slow?: { readonly seconds: number; readonly argument: string };
}

type Outcome = Failure | "passed" | "out of time";

/** The rest of the time is kept for shrinking. */
const SEARCH_SHARE = 0.55;
/** Cases count as slow where this many of them would pass the time limit. One alone seldom does. */
const SLOW_CASES = 20;

/** Tries a solution on generated files, and shrinks the first one that it fails. */
export async function stress(options: StressOptions): Promise<StressReport> {
  const { format, seed, duration, onProgress } = options;
  const tester = new Tester(options);
  let files = 0;
  let cases = 0;
  for (const file of testFiles(format, seededRandom(seed))) {
    const outcome = await tester.testTwice(file);
    if (outcome === "out of time") break;
    files++;
    cases += file.length;
    onProgress?.(files);
    if (outcome !== "passed") {
      const shrinker = outcome.fault.cause === "time" ? shrinkSlow : shrink;
      const shrunk = await shrinker(format, tester, outcome, (failure) => onProgress?.(files, failure));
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
  test = (cases: readonly ContestCase[], _: Failure): Promise<Outcome> => tester.test(cases),
): Promise<{ failure: Failure; minimal: boolean }> {
  let failure = first;
  let candidates = smallerFiles(format, failure.cases);
  for (let next = candidates.next(); !next.done; next = candidates.next()) {
    const outcome = await test(next.value, failure);
    if (outcome === "out of time") return { failure, minimal: false };
    if (outcome === "passed") continue;
    failure = outcome;
    candidates = smallerFiles(format, failure.cases);
    onShrunk(failure);
  }
  return { failure, minimal: true };
}

/** Shrinks under a shorter limit, and keeps what settles a case, so that it shows the same missing prune. */
async function shrinkSlow(
  format: ContestFormat,
  tester: Tester,
  first: Failure,
  onShrunk: (failure: Failure) => void,
): Promise<Pick<StressReport, "failure" | "minimal" | "slow">> {
  const { slowSeconds } = tester;
  const prunesOf = ([only]: readonly ContestCase[]): string => [...cheapArguments(only).keys()].join();
  const shrunk = await shrink(format, tester, first, onShrunk, async (cases, current) => {
    if (current.cases.length === 1 && prunesOf(cases) !== prunesOf(current.cases)) return "passed";
    const outcome = await tester.testTwice(cases, slowSeconds);
    return typeof outcome === "object" && outcome.fault.cause !== "time" ? "passed" : outcome;
  });
  const { cases } = shrunk.failure;
  const execution = (await tester.run(cases)) ?? shrunk.failure.execution;
  // What only a busy machine made slow is no use to anybody.
  if (execution.ending !== "time" && execution.seconds < slowSeconds / 2)
    return { failure: first, minimal: false };
  const failure = { ...shrunk.failure, execution, fault: first.fault };
  return {
    failure,
    minimal: shrunk.minimal,
    slow: { seconds: execution.seconds, argument: whyEasy(cases[cases.length - 1]) },
  };
}

class Tester {
  /** Among the runs that passed. */
  slowestSeconds = 0;
  readonly #options: StressOptions;
  readonly #deadlineMs: number;
  readonly #passed = new Set<string>();
  readonly #seconds: number[] = [];

  constructor(options: StressOptions) {
    this.#options = options;
    this.#deadlineMs = performance.now() + options.duration * 1000;
  }

  get secondsLeft(): number {
    return (this.#deadlineMs - performance.now()) / 1000;
  }

  /** More than this is slow: twice what the program takes to start, and its share of the time limit. */
  get slowSeconds(): number {
    const { timeLimit } = this.#options;
    const usual = this.#seconds.toSorted((a, b) => a - b)[this.#seconds.length >> 1] ?? timeLimit;
    return Math.min(timeLimit, 2 * usual + timeLimit / SLOW_CASES);
  }

  /** One run at the full time limit, unless the duration ends first. */
  async run(cases: readonly ContestCase[]): Promise<Execution | undefined> {
    const { format, run, timeLimit } = this.#options;
    const seconds = Math.min(timeLimit, this.secondsLeft);
    return seconds > 0 ? run(writeInput(format, cases), seconds) : undefined;
  }

  /** A busy machine can hold up any program once, so a run that is too slow is repeated. */
  async testTwice(cases: readonly ContestCase[], timeLimit?: number): Promise<Outcome> {
    const outcome = await this.test(cases, timeLimit);
    if (typeof outcome !== "object" || outcome.fault.cause !== "time") return outcome;
    const again = await this.test(cases, timeLimit);
    return again === "out of time" ? outcome : again;
  }

  async test(cases: readonly ContestCase[], timeLimit = this.#options.timeLimit): Promise<Outcome> {
    const { format, run } = this.#options;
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
    this.#seconds.push(execution.seconds);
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
