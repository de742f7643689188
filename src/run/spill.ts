import type { Arena } from "./arena.js";
import type { Heap } from "./heap.js";

/** Pages that are never written take no memory, so a slab may be far larger than what is claimed of it. */
const SLAB_BYTES = 16 * 2 ** 20;

/**
 * Keeps blocks of one size outside a heap, which lets a method use more memory than its kernels can address.
 * It belongs to the calling thread, so blocks come and go between parallel loops.
 */
export class Spill {
  readonly #heap: Heap<unknown>;
  readonly #blockBytes: number;
  readonly #blocksPerSlab: number;
  readonly #arena: Arena;
  readonly #slabs: Uint8Array[] = [];
  readonly #free: number[] = [];
  #blocks = 0;

  constructor(heap: Heap<unknown>, blockBytes: number, arena: Arena) {
    this.#heap = heap;
    this.#blockBytes = blockBytes;
    this.#blocksPerSlab = Math.ceil(SLAB_BYTES / blockBytes);
    this.#arena = arena;
  }

  /** Copies a block out of the heap, and returns its number. */
  store(pointer: number): number {
    const block = this.#free.pop() ?? this.#addBlock();
    this.#bytesOf(block).set(this.#heap.view(Uint8Array, pointer, this.#blockBytes));
    return block;
  }

  /** Copies a block into the heap. It stays here too, until it is freed. */
  load(block: number, pointer: number): void {
    this.#heap.view(Uint8Array, pointer, this.#blockBytes).set(this.#bytesOf(block));
  }

  free(block: number): void {
    this.#free.push(block);
  }

  #addBlock(): number {
    this.#arena.claim(this.#blockBytes);
    if (this.#blocks === this.#slabs.length * this.#blocksPerSlab) {
      this.#slabs.push(new Uint8Array(this.#blocksPerSlab * this.#blockBytes));
    }
    return this.#blocks++;
  }

  #bytesOf(block: number): Uint8Array {
    const first = (block % this.#blocksPerSlab) * this.#blockBytes;
    return this.#slabs[Math.floor(block / this.#blocksPerSlab)].subarray(first, first + this.#blockBytes);
  }
}
