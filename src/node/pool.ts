import type { Worker } from "node:worker_threads";
import { cores } from "./machine.js";
import { startWorker } from "./start-worker.js";
import { BEGUN, DISMISSED, ENDED, hasAny, mark, portsOf, type Task } from "./task.js";

/** Hands a task to the pool, from whichever thread. It may be begun late, or never. */
export type Submit = (task: Task) => void;

interface Entry {
  readonly task: Task;
  /** Told if the task's thread died under it, or with nothing if no thread could begin it. */
  readonly onLost?: (error?: Error) => void;
}

interface Thread {
  readonly worker: Worker;
  /** The last task that it was given. Any before it have been dismissed. */
  entry?: Entry;
  retirement?: NodeJS.Timeout;
}

/** An idle thread holds its garbage, so it is not kept for long. */
const IDLE_MS = 1000;

/**
 * The threads of the process. A whole job goes before help for another job, and takes a helper's thread if it
 * must. Pool libraries need their owner's event loop to hand out work, and here the owner may be in a search.
 */
class Pool {
  readonly #threads = new Set<Thread>();
  readonly #jobs = new Set<Entry>();
  readonly #help = new Set<Entry>();
  #canStart = true;

  get hasThreads(): boolean {
    return this.#threads.size > 0;
  }

  submit(task: Task, onLost?: Entry["onLost"]): void {
    (task.role === "lead" ? this.#jobs : this.#help).add({ task, onLost });
    this.#dispatch();
  }

  #dispatch(): void {
    for (const queue of [this.#jobs, this.#help]) {
      for (const entry of queue) {
        if (!hasAny(entry.task.ticket, DISMISSED)) {
          const thread = this.#threadFor(entry.task);
          if (thread) assign(thread, entry);
          else if (this.#threads.size > 0) break;
          else entry.onLost?.();
        }
        queue.delete(entry);
      }
    }
  }

  #threadFor({ role, limits }: Task): Thread | undefined {
    const threads = [...this.#threads];
    const free = threads.find(({ entry }) => !entry || hasAny(entry.task.ticket, ENDED | DISMISSED));
    if (free) return free;
    const started = threads.length < Math.max(cores(), limits.threads ?? 1) ? this.#start() : undefined;
    if (started || role !== "lead") return started;
    const helping = threads.find(({ entry }) => entry?.task.role !== "lead");
    if (helping?.entry) mark(helping.entry.task.ticket, DISMISSED);
    return helping;
  }

  #start(): Thread | undefined {
    const worker = this.#canStart ? startPoolWorker() : undefined;
    if (!worker) return undefined;
    const thread: Thread = { worker };
    let cause: Error | undefined;
    worker.on("message", (task?: Task) => (task ? this.submit(task) : this.#onEnded(thread)));
    worker.on("error", (error) => {
      cause = error;
    });
    worker.on("exit", (code) => {
      this.#onExit(thread, cause ?? new Error(`the solver's thread ended early, with exit code ${code}`));
    });
    this.#threads.add(thread);
    return thread;
  }

  #onEnded(thread: Thread): void {
    this.#dispatch();
    if (!thread.entry || !hasAny(thread.entry.task.ticket, ENDED)) return;
    thread.entry = undefined;
    thread.worker.unref();
    thread.retirement = setTimeout(() => {
      this.#threads.delete(thread);
      void thread.worker.terminate();
    }, IDLE_MS).unref();
  }

  #onExit(thread: Thread, error: Error): void {
    this.#threads.delete(thread);
    const { entry } = thread;
    if (entry && !hasAny(entry.task.ticket, ENDED)) {
      this.#canStart &&= hasAny(entry.task.ticket, BEGUN);
      entry.onLost?.(hasAny(entry.task.ticket, BEGUN) ? error : undefined);
    }
    this.#dispatch();
  }
}

function assign(thread: Thread, entry: Entry): void {
  const { worker } = thread;
  clearTimeout(thread.retirement);
  thread.entry = entry;
  if (entry.task.role === "lead") worker.ref();
  else worker.unref();
  worker.postMessage(entry.task, portsOf(entry.task));
}

/** A bundler may have lost the way to the file: in CommonJS there is no `import.meta`. */
function startPoolWorker(): Worker | undefined {
  return import.meta.url ? startWorker(new URL("./wayout-worker.mjs", import.meta.url)) : undefined;
}

export const pool = new Pool();
