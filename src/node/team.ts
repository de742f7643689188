import { availableParallelism } from "node:os";
import type { MessagePort } from "node:worker_threads";
import { InputError } from "../maze/errors.js";
import { DEFAULT_MEMORY_LIMIT, MEGABYTE, type Work } from "../run/options.js";
import { Run } from "../run/run.js";
import type { Outcome, Solver, Team } from "../run/solver.js";
import type { ThreadOptions } from "./options.js";
import { sleep } from "./sleep.js";
import {
  type Assignment,
  type Limits,
  limitsOf,
  startHelper,
  takeMessages,
  WORKER_MEGABYTES,
} from "./thread.js";

/** What a lane tells the lead. The lead passes results on to the other lanes. */
interface LaneMessage<Result> {
  readonly result?: Result;
  readonly work?: Work;
  readonly done?: true;
}

interface Helper {
  readonly port: MessagePort;
  readonly stop: () => void;
  work: Work;
  /** When to take it for dead or done, unless it speaks again. */
  expiresMs: number;
}

/** Until then the compiler keeps a second core busy, and a worker would only slow the job down. */
const SOLO_SECONDS = 0.25;
const HEARTBEAT_MS = 20;
const SILENCE_MS = 2000;

/** How many threads these limits allow. The workers themselves may take a quarter of the memory. */
export function threadsFor({
  threads = availableParallelism(),
  memoryLimit = DEFAULT_MEMORY_LIMIT,
}: Limits): number {
  if (!Number.isInteger(threads) || threads < 1) {
    throw new InputError(`threads is ${String(threads)}, but must be a whole number from 1`);
  }
  return Math.min(threads, 1 + Math.floor(memoryLimit / 4 / WORKER_MEGABYTES));
}

/** Lane 0, in the calling thread. It starts the other lanes once the job proves long, and never needs them. */
export class Lead<Job, Result extends Outcome> implements Team<Result> {
  readonly lane = 0;
  readonly lanes: number;
  /** Moves to shared memory when the helpers start, as that is slow to make for every small job. */
  claimed: Int32Array = new Int32Array(1);
  readonly run: Run<Result>;
  readonly #solver: Solver<Job, Result>;
  readonly #job: Job;
  readonly #limits: Limits;
  readonly #helpers: Helper[] = [];
  #soloSeconds: number;

  constructor(
    solver: Solver<Job, Result>,
    job: Job,
    options: ThreadOptions<Result>,
    soloSeconds = SOLO_SECONDS,
  ) {
    this.lanes = Math.min(threadsFor(options), solver.maxLanes);
    this.#solver = solver;
    this.#job = job;
    this.#limits = options;
    this.#soloSeconds = soloSeconds;
    this.run = new Run(solver, solver.initial(job), options, this);
  }

  solve(): Result {
    try {
      return this.run.complete(() => this.#solver.search(this.#job, this.run));
    } finally {
      this.dismiss();
    }
  }

  dismiss(): void {
    for (const helper of this.#helpers) helper.stop();
  }

  send(result: Result, except?: Helper): void {
    for (const helper of this.#helpers) if (helper !== except) helper.port.postMessage(result);
  }

  exchange(run: Run<Result>): Result[] {
    if (run.seconds >= this.#soloSeconds) this.#startHelpers(run);
    const results: Result[] = [];
    for (const helper of this.#helpers) {
      for (const { result, work, done } of takeMessages<LaneMessage<Result>>(helper.port)) {
        helper.expiresMs = done ? 0 : performance.now() + SILENCE_MS;
        helper.work = work ?? helper.work;
        if (!result) continue;
        results.push(result);
        this.send(result, helper);
      }
    }
    return results;
  }

  awaitOthers(): boolean {
    const waiting = this.#helpers.some((helper) => helper.expiresMs > performance.now());
    if (waiting) sleep(2);
    return waiting;
  }

  work(): Work[] {
    return this.#helpers.map((helper) => helper.work);
  }

  #startHelpers(run: Run<Result>): void {
    this.#soloSeconds = Infinity;
    this.claimed = new Int32Array(new SharedArrayBuffer(4)).fill(this.claimed[0]);
    const { lanes, claimed } = this;
    const shared = {
      role: "lane",
      solver: this.#solver.name,
      job: this.#job,
      known: run.best,
      lanes,
      claimed,
    } as const;
    for (let lane = 1; lane < lanes && run.memoryLeft >= WORKER_MEGABYTES * MEGABYTE; lane++) {
      run.claim(WORKER_MEGABYTES * MEGABYTE);
      const limits = { ...limitsOf(this.#limits), timeLimit: Math.max(run.secondsLeft, 0.001) };
      const helper = startHelper({ ...shared, lane, limits });
      this.#helpers.push({ ...helper, work: {}, expiresMs: performance.now() + SILENCE_MS });
    }
  }
}

/** Works as a lane above 0, in a worker. */
export function serveLane(
  solver: Solver<unknown, Outcome>,
  { job, known, limits, lane, lanes, claimed }: Extract<Assignment, { role: "lane" }>,
  port: MessagePort,
): void {
  const tell = (message: LaneMessage<Outcome>): void => port.postMessage(message);
  let nextHeartbeatMs = 0;
  const run: Run<Outcome> = new Run(solver, known, limits, {
    lane,
    lanes,
    claimed,
    send: (result) => tell({ result, work: run.ownWork }),
    exchange: () => {
      if (performance.now() >= nextHeartbeatMs) {
        nextHeartbeatMs = performance.now() + HEARTBEAT_MS;
        tell({ work: run.ownWork });
      }
      return takeMessages(port);
    },
    awaitOthers: () => false,
    work: () => [],
  });
  run.complete(() => solver.search(job, run));
  tell({ work: run.ownWork, done: true });
}
