import { InputError } from "../maze/errors.js";
import { DEFAULT_MEMORY_LIMIT } from "../run/options.js";
import { cores } from "./machine.js";
import type { ThreadOptions } from "./options.js";

/** The limits of a job, in the form that crosses threads. */
export type Limits = Omit<ThreadOptions<never>, "onProgress">;

/** The memory that a worker takes for its own heap and compiled code. */
export const WORKER_MEGABYTES = 24;

/** The limits alone, out of options that may hold anything else. */
export function limitsOf({ timeLimit, workLimit, memoryLimit, threads, methods }: Limits): Limits {
  return { timeLimit, workLimit, memoryLimit, threads, methods };
}

/** How many threads these limits allow. The workers themselves may take a quarter of the memory. */
export function threadsFor({ threads = cores(), memoryLimit = DEFAULT_MEMORY_LIMIT }: Limits): number {
  if (!Number.isInteger(threads) || threads < 1) {
    throw new InputError(`threads is ${String(threads)}, but must be a whole number from 1`);
  }
  return Math.min(threads, 1 + Math.floor(memoryLimit / 4 / WORKER_MEGABYTES));
}
