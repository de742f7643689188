import type { MessagePort } from "node:worker_threads";
import { DEFAULT_MEMORY_LIMIT, type Progress } from "../run/options.js";
import type { Outcome, Solver } from "../run/solver.js";
import { Lead } from "./lead.js";
import { type Limits, limitsOf, WORKER_MEGABYTES } from "./limits.js";
import { errorOf, type Failure, failureOf, takeMessages, workerThreads } from "./messages.js";
import { pool } from "./pool.js";
import { DISMISSED, hasAny, mark, newTicket, type TaskOf, type Ticket } from "./task.js";

/**
 * The lead answers a window of jobs from the front and its helpers answer it from the back, so the lead
 * never waits, and a helper that dies loses nothing.
 *
 *     jobs   0 1 2 3 4 5 6 7 8 9
 *                  ^ FRONT   ^ BACK
 */
const FRONT = 0;
const BACK = 1;

type Answer<Result> = { readonly index: number } & (Progress<Result> | { readonly failure: Failure });

/** The share of the memory limit that the helpers' searches may use, all together. */
const HELPERS_MEMORY = 1 / 8;

/** Threads of the pool that answer a batch's jobs ahead of the lead. */
export class BatchHelpers<Job, Result extends Outcome> {
  readonly leadMemoryLimit: number;
  readonly #solver: string;
  readonly #limits: Limits;
  readonly #count: number;
  readonly #ready = new Map<number, Answer<Result>>();
  readonly #ports: MessagePort[] = [];
  readonly #tickets: Ticket[] = [];
  #jobs: readonly Job[] = [];
  #cursors: Int32Array = new Int32Array(2);

  constructor(solver: Solver<Job, Result>, limits: Limits & { threads: number }) {
    const { memoryLimit = DEFAULT_MEMORY_LIMIT, threads } = limits;
    this.#solver = solver.name;
    this.#count = threads - 1;
    this.#limits = { ...limitsOf(limits), memoryLimit: (memoryLimit * HELPERS_MEMORY) / this.#count };
    this.leadMemoryLimit = memoryLimit * (1 - HELPERS_MEMORY) - this.#count * WORKER_MEGABYTES;
  }

  offer(jobs: readonly Job[]): void {
    this.dismiss();
    for (const port of this.#ports.splice(0)) port.close();
    this.#ready.clear();
    this.#jobs = jobs;
    this.#cursors = new Int32Array(new SharedArrayBuffer(8));
    this.#cursors[BACK] = jobs.length;
  }

  /** A helper's answer to this job of the window. Without one, the job is the lead's. */
  take(index: number): Progress<Result> | undefined {
    Atomics.store(this.#cursors, FRONT, index);
    if (index < Atomics.load(this.#cursors, BACK)) {
      while (this.#tickets.length < this.#count) this.#recruit();
      return undefined;
    }
    for (const port of this.#ports) {
      for (const answer of takeMessages<Answer<Result>>(port)) this.#ready.set(answer.index, answer);
    }
    const answer = this.#ready.get(index);
    if (answer && "failure" in answer) throw errorOf(answer.failure);
    return answer;
  }

  /** Frees their threads, until the next `take`. */
  dismiss(): void {
    for (const ticket of this.#tickets.splice(0)) mark(ticket, DISMISSED);
  }

  #recruit(): void {
    const { port1, port2 } = new (workerThreads().MessageChannel)();
    const ticket = newTicket();
    this.#ports.push(port1);
    this.#tickets.push(ticket);
    const window = { jobs: this.#jobs, cursors: this.#cursors };
    pool.submit({
      role: "batch",
      solver: this.#solver,
      limits: this.#limits,
      ticket,
      port: port2,
      ...window,
    });
  }
}

/** Works as one of the helpers, in a worker. */
export function serveBatch(
  solver: Solver<unknown, Outcome>,
  { jobs, cursors, limits, ticket, port }: TaskOf<"batch">,
): void {
  const tell = (answer: Answer<Outcome>): void => port.postMessage(answer);
  while (!hasAny(ticket, DISMISSED)) {
    const index = Atomics.sub(cursors, BACK, 1) - 1;
    if (index <= Atomics.load(cursors, FRONT)) return;
    try {
      const lead = new Lead(solver, jobs[index], limits, { ticket });
      const result = lead.solve();
      // The batch's lead has more memory and threads to try the others with.
      if (!result.stoppedBy) tell({ index, result, seconds: lead.run.seconds, work: lead.run.work });
    } catch (error) {
      tell({ index, failure: failureOf(error) });
    }
  }
}
