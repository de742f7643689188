import { checkChoice, InputError } from "../maze/errors.js";
import { checkAgreement } from "./agreement.js";
import type { LoopSharer } from "./kernels.js";
import {
  checkOnProgress,
  checkPositive,
  DEFAULT_MEMORY_LIMIT,
  type SolveOptions,
  type StopCause,
  timeLimitOf,
  type Work,
} from "./options.js";
import type { Outcome, Solver, Team } from "./solver.js";

/** Unwinds a search. Stopping by exception means that a search cut short can never pass for a proof. */
class Stop {
  constructor(readonly cause: StopCause = "time") {}
}

/** Thrown by `claim`. A search with another method to fall back on may catch it. */
export class OutOfMemory {}

/** Whether the budget or the system refused memory. A search goes on after no other error. */
export function isOutOfMemory(error: unknown): boolean {
  if (error instanceof OutOfMemory) return true;
  return error instanceof RangeError && error.message === "Array buffer allocation failed";
}

/** Calls `action`, and gives `undefined` if it was refused memory. */
export function unlessOutOfMemory<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (isOutOfMemory(error)) return undefined;
    throw error;
  }
}

const EXCHANGE_MS = 2;
const PROGRESS_MS = 100;
/** Until about this many milliseconds have passed, a unit of work is taken to last one. */
const PACE_PRIOR = 200;
/** The shared count is a 32-bit number. */
const MAX_CLAIMABLE_MB = 65_536;

/** The part of a memory limit that can be claimed. The rest covers garbage, compiled code and small objects. */
function claimableMb(limit: number): number {
  return Math.min(Math.max(0.85 * limit - 16, limit / 2), MAX_CLAIMABLE_MB);
}

function checkMethods(methods: readonly string[], names: readonly string[]): void {
  if (!Array.isArray(methods) || methods.length === 0) {
    throw new InputError(`methods must list one or more of ${names.join(", ")}`);
  }
  for (const method of methods) checkChoice("a method", method, names);
}

/** What an engine needs of a run, whatever the question. */
export type Budget = Pick<
  Run<Outcome>,
  | "lane"
  | "lanes"
  | "workers"
  | "loops"
  | "allows"
  | "poll"
  | "spend"
  | "spent"
  | "workLeft"
  | "claim"
  | "release"
  | "memoryLeft"
  | "memoryLimit"
  | "noteOutOfMemory"
  | "seconds"
  | "secondsLeft"
  | "count"
  | "peak"
>;

/** What linear set-up work needs of a run. */
export type Meter = Pick<Budget, "poll" | "claim">;
export const UNLIMITED: Meter = { poll(): void {}, claim(): void {} };

/** One thread's work on one job: its limits, its best result, and its link to other threads. */
export class Run<Result extends Outcome> {
  readonly lane: number;
  readonly lanes: number;
  readonly workers: number;
  /** The best result so far, from any lane. */
  best: Result;
  readonly ownWork: Work = {};
  /** Seconds by which a search may pass the time limit, while it has nothing at all to show. */
  overtime = 0;
  /** The units of work that this lane has done. */
  spent = 0;
  /** The most bytes that this lane has held. */
  peakClaimed = 0;
  readonly #workLimit: number;
  readonly #methods: readonly string[] | undefined;
  readonly #solver: Solver<never, Result>;
  readonly #team: Team<Result> | undefined;
  readonly #onProgress: SolveOptions<Result>["onProgress"];
  readonly #startMs: number;
  readonly #deadlineMs: number;
  readonly #limitKb: number;
  readonly #ledger: { readonly claimed: Int32Array };

  #outOfMemory: string[] | undefined;
  #claimedKb = 0;
  #nextExchangeMs = 0;
  #nextProgressMs: number;

  constructor(
    solver: Solver<never, Result>,
    known: Result,
    options: SolveOptions<Result>,
    team?: Team<Result>,
  ) {
    const { workLimit = Infinity, memoryLimit = DEFAULT_MEMORY_LIMIT, methods } = options;
    if (methods !== undefined) checkMethods(methods, Object.keys(solver.methods));
    this.#methods = methods;
    this.#workLimit = checkPositive("workLimit", workLimit);
    this.lane = team?.lane ?? 0;
    this.lanes = team?.lanes ?? 1;
    this.workers = team?.workers ?? 1;
    this.best = known;
    this.#solver = solver;
    this.#team = team;
    this.#onProgress = checkOnProgress(options);
    this.#startMs = performance.now();
    this.#deadlineMs = this.#startMs + timeLimitOf(options) * 1000;
    this.#limitKb = 1024 * claimableMb(checkPositive("memoryLimit", memoryLimit));
    this.#ledger = team ?? { claimed: new Int32Array(2) };
    this.#nextProgressMs = this.#startMs + PROGRESS_MS;
  }

  get loops(): LoopSharer | undefined {
    return this.#team?.loops;
  }

