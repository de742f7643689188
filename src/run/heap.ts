import type { Arena } from "./arena.js";
import { FreeList } from "./free-list.js";
import {
  compile,
  type Host,
  instantiate,
  type Kernel,
  newMemory,
  nudgeCollector,
  PAGE_BYTES,
  type Program,
  promptCollection,
} from "./kernels.js";
import { OutOfMemory } from "./run.js";

/** What the build makes of a folder of `src/kernels/`. It is compiled when it is first used. */
export interface KernelModule<Kernels> {
  readonly base64: string;
  compiled?: object;
  /** A small instance that nobody uses, as a new one costs more than many a job. */
  spare?: Instance<Kernels>;
}

interface Instance<Kernels> {
  readonly program: Program;
  /** The size that its memory was asked to reach, and the size that it can. */
  readonly pages: number;
  readonly maxPages: number;
  readonly host: Host;
  readonly kernels: Kernels;
  readonly owner: { heap?: Heap<Kernels> };
  loopKernels?: Record<string, Kernel>;
  names?: string[];
}

type LoopArguments<Call> = Call extends (
  index: number,
  worker: number,
  ...args: infer Args extends number[]
) => unknown
  ? Args
  : never;

/** One short of 4 GB, so that the end of a block fits 32 bits. */
const MAX_PAGES = 65_535;
/** A module's constants lie below this address. */
const STATIC_BYTES = PAGE_BYTES;
const MAX_SPARE_BYTES = 16 * 2 ** 20;

/** A heap is still in use while it is released, so the next one has to see that it is collected. */
let releasedBytes = 0;

/**
 * A module's kernels, with up to 4 GB of memory that they and the caller share. It is claimed from an arena, and
 * ends with it. Views stay good when the memory grows. A pointer that a kernel returns needs `>>> 0`.
 */
export class Heap<Kernels> {
  readonly kernels: Kernels;
  readonly memory: Program["memory"];
  /** `parallel` numbers its workers below this. */
  readonly workers: number;
  /** The bytes that it can ever hold. More must go to a `Spill`. */
  readonly capacity: number;
  onSpend: (() => number) | undefined;
  readonly #instance: Instance<Kernels>;
  readonly #arena: Arena;
  readonly #blocks = new FreeList(STATIC_BYTES);
  /** The end of the memory that has been in use. Pages cannot be given back, so it stays claimed. */
  #peak = STATIC_BYTES;
  #buffer: SharedArrayBuffer;
  /** After a loop that threw, a helper may still write to the memory, so no other heap may have it. */
  #isInLoop = false;

