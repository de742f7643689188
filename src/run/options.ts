import { InputError } from "../maze/errors.js";

/** What ended a search before it had a complete answer. `methods` says that the chosen ones had no more to do. */
export type StopCause = "time" | "work" | "memory" | "methods" | "interrupt";

/** What an answer that is not complete says of why. */
export interface Stopped {
  readonly stoppedBy?: StopCause;
  /** The methods that memory ended on the way, if any. */
  readonly outOfMemory?: readonly string[];
}

/** Counters of work done, such as nogoods learned or states swept. */
export type Work = Record<string, number>;

export interface Progress<Result> {
  /** The best result so far. */
  readonly result: Result;
  readonly seconds: number;
  readonly work: Readonly<Work>;
}

export interface SolveOptions<Result> {
  /** Seconds, or `Infinity`. Default 10, or none beside a `workLimit`. */
  readonly timeLimit?: number;
  /** Units of work, of about a millisecond each. On one thread, the same limit gives the same result. */
  readonly workLimit?: number;
  /** Use only the methods with these names. */
  readonly methods?: readonly string[];
  /** Megabytes, over all threads. Default 1024. */
  readonly memoryLimit?: number;
  /** Called when the result improves, about ten times a second in between, and once at the end. */
  readonly onProgress?: (progress: Progress<Result>) => void;
}

export const DEFAULT_TIME_LIMIT = 10;
export const DEFAULT_MEMORY_LIMIT = 1024;
export const MEGABYTE = 1_048_576;

/** A work limit lifts the default time limit, which would make runs differ. */
export function timeLimitOf({ timeLimit, workLimit }: { timeLimit?: number; workLimit?: number }): number {
  if (timeLimit !== undefined) return checkPositive("timeLimit", timeLimit);
  return workLimit === undefined ? DEFAULT_TIME_LIMIT : Infinity;
}

export function checkPositive(name: string, value: number): number {
  if (typeof value !== "number" || !(value > 0)) {
    throw new InputError(`${name} is ${String(value)}, but must be a number above 0`);
  }
  return value;
}

export function checkOnProgress<Result>({
  onProgress,
}: SolveOptions<Result>): SolveOptions<Result>["onProgress"] {
  if (onProgress && typeof onProgress !== "function") throw new InputError("onProgress must be a function");
  return onProgress;
}
