import type { MessagePort, Worker } from "node:worker_threads";
import type { Outcome } from "../run/solver.js";
import type { ThreadOptions } from "./options.js";

/** The limits of a job, in the form that crosses threads. */
export type Limits = Omit<ThreadOptions<never>, "onProgress">;

/** The limits alone, out of options that may hold anything else. */
export function limitsOf({ timeLimit, workLimit, memoryLimit, threads, methods }: Limits): Limits {
  return { timeLimit, workLimit, memoryLimit, threads, methods };
}

/** What a worker is started to do. `solver` is a name in `solvers.ts`. */
export type Assignment = { readonly solver: string; readonly limits: Limits } & (
  | { readonly role: "lead"; readonly job: unknown }
  | {
      readonly role: "lane";
      readonly job: unknown;
      readonly known: Outcome;
      readonly lane: number;
      readonly lanes: number;
      readonly claimed: Int32Array;
    }
  | { readonly role: "batch" }
);

/** The memory that a worker takes for its own heap and compiled code. */
export const WORKER_MEGABYTES = 24;

/** Loaded on demand, since most jobs start no worker. */
function workerThreads(): typeof import("node:worker_threads") {
  return process.getBuiltinModule("node:worker_threads");
}

export function startWorker(assignment: Assignment): { worker: Worker; port: MessagePort } {
  const { MessageChannel, Worker } = workerThreads();
  const { port1, port2 } = new MessageChannel();
  const worker = new Worker(new URL("./worker.js", import.meta.url), {
    workerData: { assignment, port: port2 },
    transferList: [port2],
    // The caller's flags, such as --input-type, need not suit a worker.
    execArgv: [],
    // Left alone, the space for short-lived objects grows to twice a worker's whole allowance.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
  return { worker, port: port1 };
}

/** Starts a worker whose death costs nothing but its help. */
export function startHelper(assignment: Assignment): { port: MessagePort; stop(): void } {
  const { worker, port } = startWorker(assignment);
  worker.on("error", () => {}).unref();
  return { port, stop: () => void worker.terminate() };
}

/** The messages that wait on a port, read without the event loop. */
export function takeMessages<Message>(port: MessagePort): Message[] {
  const { receiveMessageOnPort } = workerThreads();
  const messages: Message[] = [];
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port))
    messages.push(next.message);
  return messages;
}
