import type { LoopSharer } from "./kernels.js";
import type { Stopped, Work } from "./options.js";
import type { Run } from "./run.js";

/** What every result has. `stoppedBy` is set exactly when the answer is not complete. */
export interface Outcome extends Stopped {
  readonly status: string;
}

/**
 * One question, in the form that runs anywhere: in the caller's thread, in several threads side by side,
 * or in a browser. Jobs and results are plain data, so that they can cross threads.
 */
export interface Solver<Job, Result extends Outcome> {
  /** Its key in `solvers.ts`. */
  readonly name: string;
  /** The names of its methods, each with a few words on what it does. */
  readonly methods: Readonly<Record<string, string>>;
  /** The most threads that run `search`. Any further ones only serve parallel loops. */
  readonly maxLanes: number;
  /** How long its first steps may take. A helper would only repeat them, so none starts before. */
  setupSeconds?(job: Job): number;
  /** What is known before any work. Throws `InputError` if the job is bad. */
  initial(job: Job): Result;
  /**
   * Reports what it learns to `run`. Lane 0 must be able to finish alone, as the others start late or
   * never. If it returns without a final result, it lacked memory or methods.
   */
  search(job: Job, run: Run<Result>): void;
  /** Combines two true results. Returns `known` itself if `news` adds nothing. */
  merge(known: Result, news: Result): Result;
  isFinal(result: Result): boolean;
}

/** One thread's link to the others that work on the same job. */
export interface Team<Result extends Outcome> {
  /** 0 for the thread that was given the job. */
  readonly lane: number;
  /** How many threads work on the job once it has proved long. */
  readonly lanes: number;
  /** How many threads may serve this lane's parallel loops, itself included, and the way to them. */
  readonly workers: number;
  readonly loops?: LoopSharer;
  /** Kilobytes claimed by lane 0, and by all the others. */
  readonly claimed: Int32Array;
  /** Called at every poll. Tells whether this lane is still wanted. */
  checkIn(): boolean;
  send(result: Result): void;
  /** Passes on this lane's counters and returns the results that have arrived. Called every few ms. */
  exchange(run: Run<Result>): Result[];
  /** Sleeps briefly, and tells whether another lane is still at work. */
  awaitOthers(): boolean;
  /** The other lanes' counters. */
  work(): Work[];
}
