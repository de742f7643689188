import type { Arena, Growing } from "../../run/arena.js";

const MIX = 0x9e3779b1 | 0;

/**
 * Numbers distinct states from 0, in the order in which they come. States come in groups that have none in
 * common, and only the latest group is looked up, so the buckets stay in the cache.
 */
export class StateTable {
  size = 0;
  /** State s is the `words` integers from `s * words`. There is always room for one more. */
  states: Int32Array;
  readonly #words: number;
  readonly #stateMemory: Growing<Int32Array>;
  readonly #bucketMemory: Growing<Int32Array>;
  /** Open addressing. A bucket holds a state's number plus 1, and is empty if that is from an earlier group. */
  #buckets: Int32Array;
  #cleared = 0;
  #shift = 0;
  #groupStart = 0;
  /** The size at which half of the buckets are taken. */
  #limit = 0;

  constructor(words: number, arena: Arena) {
    this.#words = words;
    this.#stateMemory = arena.growingInts();
    this.#bucketMemory = arena.growingInts();
    this.states = this.#stateMemory.items;
    this.#buckets = this.#bucketMemory.items;
  }

  /** Forgets all states, and leaves room to write `size` of them. */
  reset(size: number): void {
    this.size = size;
    this.states = this.#stateMemory.reserve(size * this.#words);
    this.#cleared = 0;
  }

  /** Call before `add`. */
  beginGroup(expected: number): void {
    this.#groupStart = this.size;
    this.#rehash(Math.clz32(expected | 8) - 1);
  }

  /**
   * The number of a state, which is added if it is new. Most states have two words, so those are passed here.
   * The caller writes any others after the last state.
   */
  add(low: number, high: number): number {
    const { states, size } = this;
    const buckets = this.#buckets;
    const words = this.#words;
    const at = size * words;
    let bucket = hashOf(low, high, states, at, words) >>> this.#shift;
    for (let state = buckets[bucket] - 1; state >= this.#groupStart; state = buckets[bucket] - 1) {
      const other = state * words;
      let difference = (states[other] ^ low) | (states[other + 1] ^ high);
      for (let word = 2; word < words; word++) difference |= states[other + word] ^ states[at + word];
      if (difference === 0) return state;
      bucket = (bucket + 1) & (-1 >>> this.#shift);
    }
    states[at] = low;
    states[at + 1] = high;
    buckets[bucket] = this.size = size + 1;
    if (size === this.#limit) this.#rehash(this.#shift - 1);
    return size;
  }

  #rehash(shift: number): void {
    const { size } = this;
    const words = this.#words;
    const mask = -1 >>> shift;
    this.#shift = shift;
    this.#limit = this.#groupStart + (mask >> 1);
    const states = this.#stateMemory.reserve((this.#limit + 2) * words, size * words);
    this.states = states;
    if (size === this.#groupStart && mask < this.#cleared) return;
    const buckets = this.#bucketMemory.filled(mask + 1, 0);
    this.#buckets = buckets;
    this.#cleared = Math.max(this.#cleared, mask + 1);
    for (let state = this.#groupStart, at = state * words; state < size; state++, at += words) {
      let bucket = hashOf(states[at], states[at + 1], states, at, words) >>> shift;
      while (buckets[bucket] !== 0) bucket = (bucket + 1) & mask;
      buckets[bucket] = state + 1;
    }
  }
}

function hashOf(low: number, high: number, states: Int32Array, at: number, words: number): number {
  let hash = mix(Math.imul(low, MIX), high);
  for (let word = 2; word < words; word++) hash = mix(hash, states[at + word]);
  return hash;
}

function mix(hash: number, word: number): number {
  return Math.imul(hash ^ (hash >>> 15) ^ word, MIX);
}
