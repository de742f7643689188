import type { Arena, Growing } from "./arena.js";

const MIX = 0x9e3779b1 | 0;

/** Numbers distinct states from 0, in the order in which they come. */
export class StateTable {
  size = 0;
  /** State s is the `words` integers from `s * words`. */
  states: Int32Array;
  readonly #words: number;
  readonly #stateMemory: Growing<Int32Array>;
  readonly #bucketMemory: Growing<Int32Array>;
  /** Open addressing. Holds a state's number plus 1, or 0. */
  #buckets: Int32Array;
  #shift = 0;
  #capacity = 0;

  constructor(words: number, arena: Arena) {
    this.#words = words;
    this.#stateMemory = arena.growingInts();
    this.#bucketMemory = arena.growingInts();
    this.states = this.#stateMemory.items;
    this.#buckets = this.#bucketMemory.items;
  }

  clear(expected: number): void {
    this.size = 0;
    this.#resize(expected);
  }

  /** The number of the state `source[at…] ^ change[changeAt…]`, which is added if it is new. */
  addChanged(source: Int32Array, at: number, change: Int32Array, changeAt: number): number {
    const { states } = this;
    const words = this.#words;
    let hash = 0;
    for (let word = 0, end = this.size * words; word < words; word++) {
      const value = source[at + word] ^ change[changeAt + word];
      states[end + word] = value;
      hash = mix(hash, value);
    }
    return this.#settle(hash);
  }

  /** The same for `source[at…] & mask`. */
  addMasked(source: Int32Array, at: number, mask: Int32Array): number {
    const { states } = this;
    const words = this.#words;
    let hash = 0;
    for (let word = 0, end = this.size * words; word < words; word++) {
      const value = source[at + word] & mask[word];
      states[end + word] = value;
      hash = mix(hash, value);
    }
    return this.#settle(hash);
  }

  /** Looks up the state that was written just past the last one, and keeps it there if it is new. */
  #settle(hash: number): number {
    const { states, size } = this;
    const buckets = this.#buckets;
    const words = this.#words;
    for (let bucket = hash >>> this.#shift; ; bucket = (bucket + 1) & (-1 >>> this.#shift)) {
      const state = buckets[bucket] - 1;
      if (state < 0) {
        buckets[bucket] = ++this.size;
        if (this.size === this.#capacity) this.#resize(this.size);
        return size;
      }
      let word = 0;
      while (word < words && states[state * words + word] === states[size * words + word]) word++;
      if (word === words) return state;
    }
  }

  #resize(expected: number): void {
    const { size } = this;
    const words = this.#words;
    this.#shift = Math.clz32(expected | 4) - 1;
    const count = 1 << (32 - this.#shift);
    this.#capacity = count / 2;
    this.states = this.#stateMemory.reserve(this.#capacity * words, size * words);
    this.#buckets = this.#bucketMemory.filled(count, 0);
    for (let state = 0; state < size; state++) {
      let hash = 0;
      for (let word = 0; word < words; word++) hash = mix(hash, this.states[state * words + word]);
      let bucket = hash >>> this.#shift;
      while (this.#buckets[bucket] !== 0) bucket = (bucket + 1) & (count - 1);
      this.#buckets[bucket] = state + 1;
    }
  }
}

function mix(hash: number, word: number): number {
  const sum = (hash + word) | 0;
  return Math.imul(sum ^ (sum >>> 15), MIX);
}
