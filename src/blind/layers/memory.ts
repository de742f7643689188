import type { Budget } from "../../run/run.js";

/** Working space that grows and is reused. Outgrown space stays claimed, since it may never be collected. */
export class Scratch {
  array: Int32Array<ArrayBuffer> = new Int32Array(0);
  readonly #budget: Budget;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** The array, with room for `length` numbers and its first `keep` unchanged. */
  ensure(length: number, keep = 0): Int32Array<ArrayBuffer> {
    if (length > this.array.length) {
      const capacity = Math.max(2 * length, 4096);
      this.#budget.claim(4 * capacity);
      const grown = new Int32Array(capacity);
      grown.set(this.array.subarray(0, keep));
      this.array = grown;
    }
    return this.array;
  }
}

/** Holds copies of arrays until they are all dropped at once, and then reuses their space. */
export class Shelf {
  readonly #budget: Budget;
  readonly #chunks: { array: Int32Array; used: number }[] = [];
  #capacity = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  copy(source: Int32Array): Int32Array {
    let chunk = this.#chunks.find(({ array, used }) => used + source.length <= array.length);
    if (!chunk) {
      const length = Math.max(source.length, this.#capacity >> 1, 4096);
      this.#budget.claim(4 * length);
      this.#capacity += length;
      chunk = { array: new Int32Array(length), used: 0 };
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
