import type { Arena } from "../../run/arena.js";

/** Holds copies of arrays until they are all dropped at once, and then reuses their space. */
export class Shelf {
  readonly #arena: Arena;
  readonly #chunks: { array: Int32Array; used: number }[] = [];
  #capacity = 0;

  constructor(arena: Arena) {
    this.#arena = arena;
  }

  copy(source: Int32Array): Int32Array {
    let chunk = this.#chunks.find(({ array, used }) => used + source.length <= array.length);
    if (!chunk) {
      const length = Math.max(source.length, this.#capacity >> 2, 4096);
      this.#capacity += length;
      chunk = { array: this.#arena.ints(length), used: 0 };
      this.#chunks.push(chunk);
    }
    chunk.array.set(source, chunk.used);
    chunk.used += source.length;
    return chunk.array.subarray(chunk.used - source.length, chunk.used);
  }

  clear(): void {
    for (const chunk of this.#chunks) chunk.used = 0;
  }
}
