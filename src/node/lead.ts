import type { MessagePort } from "node:worker_threads";
import { checkAgreement } from "../run/agreement.js";
import { Contradiction } from "../run/incumbent.js";
import { MEGABYTE, type Work } from "../run/options.js";
import { Run } from "../run/run.js";
import type { Outcome, Solver, Team } from "../run/solver.js";
import type { HelperMessage } from "./helper.js";
import { type Limits, limitsOf, threadsFor, WORKER_MEGABYTES } from "./limits.js";
import { LoopLead } from "./loop-lead.js";
import { errorOf, takeMessages, workerThreads } from "./messages.js";
import type { ThreadOptions } from "./options.js";
import type { Submit } from "./pool.js";
import { sleep } from "./sleep.js";
import { DISMISSED, ENDED, hasAny, mark, newTicket, type Ticket } from "./task.js";

interface Helper {
  readonly port: MessagePort;
  readonly ticket: Ticket;
  work: Work;
  /** When to take its lane for dead or done, unless it speaks again. */
  expiresMs: number;
}

export interface LeadSetting {
  /** How it asks for helpers. With none, it works alone. */
  readonly submit?: Submit;
  readonly soloSeconds?: number;
  /** Dismissing this ticket stops the search. */
  readonly ticket?: Ticket;
}

/** Until then the compiler keeps a second core busy, and a worker would only slow the job down. */
const SOLO_SECONDS = 0.25;
/** But parallel loops that have taken this long will soon repay a worker. */
const SOLO_LOOP_MS = 60;
const SILENCE_MS = 2000;
const DONE = -1;

/** Lane 0, in the calling thread. It asks for helpers once the job proves long, and never needs them. */
export class Lead<Job, Result extends Outcome> implements Team<Result> {
  readonly lane = 0;
  readonly lanes: number;
  readonly workers: number;
  /** Moves to shared memory when the helpers start, as that is slow to make for every small job. */
  claimed: Int32Array = new Int32Array(2);
  readonly run: Run<Result>;
  readonly #solver: Solver<Job, Result>;
  readonly #job: Job;
  readonly #limits: Limits;
  readonly #setting: LeadSetting;
  readonly #helpers: Helper[] = [];
  /** The counters of helpers that the pool took away. */
  readonly #pastWork: Work[] = [];
  #loops: LoopLead | undefined;

  constructor(
    solver: Solver<Job, Result>,
    job: Job,
    options: ThreadOptions<Result>,
    setting: LeadSetting = {},
  ) {
    this.workers = Math.min(threadsFor(options), setting.submit ? Infinity : 1);
    this.lanes = Math.min(this.workers, solver.maxLanes);
    this.#solver = solver;
    this.#job = job;
    this.#limits = options;
    this.#setting = setting;
    this.run = new Run(solver, solver.initial(job), options, this);
  }

  get loops(): LoopLead | undefined {
    if (this.workers > 1) this.#loops ??= new LoopLead(this.workers);
    return this.#loops;
  }

  solve(): Result {
    try {
      const result = this.run.complete(() => this.#solver.search(this.#job, this.run));
      // What came too late to help may still contradict the result.
      for (const news of this.#listen()) checkAgreement(this.run.best, news);
      return result;
    } finally {
      this.dismiss();
    }
  }

  dismiss(): void {
    for (const { ticket, port } of this.#helpers) {
      mark(ticket, DISMISSED);
      port.close();
    }
    this.#loops?.stop();
  }

  checkIn(): boolean {
    const { ticket } = this.#setting;
    return !ticket || !hasAny(ticket, DISMISSED);
  }

  send(result: Result, except?: Helper): void {
    for (let i = 0; i < this.#helpers.length && i < this.lanes - 1; i++) {
      const helper = this.#helpers[i];
      if (helper !== except && helper.expiresMs !== DONE) helper.port.postMessage(result);
    }
  }

  exchange(run: Run<Result>): Result[] {
    const results = this.#listen();
    if (this.#hasProvedLong(run)) this.#recruit(run);
    return results;
  }

  awaitOthers(): boolean {
    const waiting = this.#helpers.some((helper) => helper.expiresMs > performance.now());
    if (waiting) sleep(2);
    return waiting;
  }

  work(): Work[] {
    if (this.#helpers.length === 0) return this.#pastWork;
    return [...this.#pastWork, ...this.#helpers.map((helper) => helper.work)];
  }

  #hasProvedLong({ seconds }: Run<Result>): boolean {
    const { soloSeconds } = this.#setting;
    if (soloSeconds === undefined && (this.#loops?.busyMs ?? 0) >= SOLO_LOOP_MS) return true;
    return seconds >= (soloSeconds ?? SOLO_SECONDS) + (this.#solver.setupSeconds?.(this.#job) ?? 0);
  }

  #listen(): Result[] {
    const results: Result[] = [];
    for (const helper of this.#helpers) {
      for (const { result, work, inLane, failure } of takeMessages<HelperMessage<Result>>(helper.port)) {
        helper.expiresMs = inLane ? performance.now() + SILENCE_MS : DONE;
        helper.work = work;
        const error = failure && errorOf(failure);
        if (error instanceof Contradiction) throw error;
        if (!result) continue;
        results.push(result);
        this.send(result, helper);
      }
    }
    return results;
  }

  /** Asks for each helper that there is work for, and again for one that the pool has taken for another job. */
  #recruit(run: Run<Result>): void {
    const wanted = this.#loops?.isInUse ? this.workers : this.lanes;
    for (let worker = 1; worker < wanted; worker++) {
      const former = this.#helpers[worker - 1];
      if (former) {
        if (!hasAny(former.ticket, DISMISSED) || !hasAny(former.ticket, ENDED)) continue;
        this.#pastWork.push(former.work);
        former.port.close();
      } else if (run.memoryLeft >= WORKER_MEGABYTES * MEGABYTE) run.claim(WORKER_MEGABYTES * MEGABYTE);
      else return;
      this.#helpers[worker - 1] = this.#askForHelper(run, worker);
    }
  }

  #askForHelper(run: Run<Result>, worker: number): Helper {
    if (this.#helpers.length === 0) {
      const shared = new Int32Array(new SharedArrayBuffer(this.claimed.byteLength));
      shared.set(this.claimed);
      this.claimed = shared;
    }
    const { MessageChannel } = workerThreads();
    const [news, programs, ticket] = [new MessageChannel(), new MessageChannel(), newTicket()];
    const loops = this.loops as LoopLead;
    loops.enrol(worker, programs.port1);
    this.#setting.submit?.({
      role: "helper",
      solver: this.#solver.name,
      limits: { ...limitsOf(this.#limits), timeLimit: Math.max(run.secondsLeft, 0.001) },
      ticket,
      port: news.port2,
      job: this.#job,
      known: run.best,
      worker,
      lanes: this.lanes,
      claimed: this.claimed,
      loops: loops.buffer,
      loopPort: programs.port2,
    });
    return { port: news.port1, ticket, work: {}, expiresMs: 0 };
  }
}