  get seconds(): number {
    return (performance.now() - this.#startMs) / 1000;
  }

  get secondsLeft(): number {
    return (this.#deadlineMs - performance.now()) / 1000;
  }

  /** The work that fits within the limits. Under a time limit it is an estimate, at the pace so far. */
  get workLeft(): number {
    const pace = (this.spent + PACE_PRIOR) / (performance.now() - this.#startMs + PACE_PRIOR);
    return Math.max(0, Math.min(this.#workLimit - this.spent, 1000 * this.secondsLeft * pace));
  }

  /** Whether the user has left this method switched on. */
  allows(method: string): boolean {
    return this.#methods?.includes(method) ?? true;
  }

  /** Records work, in units of about a millisecond. Methods count it, and never read a clock. */
  spend(units: number): void {
    this.spent += units;
  }

  /** The counters of all lanes together. */
  get work(): Work {
    const work = { ...this.ownWork };
    for (const other of this.#team?.work() ?? []) {
      for (const [name, value] of Object.entries(other)) {
        work[name] = name.startsWith("peak") ? Math.max(work[name] ?? 0, value) : (work[name] ?? 0) + value;
      }
    }
    return work;
  }

  /** Bytes that `claim` would grant if nothing were claimed. */
  get memoryLimit(): number {
    return this.#limitKb * 1024;
  }

  /** Bytes that `claim` would still grant. Lane 0 has what it would have alone, and the others have the rest. */
  get memoryLeft(): number {
    return Math.max(0, this.#freeKb) * 1024;
  }

  get #freeKb(): number {
    const { claimed } = this.#ledger;
    return this.#limitKb - Atomics.load(claimed, 0) - (this.lane === 0 ? 0 : Atomics.load(claimed, 1));
  }

  /** Call before allocating anything that grows with the maze or the search. Throws `OutOfMemory`. */
  claim(bytes: number): void {
    if (bytes > this.memoryLeft) {
      this.#outOfMemory ??= [];
      throw new OutOfMemory();
    }
    this.#record(Math.trunc(bytes / 1024));
  }

  release(bytes: number): void {
    this.#record(-Math.trunc(bytes / 1024));
  }

  /** Records that memory ended a method, or kept it from starting, for an incomplete result to say so. */
  noteOutOfMemory(method: string): void {
    this.#outOfMemory ??= [];
    if (!this.#outOfMemory.includes(method)) this.#outOfMemory.push(method);
  }

  /** Gives back whatever is still claimed, for the lanes that go on. */
  releaseAll(): void {
    this.#record(-this.#claimedKb);
  }

  #record(kilobytes: number): void {
    this.#claimedKb += kilobytes;
    this.peakClaimed = Math.max(this.peakClaimed, this.#claimedKb * 1024);
    Atomics.add(this.#ledger.claimed, Math.min(this.lane, 1), kilobytes);
  }

  /** Adds to a work counter. Not for inner loops. */
  count(name: string, amount: number): void {
    this.ownWork[name] = (this.ownWork[name] ?? 0) + amount;
  }

  /** Keeps the largest value seen. The name starts with "peak". */
  peak(name: `peak${string}`, value: number): void {
    this.ownWork[name] = Math.max(this.ownWork[name] ?? 0, value);
  }

  /** Call every few milliseconds of work. Ends the search if time is up or another lane has finished. */
  poll(): void {
    if (this.#team?.checkIn() === false) throw new Stop("interrupt");
    if (this.lane > 0 && this.#freeKb < 0) throw new Stop("memory");
    const now = performance.now();
    if (this.#team && now >= this.#nextExchangeMs) {
      this.#nextExchangeMs = now + EXCHANGE_MS;
      for (const news of this.#team.exchange(this)) if (this.#learn(news)) throw new Stop();
    }
    if (now >= this.#deadlineMs + 1000 * this.overtime) throw new Stop();
    if (this.spent >= this.#workLimit) throw new Stop("work");
    if (now >= this.#nextProgressMs) this.#tellProgress();
  }

  /** Records something true and shares it. Ends the search if that completes the answer. */
  report(news: Result): void {
    if (this.record(news)) throw new Stop();
  }

  /** Like `report`, but returns whether the answer is complete. Unwinding costs more than a small maze does. */
  record(news: Result): boolean {
    return this.#learn(news, this.#team);
  }

  /** Calls `search`, and returns the best result once it ends or is stopped. */
  complete(search: () => void): Result {
    try {
      if (!this.#solver.isFinal(this.best) && !unlessOutOfMemory(() => search() ?? true))
        this.#outOfMemory ??= [];
      while (!this.#solver.isFinal(this.best) && this.#team?.awaitOthers()) this.poll();
    } catch (error) {
      if (error instanceof Stop) return this.finish(error.cause);
      throw error;
    }
    return this.finish(this.#methods && !this.#outOfMemory ? "methods" : "memory");
  }

  /** The result to hand to the user. `cause` is why it is incomplete, if it is. */
  finish(cause: StopCause): Result {
    this.#tellProgress();
    if (this.#solver.isFinal(this.best)) return this.best;
    const outOfMemory = this.#outOfMemory;
    return { ...this.best, stoppedBy: cause, ...(outOfMemory?.length ? { outOfMemory } : {}) };
  }

  #learn(news: Result, audience?: Team<Result>): boolean {
    if (this.lanes > 1) checkAgreement(this.best, news);
    const merged = this.#solver.merge(this.best, news);
    if (merged === this.best) return false;
    this.best = merged;
    audience?.send(merged);
    if (this.#solver.isFinal(merged)) return true;
    this.#tellProgress();
    return false;
  }

  #tellProgress(): void {
    if (!this.#onProgress) return;
    this.#onProgress({ result: this.best, seconds: this.seconds, work: this.work });
    this.#nextProgressMs = performance.now() + PROGRESS_MS;
  }
}

/** Answers one job in the calling thread. */
export function solve<Job, Result extends Outcome>(
  solver: Solver<Job, Result>,
  job: Job,
  options: SolveOptions<Result> = {},
): Result {
  const run = new Run(solver, solver.initial(job), options);
  return run.complete(() => solver.search(job, run));
}
