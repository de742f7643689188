import type { Worker, WorkerOptions } from "node:worker_threads";
import { addressSpaceLeft } from "./machine.js";
import { workerThreads } from "./messages.js";

/** A worker that finds no room for its compiled code takes the whole process down. */
const WORKER_ADDRESS_SPACE = 768 * 2 ** 20;

/** Gives nothing where the process may have no threads, or has no room for one. */
export function startWorker(source: string | URL, options?: WorkerOptions): Worker | undefined {
  if (addressSpaceLeft() < WORKER_ADDRESS_SPACE) return undefined;
  try {
    return new (workerThreads().Worker)(source, {
      // The caller's flags, such as --input-type, need not suit a worker.
      execArgv: [],
      // Left alone, the space for short-lived objects grows to twice a worker's whole allowance.
      resourceLimits: { maxYoungGenerationSizeMb: 6, codeRangeSizeMb: 64 },
      ...options,
    });
  } catch {
    return undefined;
  }
}
