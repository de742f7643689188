import type { Outcome } from "../../src/run/solver.js";
import { BRIEF_SECONDS, BROKE_DOWN, type News, NOT_LOADED, type Task } from "./protocol.js";

interface Order {
  readonly task: Task;
  readonly listen: (news: News<Outcome>) => void;
  worker?: Worker;
}

/** Workers kept ready beyond those that are needed, so that no edit waits for one to start. */
const SPARES = 1;

/** A worker that is neither ready nor done by then waits for a file that may never come. */
const PATIENCE_MS = { starting: 15_000, finishing: 1000 };

/**
 * Runs each task in a worker of its own. A solver never yields, and a static host cannot share memory with
 * it, so cancelling a task ends its worker, unless the task is about to end anyway.
 */
export class WorkerPool {
  readonly #spawn: () => Worker;
  /** The last one ran most recently, and has the most code compiled. */
  readonly #idle: Worker[] = [];
  readonly #waiting = new Set<Order>();
  /** Workers that are starting, or finishing a brief task that was cancelled. */
  #soonIdle = 0;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
    this.#dispatch();
  }

  /** Returns a function that cancels the task. `listen` is never called after it. */
  run(task: Task, listen: Order["listen"]): () => void {
    const order: Order = { task, listen };
    this.#waiting.add(order);
    this.#dispatch();
    return (): void => {
      const worker = this.#withdraw(order);
      if (worker && isBrief(task)) this.#await(worker, "finishing");
      else worker?.terminate();
    };
  }

  #dispatch(): void {
    for (const order of this.#waiting) {
      // A long task may cost its worker's life, so it gets the least practised one.
      const worker = isBrief(order.task) ? this.#idle.pop() : this.#idle.shift();
      if (!worker) break;
      this.#waiting.delete(order);
      this.#assign(order, worker);
    }
    while (this.#idle.length + this.#soonIdle < this.#waiting.size + SPARES)
      this.#await(this.#spawn(), "starting");
  }

  /** Takes a worker in once it is ready, or has finished its task. */
  #await(worker: Worker, state: keyof typeof PATIENCE_MS): void {
    const giveUp = (): void => {
      clearTimeout(patience);
      worker.terminate();
      worker.onmessage = worker.onerror = null;
      this.#soonIdle--;
      if (state === "finishing") this.#dispatch();
      else if (this.#soonIdle === 0) for (const order of this.#waiting) this.#fail(order, NOT_LOADED);
    };
    const patience = setTimeout(giveUp, PATIENCE_MS[state]);
    this.#soonIdle++;
    worker.onmessage = ({ data }: MessageEvent<News<Outcome> | "ready">): void => {
      if (data !== "ready" && data.phase === "working") return;
      if (data !== "ready" && data.phase === "failed") {
        // A browser remembers that a module failed to load, so that worker is of no more use.
        giveUp();
        return;
      }
      clearTimeout(patience);
      this.#soonIdle--;
      if (data === "ready") this.#idle.unshift(worker);
      else this.#idle.push(worker);
      this.#dispatch();
    };
    worker.onerror = giveUp;
  }

  #assign(order: Order, worker: Worker): void {
    order.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<News<Outcome>>): void => {
      if (order.worker !== worker) return;
      if (data.phase === "failed") {
        this.#fail(order, data.message);
        return;
      }
      if (data.phase === "done") {
        this.#withdraw(order);
        this.#idle.push(worker);
        this.#dispatch();
      }
      order.listen(data);
    };
    worker.onerror = (): void => {
      if (order.worker === worker) this.#fail(order, BROKE_DOWN);
    };
    worker.postMessage(order.task);
  }

  #fail(order: Order, message: string): void {
    this.#withdraw(order)?.terminate();
    order.listen({ phase: "failed", message });
  }

  /** Forgets an order, and returns the worker that had it. */
  #withdraw(order: Order): Worker | undefined {
    const { worker } = order;
    order.worker = undefined;
    this.#waiting.delete(order);
    return worker;
  }
}

function isBrief({ timeLimit }: Task): boolean {
  return timeLimit <= BRIEF_SECONDS;
}
