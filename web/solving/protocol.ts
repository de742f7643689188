import type { BlindJob, BlindResult } from "../../src/blind/result.js";
import type { Outcome } from "../../src/run/solver.js";
import type {
  CountResult,
  LengthsResult,
  LongestResult,
  StepsJob,
  WalkJob,
  WalkResult,
} from "../../src/walk/result.js";
import type { Order } from "../model/generating.js";
import type { Member } from "../model/sheet.js";

/** Each solver's job and result, by its name. */
export interface Solvers {
  blind: { job: BlindJob; result: BlindResult };
  steps: { job: StepsJob; result: WalkResult };
  longest: { job: WalkJob; result: LongestResult };
  lengths: { job: WalkJob; result: LengthsResult };
  count: { job: WalkJob & { steps?: number; byLength?: boolean }; result: CountResult };
}

export interface SearchTask {
  readonly solver: keyof Solvers;
  readonly job: Solvers[keyof Solvers]["job"];
  /** Seconds. */
  readonly timeLimit: number;
  /** What an earlier search for the same job found. */
  readonly known?: Outcome;
}

export type Task =
  SearchTask | { readonly solver: "generate"; readonly job: Order; readonly timeLimit: number };

export interface Generated extends Outcome {
  readonly members: readonly Member[];
}

/** The time limit of a task that is left to end by itself when it is cancelled. */
export const BRIEF_SECONDS = 0.1;

export const NOT_LOADED = "the solver could not be loaded. Check your connection, and try again";
export const BROKE_DOWN = "the solver broke down, perhaps for lack of memory";

/** A worker leaves out a result that it has sent before, as it may be megabytes. */
export type News<Result> =
  | { readonly phase: "working"; readonly result?: Result; readonly seconds: number }
  | { readonly phase: "done"; readonly result: Result; readonly seconds: number }
  | { readonly phase: "failed"; readonly result?: Result; readonly message: string };

/** A worker says "ready" once, and after that sends news of the task that it was last given. */
export type Reply = "ready" | News<Outcome>;
