import { InputError } from "../maze/errors.js";
import { type Progress, timeLimitOf } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { BatchHelpers } from "./batch-helpers.js";
import { untilInterrupt } from "./interrupt.js";
import { Lead } from "./lead.js";
import { type Limits, threadsFor, withinAddressSpace } from "./limits.js";
import type { ThreadOptions } from "./options.js";
import { pool } from "./pool.js";

/** The time and work that one result took. */
export type Effort = Omit<Progress<never>, "result">;

export interface BatchListener<Result> {
  /** If a signal cuts it short, it may be called again with the same index. */
  onResult(result: Result, index: number, effort: Effort): void;
  /** Takes the place of the result where the search itself finds a job bad. Without it, the error ends the batch. */
  onRefusal?(error: InputError): void;
}

/** An error in wayout itself, such as a `Contradiction`, with the job that brought it out. */
export class SolverFault extends Error {
  readonly job: unknown;

  constructor(job: unknown, cause: unknown) {
    super("a solver failed", { cause });
    this.job = job;
  }
}

/** Helpers start once the jobs have taken this long in all, if each is worth sending to another thread. */
const SPREAD_AFTER_SECONDS = 0.6;
const MIN_SECONDS_PER_JOB = 0.00004;
/** A job that takes longer is served better by having all threads to itself. */
const LONG_JOB_SECONDS = 0.5;
/** A result that took this long is worth delivering again if a signal cuts that short. */
const COSTLY_SECONDS = 0.05;
/** A thread that has started already is worth asking for much sooner. */
const WARM_SOLO_SECONDS = 0.03;
const MAX_WINDOW = 4096;

/**
 * Answers jobs in order, and spreads them over threads once that gains. The limits apply to each job.
 * An error from `jobs` is thrown once the jobs before it are answered. Ctrl-C delivers the best result
 * of the job in hand and leaves the rest, and the call then returns false.
 */
export function solveBatch<Job, Result extends Outcome>(
  solver: Solver<Job, Result>,
  jobs: Iterable<Job>,
  options: ThreadOptions<Result>,
  { onResult, onRefusal }: BatchListener<Result>,
): boolean {
  const limits = withinAddressSpace(options);
  const threads = threadsFor(limits);
  const iterator = jobs[Symbol.iterator]();
  let helpers: BatchHelpers<Job, Result> | undefined;
  let salvage: (() => void) | undefined;
  let own = { ...limits, threads };
  let answered = 0;
  let shortJobSeconds = 0;

  const deliver = (result: Result, { seconds, work }: Effort): void => {
    const index = answered;
    const handOver = (): void => onResult(result, index, { seconds, work });
    salvage = seconds > COSTLY_SECONDS ? handOver : undefined;
    if (seconds < LONG_JOB_SECONDS) shortJobSeconds += seconds;
    handOver();
    salvage = undefined;
    answered++;
  };
  const answer = (job: Job): void => {
    const lead = new Lead(solver, job, answered === 0 ? lessStartUp(own) : own, {
      soloSeconds: helpers ? LONG_JOB_SECONDS : pool.hasThreads ? WARM_SOLO_SECONDS : undefined,
      submit: (task) => {
        helpers?.dismiss();
        pool.submit(task);
      },
    });
    salvage = () => {
      lead.dismiss();
      deliver(lead.run.finish("interrupt"), lead.run);
    };
    const result = attempt(job, () => lead.solve());
    if (!(result instanceof InputError)) deliver(result, lead.run);
    else if (!onRefusal) throw result;
    else {
      salvage = undefined;
      onRefusal(result);
      answered++;
    }
  };
  const worthSpreading = (): boolean =>
    threads > 1 && shortJobSeconds > Math.max(SPREAD_AFTER_SECONDS, answered * MIN_SECONDS_PER_JOB);

  const answerAll = (): void => {
    while (!worthSpreading()) {
      const next = iterator.next();
      if (next.done) return;
      answer(next.value);
    }
    for (const window of windowsOf(iterator, () => Math.min(answered, MAX_WINDOW))) {
      helpers ??= new BatchHelpers(solver, own);
      own = { ...own, memoryLimit: helpers.leadMemoryLimit };
      helpers.offer(window);
      for (const [index, job] of window.entries()) {
        const ready = attempt(job, () => helpers?.take(index));
        if (ready && !(ready instanceof InputError)) deliver(ready.result, ready);
        else answer(job);
      }
    }
  };

  try {
    return untilInterrupt(answerAll, () => salvage?.());
  } finally {
    helpers?.dismiss();
  }
}

function attempt<Value>(job: unknown, solve: () => Value): Value | InputError {
  try {
    return solve();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw new SolverFault(job, error);
  }
}

/** Charges starting and reading to a job's time, up to half of it. Time spent waiting for input is not CPU time. */
function lessStartUp<Options extends Limits>(options: Options): Options {
  const timeLimit = timeLimitOf(options);
  const { user, system } = process.cpuUsage();
  return {
    ...options,
    timeLimit: timeLimit - Math.min((user + system) / 1e6, process.uptime(), timeLimit / 2),
  };
}

/** Groups items. The items before an error still come out. */
function* windowsOf<Item>(items: Iterator<Item>, size: () => number): Generator<Item[]> {
  let window: Item[] = [];
  try {
    for (let next = items.next(); !next.done; next = items.next()) {
      if (window.push(next.value) < size()) continue;
      const full = window;
      window = [];
      yield full;
    }
  } finally {
    if (window.length > 0) yield window;
  }
}
