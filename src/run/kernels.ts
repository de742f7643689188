/** Node has this global, but only the DOM's types describe it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => Memory;
};

interface Memory {
  readonly buffer: SharedArrayBuffer;
  grow(pages: number): number;
}

/** Compiled kernels with their memory. Each thread that runs them makes its own instance. */
export interface Program {
  readonly compiled: object;
  readonly memory: Memory;
}

/** What kernels import: see `src/kernels/shared/host.ts`. */
export interface Host {
  resize(pointer: number, bytes: number): number;
  spend(units: number): void;
}

export type Kernel = (index: number, worker: number, ...args: number[]) => number | undefined;

/** One call of `Heap.parallel`. */
export interface Loop {
  readonly program: Program;
  /** The kernel's place among the exports, and the calling thread's instance of it. */
  readonly kernel: number;
  readonly call: Kernel;
  readonly count: number;
  readonly args: readonly number[];
  /** `onSpend` is called with each `spend`, and gives the work of other threads to add to it. */
  readonly host: Host & { onSpend?: () => number };
}

/** Spreads loops over the threads of a job. */
export interface LoopSharer {
  run(loop: Loop): number;
  /** Tells the other threads that a program will not be used again. */
  forget(program: Program): void;
}

export function compile(base64: string): object {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}

export const PAGE_BYTES = 65_536;
/** Left free for all else, as a thread or a garbage collection that finds no addresses is fatal. */
const SPARE_ADDRESS_SPACE = 96 * 2 ** 20;

let addressSpaceLeft = (): number => Infinity;

/** Says how to learn how many bytes of addresses the process may still reserve. */
export function provideAddressSpace(measure: () => number): void {
  addressSpaceLeft = measure;
}

/** A shared memory reserves the addresses for its largest size at once, and here at most half of those left. */
export function newMemory(pages: number): { memory: Memory; maxPages: number } {
  const maxPages = Math.min(pages, Math.floor((addressSpaceLeft() - SPARE_ADDRESS_SPACE) / 2 / PAGE_BYTES));
  return {
    memory: new WebAssembly.Memory({ initial: 1, maximum: Math.max(1, maxPages), shared: true }),
    maxPages,
  };
}

export function instantiate<Kernels>({ compiled, memory }: Program, host: Host): Kernels {
  return new WebAssembly.Instance(compiled, { env: { memory }, host }).exports as Kernels;
}

/** Less is not worth a pause. */
const LEAST_COLLECTED_BYTES = 32 * 2 ** 20;

/** Makes a collection likely soon, by showing the collector garbage that it counts. */
export function nudgeCollector(bytes: number): void {
  try {
    new ArrayBuffer(Math.min(4 * bytes, 2 ** 28));
  } catch {
    // A failed allocation has collected already.
  }
}

let collect = nudgeCollector;

export function provideCollector(collector: () => void): void {
  collect = collector;
}

/** Frees memory that was let go. The collector does not count shared memory, and does not run in a thread that waits. */
export function promptCollection(bytes: number): void {
  if (bytes >= LEAST_COLLECTED_BYTES) collect(bytes);
}
