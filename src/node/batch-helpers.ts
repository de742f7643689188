import type { MessagePort } from "node:worker_threads";
import { DEFAULT_MEMORY_LIMIT, type Progress } from "../run/options.js";
import { Run } from "../run/run.js";
import type { Outcome, Solver } from "../run/solver.js";
import { type Limits, limitsOf, startHelper, takeMessages, WORKER_MEGABYTES } from "./thread.js";

/**
 * The lead answers a window of jobs from the front and its helpers answer it from the back, so the lead
 * never waits, and a helper that dies loses nothing.
 *
 *     jobs   0 1 2 3 4 5 6 7 8 9
 *                  ^ FRONT   ^ BACK
 */
interface Window<Job> {
  readonly id: number;
  readonly jobs: readonly Job[];
  readonly cursors: Int32Array;
}
const FRONT = 0;
const BACK = 1;

interface Answer<Result> extends Progress<Result> {
  readonly id: number;
  readonly index: number;
}

/** The share of the memory limit that the helpers' searches may use, all together. */
const HELPERS_MEMORY = 1 / 8;

/** Workers that answer a batch's jobs ahead of the lead. */
export class BatchHelpers<Job, Result extends Outcome> {
  readonly leadMemoryLimit: number;
  readonly #helpers: ReturnType<typeof startHelper>[];
  readonly #ready = new Map<number, Answer<Result>>();
  #id = 0;
  #cursors: Int32Array = new Int32Array(2);

  constructor(solver: Solver<Job, Result>, limits: Limits & { threads: number }) {
    const { memoryLimit = DEFAULT_MEMORY_LIMIT, threads } = limits;
    const length = threads - 1;
    const each = { ...limitsOf(limits), memoryLimit: (memoryLimit * HELPERS_MEMORY) / length };
    this.leadMemoryLimit = memoryLimit * (1 - HELPERS_MEMORY) - length * WORKER_MEGABYTES;
    this.#helpers = Array.from({ length }, () =>
      startHelper({ role: "batch", solver: solver.name, limits: each }),
    );
  }

  offer(jobs: readonly Job[]): void {
    this.#ready.clear();
    this.#cursors = new Int32Array(new SharedArrayBuffer(8));
    this.#cursors[BACK] = jobs.length;
    const window: Window<Job> = { id: ++this.#id, jobs, cursors: this.#cursors };
    for (const { port } of this.#helpers) port.postMessage(window);
  }

  /** A helper's answer to this job of the window. Without one, the job is the lead's. */
  take(index: number): Progress<Result> | undefined {
    Atomics.store(this.#cursors, FRONT, index);
    if (index < Atomics.load(this.#cursors, BACK)) return undefined;
    for (const { port } of this.#helpers) {
      for (const answer of takeMessages<Answer<Result>>(port)) {
        if (answer.id === this.#id) this.#ready.set(answer.index, answer);
      }
    }
    return this.#ready.get(index);
  }

  dismiss(): void {
    for (const helper of this.#helpers) helper.stop();
  }
}

/** Works as one of the helpers, in a worker. */
export function serveBatch(solver: Solver<unknown, Outcome>, limits: Limits, port: MessagePort): void {
  port.on("message", ({ id, jobs, cursors }: Window<unknown>) => {
    const claim = (): number => Atomics.sub(cursors, BACK, 1) - 1;
    for (let index = claim(); index > Atomics.load(cursors, FRONT); index = claim()) {
      const run = new Run(solver, solver.initial(jobs[index]), limits);
      const result = run.complete(() => solver.search(jobs[index], run));
      // The lead has more memory and threads to try the others with.
      if (result.stoppedBy) continue;
      port.postMessage({ id, index, result, seconds: run.seconds, work: run.work } satisfies Answer<Outcome>);
    }
  });
}