  constructor(module: KernelModule<Kernels>, arena: Arena) {
    if (releasedBytes >= 2 * MAX_SPARE_BYTES) {
      promptCollection(releasedBytes);
      releasedBytes = 0;
    }
    const pages = Math.min(1 + Math.ceil(arena.budget.memoryLimit / PAGE_BYTES), MAX_PAGES);
    const instance =
      module.spare && module.spare.pages >= pages ? module.spare : Heap.#instantiate(module, pages);
    module.spare = undefined;
    instance.owner.heap = this;
    this.kernels = instance.kernels;
    this.memory = instance.program.memory;
    this.workers = arena.budget.workers;
    this.capacity = instance.maxPages * PAGE_BYTES;
    this.#instance = instance;
    this.#buffer = this.memory.buffer;
    this.#arena = arena;
    arena.onRelease(() => {
      instance.owner.heap = undefined;
      if (this.#peak <= MAX_SPARE_BYTES && !module.spare && !this.#isInLoop) module.spare = instance;
      else {
        if (instance.loopKernels) arena.budget.loops?.forget(instance.program);
        nudgeCollector(this.#peak);
        releasedBytes += this.#peak;
      }
    });
  }

  static #instantiate<Kernels>(module: KernelModule<Kernels>, pages: number): Instance<Kernels> {
    module.compiled ??= compile(module.base64);
    const { memory, maxPages } = orOutOfMemory(() => newMemory(pages));
    const program = { compiled: module.compiled, memory };
    const owner: { heap?: Heap<Kernels> } = {};
    const host = {
      resize: (pointer: number, bytes: number) => owner.heap?.resize(pointer >>> 0, bytes) as number,
      spend: (units: number) => owner.heap?.spend(units),
    };
    return { program, pages, maxPages, host, kernels: instantiate(program, host), owner };
  }

  /**
   * Calls `kernel(index, worker, ...args)` for each index below `count`, on whichever threads are free, and sums
   * the whole numbers that it returns. No two calls have the same `worker` at once. The kernel sees none of the
   * globals that other calls have set, and takes at most 16 arguments. This polls, so it may throw.
   */
  parallel<Name extends keyof Kernels & string>(
    count: number,
    name: Name,
    ...args: LoopArguments<Kernels[Name]>
  ): number {
    const instance = this.#instance;
    // With an instance of its own, this thread finds the globals as the others do.
    instance.loopKernels ??= instantiate<Record<string, Kernel>>(instance.program, instance.host);
    instance.names ??= Object.keys(instance.loopKernels);
    const call = instance.loopKernels[name];
    const { budget } = this.#arena;
    if (count > 1 && budget.loops) {
      const kernel = instance.names.indexOf(name);
      this.#isInLoop = true;
      const sum = budget.loops.run({ program: instance.program, kernel, call, count, args, host: this });
      this.#isInLoop = false;
      return sum;
    }
    let sum = 0;
    for (let index = 0; index < count; index++) {
      sum += call(index, 0, ...args) ?? 0;
      budget.poll();
    }
    return sum;
  }

  /** A block at a multiple of 64 bytes. It holds anything. Throws `OutOfMemory`. */
  allocate(bytes: number): number {
    const pointer = this.#blocks.take(bytes);
    this.#cover(pointer, () => this.free(pointer));
    return pointer;
  }

  free(pointer: number): void {
    if (pointer !== 0) this.#blocks.give(pointer);
  }

  /** Keeps a block's contents, and moves it if it must. A pointer of 0 makes a block, and 0 bytes frees one. */
  resize(pointer: number, bytes: number): number {
    if (pointer === 0) return bytes === 0 ? 0 : this.allocate(bytes);
    if (bytes === 0) {
      this.free(pointer);
      return 0;
    }
    const kept = this.#blocks.sizeOf(pointer);
    if (this.#blocks.stretch(pointer, bytes)) {
      this.#cover(pointer, () => this.#blocks.stretch(pointer, kept));
      return pointer;
    }
    const moved = this.allocate(bytes);
    this.view(Uint8Array, moved, kept).set(this.view(Uint8Array, pointer, kept));
    this.free(pointer);
    return moved;
  }

  view<Items>(
    Type: new (buffer: SharedArrayBuffer, offset: number, length: number) => Items,
    pointer: number,
    length: number,
  ): Items {
    return new Type(this.#buffer, pointer >>> 0, length);
  }

  /** A new block that holds a copy of `items`. */
  copyOf(items: ArrayBufferView): number {
    const pointer = this.allocate(items.byteLength);
    const bytes = new Uint8Array(items.buffer, items.byteOffset, items.byteLength);
    this.view(Uint8Array, pointer, bytes.length).set(bytes);
    return pointer;
  }

  /** Records units of work, and polls the run. */
  spend(units: number): void {
    this.#arena.budget.spend(units + (this.onSpend?.() ?? 0));
    this.#arena.budget.poll();
  }

  /** Puts memory behind a block that was just taken or stretched, or else undoes that, as callers may go on. */
  #cover(pointer: number, undo: () => void): void {
    const end = pointer + this.#blocks.sizeOf(pointer);
    if (end <= this.#peak) return;
    try {
      if (end > this.capacity) throw new OutOfMemory();
      this.#arena.claim(end - this.#peak);
      if (end > this.#buffer.byteLength) this.#growPast(end);
    } catch (error) {
      undo();
      throw error;
    }
    this.#peak = end;
  }

  /** Pages that are never written take no memory, and each growth stops all threads. */
  #growPast(end: number): void {
    const pages = Math.min(Math.ceil((2 * end) / PAGE_BYTES), this.#instance.maxPages);
    orOutOfMemory(() => this.memory.grow(pages - this.#buffer.byteLength / PAGE_BYTES));
    this.#buffer = this.memory.buffer;
  }
}

/** The system may refuse memory that the limit allows. */
function orOutOfMemory<Value>(action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw error instanceof RangeError ? new OutOfMemory() : error;
  }
}
