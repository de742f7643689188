import type { Outcome } from "../../src/run/solver.js";
import type { News, Reply, Task } from "./protocol.js";

interface Order {
  readonly task: Task;
  readonly listen: (news: News<Outcome>) => void;
  worker?: Worker;
}

/** Workers kept ready beyond those that are needed, so that no edit waits for one to start. */
const SPARES = 1;

const NO_WORKER = "the solver could not be loaded: check that the page's server is still running";

/**
 * Runs each task in a worker of its own. A solver never yields, and a static host cannot share memory with
 * it, so cancelling a task ends its worker.
 */
export class WorkerPool {
  readonly #spawn: () => Worker;
  /** The last one ran most recently, and has the most code compiled. */
  readonly #idle: Worker[] = [];
  readonly #waiting = new Set<Order>();
  #starting = 0;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
    this.#dispatch();
  }

  /** Returns a function that cancels the task. `listen` is never called after it. */
  run(task: Task, listen: Order["listen"]): () => void {
    const order: Order = { task, listen };
    this.#waiting.add(order);
    this.#dispatch();
    return (): void => this.#cancel(order);
  }

  #dispatch(): void {
    for (const order of this.#waiting) {
      const worker = this.#idle.pop();
      if (!worker) break;
      this.#waiting.delete(order);
      this.#assign(order, worker);
    }
    while (this.#idle.length + this.#starting < this.#waiting.size + SPARES) this.#start();
  }

  #start(): void {
    const worker = this.#spawn();
    this.#starting++;
    worker.onmessage = (): void => {
      this.#starting--;
      this.#idle.unshift(worker);
      this.#dispatch();
    };
    worker.onerror = (): void => {
      this.#starting--;
      for (const order of this.#waiting) this.#fail(order, NO_WORKER);
    };
  }

  #assign(order: Order, worker: Worker): void {
    order.worker = worker;
    worker.onmessage = ({ data }: MessageEvent<Exclude<Reply, "ready">>): void => {
      if (order.worker !== worker) return;
      if (data.phase === "failed") {
        this.#fail(order, data.message);
        return;
      }
      if (data.phase === "done") {
        order.worker = undefined;
        this.#idle.push(worker);
        this.#dispatch();
      }
      order.listen(data);
    };
    worker.onerror = ({ message }: ErrorEvent): void => {
      if (order.worker === worker) this.#fail(order, message);
    };
    worker.postMessage(order.task);
  }

  #fail(order: Order, message: string): void {
    this.#cancel(order);
    order.listen({ phase: "failed", message });
  }

  #cancel(order: Order): void {
    this.#waiting.delete(order);
    order.worker?.terminate();
    order.worker = undefined;
  }
}
