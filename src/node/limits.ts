import { InputError } from "../maze/errors.js";
import { DEFAULT_MEMORY_LIMIT, MEGABYTE } from "../run/options.js";
import { addressSpaceLeft, cores } from "./machine.js";
import type { ThreadOptions } from "./options.js";

/** The limits of a job, in the form that crosses threads. */
export type Limits = Omit<ThreadOptions<never>, "onProgress">;

/** The memory that a worker takes for its own heap and compiled code. */
export const WORKER_MEGABYTES = 24;

let memoryCeiling: number | undefined;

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

/** Under `ulimit -v`, a search must meet its own limit first, since not all that the system refuses can be caught. */
export function withinAddressSpace<Options extends Limits>(options: Options): Options {
  memoryCeiling ??= Math.max(1, addressSpaceLeft() / 2 / MEGABYTE);
  const { memoryLimit = DEFAULT_MEMORY_LIMIT } = options;
  return memoryLimit > memoryCeiling ? { ...options, memoryLimit: memoryCeiling } : options;
}
