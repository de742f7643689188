import type { Arena, Growing } from "../../run/arena.js";
import { cellBit, splitPoint } from "./bits.js";

/**
 * Thins a sorted list by replacing runs of neighbours with the cells that they share. Every set of the old
 * list holds a set of the new one. The runs are subtrees of the list's trie, chosen to lose the least weight.
 */
export class Thinner {
  readonly #words: number;
  readonly #weights: Float64Array;
  readonly #space: Growing<Float64Array>;
  /** A stack of rows: the cells common to a subtree. */
  readonly #common: Int32Array;
  #sets: Int32Array = new Int32Array(0);
  /** What it costs to join set i to set i - 1, and no less than any join below it in the trie. */
  #costs: Float64Array = new Float64Array(0);

  constructor(words: number, weights: Float64Array, arena: Arena) {
    this.#words = words;
    this.#weights = weights;
    this.#space = arena.growingFloats();
    this.#common = new Int32Array((32 * words + 2) * words);
  }

  /** Works in place, and returns the start of `sets`, with about `width` sets. */
  thin(sets: Int32Array, width: number): Int32Array {
    const words = this.#words;
    const count = sets.length / words;
    const costs = this.#space.reserve(count).subarray(0, count);
    this.#sets = sets;
    this.#costs = costs;
    costs[0] = Infinity;
    this.#price(0, count, 0);

    const stride = Math.ceil(count / 512);
    const sample = Float64Array.from(
      { length: Math.floor(count / stride) },
      (_, i) => costs[count - 1 - i * stride],
    ).sort();
    const highestCost = Math.min(sample[Math.floor(sample.length * (1 - width / count))], Number.MAX_VALUE);
    return sets.subarray(0, join(sets, words, costs, highestCost));
  }

  /** Prices the joins within sets `low..high`, leaves their common cells at `row`, and returns the dearest. */
  #price(low: number, high: number, row: number): number {
    const words = this.#words;
    const common = this.#common;
    if (high - low === 1) {
      for (let word = 0; word < words; word++) common[row + word] = this.#sets[low * words + word];
      return 0;
    }
    const split = splitPoint(this.#sets, words, low, high);
    const dearestBelow = Math.max(this.#price(low, split, row), this.#price(split, high, row + words));
    let firstLoss = 0;
    let secondLoss = 0;
    for (let word = 0; word < words; word++) {
      const first = common[row + word];
      const second = common[row + words + word];
      common[row + word] = first & second;
      for (let lost = first ^ second; lost !== 0; ) {
        const cell = 32 * word + Math.clz32(lost);
        lost ^= cellBit(cell);
        if (first & cellBit(cell)) firstLoss += this.#weights[cell];
        else secondLoss += this.#weights[cell];
      }
    }
    const cost = firstLoss * Math.sqrt(split - low) + secondLoss * Math.sqrt(high - split);
    this.#costs[split] = Math.max(cost, dearestBelow);
    return this.#costs[split];
  }
}

function join(sets: Int32Array, words: number, costs: Float64Array, highestCost: number): number {
  let end = 0;
  for (let i = 0; i < costs.length; i++) {
    if (costs[i] > highestCost) for (let word = 0; word < words; word++) sets[end++] = sets[i * words + word];
    else for (let word = 0; word < words; word++) sets[end - words + word] &= sets[i * words + word];
  }
  return end;
}
