import type { Arena } from "./arena.js";
import { FreeList } from "./free-list.js";
import { OutOfMemory } from "./run.js";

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

/** What the build makes of a folder of `src/kernels/`. It is compiled when it is first used. */
export interface KernelModule<Kernels> {
  readonly base64: string;
  compiled?: object;
  /** A small instance that nobody uses, as a new one costs more than many a job. */
  spare?: Instance<Kernels>;
}

interface Instance<Kernels> {
  readonly kernels: Kernels;
  readonly memory: Memory;
  readonly owner: { heap?: Heap<Kernels> };
}

const PAGE_BYTES = 65_536;
const MAX_PAGES = 65_536;
/** A module's constants lie below this address. */
const STATIC_BYTES = PAGE_BYTES;
const MAX_SPARE_BYTES = 16 * 2 ** 20;

/**
 * A module's kernels, with up to 4 GB of memory that they and the caller share. It is claimed from an arena, and
 * ends with it. Views stay good when the memory grows. A pointer that a kernel returns needs `>>> 0`.
 */
export class Heap<Kernels> {
  readonly kernels: Kernels;
  readonly memory: Memory;
  readonly #arena: Arena;
  readonly #blocks = new FreeList(STATIC_BYTES);
  /** The end of the memory that has been in use. Pages cannot be given back, so it stays claimed. */
  #peak = STATIC_BYTES;
  #buffer: SharedArrayBuffer;

  constructor(module: KernelModule<Kernels>, arena: Arena) {
    const instance = module.spare ?? Heap.#instantiate(module);
    module.spare = undefined;
    instance.owner.heap = this;
    this.kernels = instance.kernels;
    this.memory = instance.memory;
    this.#buffer = instance.memory.buffer;
    this.#arena = arena;
    arena.onRelease(() => {
      instance.owner.heap = undefined;
      if (this.#peak <= MAX_SPARE_BYTES) module.spare = instance;
      else promptCollection(this.#peak);
    });
  }

  static #instantiate<Kernels>(module: KernelModule<Kernels>): Instance<Kernels> {
    module.compiled ??= new WebAssembly.Module(Uint8Array.from(atob(module.base64), (c) => c.charCodeAt(0)));
    const memory = orOutOfMemory(
      () => new WebAssembly.Memory({ initial: 1, maximum: MAX_PAGES, shared: true }),
    );
    const owner: { heap?: Heap<Kernels> } = {};
    const host = {
      resize: (pointer: number, bytes: number) => owner.heap?.resize(pointer >>> 0, bytes),
      spend: (units: number) => owner.heap?.spend(units),
    };
    const { exports } = new WebAssembly.Instance(module.compiled, { env: { memory }, host });
    return { kernels: exports as Kernels, memory, owner };
  }

  /** A block at a multiple of 64 bytes. It holds anything. Throws `OutOfMemory`. */
  allocate(bytes: number): number {
    const pointer = this.#blocks.take(bytes);
    this.#cover(pointer);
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
      this.#cover(pointer);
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
    this.#arena.budget.spend(units);
    this.#arena.budget.poll();
  }

  /** Puts memory behind a block that was just taken or stretched, or else frees it. */
  #cover(pointer: number): void {
    const end = pointer + this.#blocks.sizeOf(pointer);
    if (end <= this.#peak) return;
    try {
      if (end >= MAX_PAGES * PAGE_BYTES) throw new OutOfMemory();
      this.#arena.claim(end - this.#peak);
    } catch (error) {
      this.free(pointer);
      throw error;
    }
    this.#peak = end;
    if (end <= this.#buffer.byteLength) return;
    // Pages that are never written take no memory, and each growth stops all threads.
    const pages = Math.min(Math.ceil((2 * end) / PAGE_BYTES), MAX_PAGES - 1);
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

/** The collector does not count shared memory, so it is shown as many bytes of garbage that it does count. */
function promptCollection(bytes: number): void {
  try {
    new ArrayBuffer(Math.min(4 * bytes, 2 ** 28));
  } catch {
    // A failed allocation has collected already.
  }
}
