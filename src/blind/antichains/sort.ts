import type { Arena, Growing } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";

const DUPLICATE = -1;
const SHORT_RUN = 24;

/** Sorts sets as strings of bits and drops duplicates, by a radix sort that skips the bits that agree. */
export class SetSorter {
  readonly #words: number;
  readonly #budget: Budget;
  readonly #pairSpace: Growing<Int32Array>;
  readonly #sortedSpace: Growing<Int32Array>;
  readonly #bucketEnds: Int32Array;
  #sets: Int32Array = new Int32Array(0);
  /** A set's current word and its position, side by side. A second list of such pairs starts at `#spare`. */
  #pairs: Int32Array = new Int32Array(0);
  #spare = 0;

  constructor(words: number, arena: Arena) {
    this.#words = words;
    this.#budget = arena.budget;
    this.#pairSpace = arena.growingInts();
    this.#sortedSpace = arena.growingInts();
    this.#bucketEnds = new Int32Array(256 * 4 * words);
  }

  /** The result is valid until the next call. */
  sort(sets: Int32Array): Int32Array {
    const words = this.#words;
    const count = sets.length / words;
    const pairs = this.#pairSpace.reserve(4 * count);
    this.#sets = sets;
    this.#pairs = pairs;
    this.#spare = 2 * count;
    for (let i = 0; i < count; i++) pairs[2 * i + 1] = i * words;
    this.#sortByWord(0, 2 * count, 0, 0);
    return this.#gather(count);
  }

  #gather(count: number): Int32Array {
    const words = this.#words;
    const sets = this.#sets;
    const pairs = this.#pairs;
    const sorted = this.#sortedSpace.reserve(sets.length);
    let end = 0;
    for (let i = 0; i < count; i++) {
      const from = pairs[2 * i + 1];
      if (from !== DUPLICATE) for (let word = 0; word < words; word++) sorted[end++] = sets[from + word];
    }
    return sorted.subarray(0, end);
  }

  /** Sorts pairs `from..to`, whose sets agree before `word`. */
  #sortByWord(from: number, to: number, word: number, depth: number): void {
    const sets = this.#sets;
    const pairs = this.#pairs;
    if (word === this.#words) {
      for (let i = from + 2; i < to; i += 2) pairs[i + 1] = DUPLICATE;
      return;
    }
    // The sign bit is flipped, so that signed comparison orders the words as unsigned.
    for (let i = from; i < to; i += 2) pairs[i] = sets[pairs[i + 1] + word] ^ (1 << 31);
    this.#sortByKey(from, to, word, depth);
  }

  #sortByKey(from: number, to: number, word: number, depth: number): void {
    const pairs = this.#pairs;
    if (to - from <= 2 * SHORT_RUN) {
      insertionSort(pairs, from, to);
      for (let start = from, end = from; start < to; start = end) {
        while (end < to && pairs[end] === pairs[start]) end += 2;
        if (end - start > 2) this.#sortByWord(start, end, word + 1, depth);
      }
      return;
    }
    let differing = 0;
    for (let i = from; i < to; i += 2) differing |= pairs[i] ^ pairs[from];
    if (differing === 0) {
      this.#sortByWord(from, to, word + 1, depth);
      return;
    }
    if (to - from > 20_000) this.#budget.poll();
    const ends = this.#bucketEnds;
    const base = 256 * depth;
    this.#distribute(from, to, Math.max(0, 24 - Math.clz32(differing)), base);
    for (let bucket = 0, start = from; start < to; start = ends[base + bucket++]) {
      if (ends[base + bucket] - start > 2) this.#sortByKey(start, ends[base + bucket], word, depth + 1);
    }
  }

  /** A counting sort on the eight bits from `shift` up. */
  #distribute(from: number, to: number, shift: number, base: number): void {
    const pairs = this.#pairs;
    const ends = this.#bucketEnds;
    const spare = this.#spare;
    ends.fill(0, base, base + 256);
    for (let i = from; i < to; i += 2) ends[base + (((pairs[i] ^ (1 << 31)) >>> shift) & 255)] += 2;
    for (let bucket = base, start = from; bucket < base + 256; bucket++) {
      const length = ends[bucket];
      ends[bucket] = start;
      start += length;
    }
    for (let i = from; i < to; i += 2) {
      const bucket = base + (((pairs[i] ^ (1 << 31)) >>> shift) & 255);
      const place = spare + ends[bucket];
      ends[bucket] += 2;
      pairs[place] = pairs[i];
      pairs[place + 1] = pairs[i + 1];
    }
    pairs.copyWithin(from, spare + from, spare + to);
  }
}

function insertionSort(pairs: Int32Array, from: number, to: number): void {
  for (let i = from + 2; i < to; i += 2) {
    const key = pairs[i];
    const position = pairs[i + 1];
    let j = i;
    for (; j > from && pairs[j - 2] > key; j -= 2) {
      pairs[j] = pairs[j - 2];
      pairs[j + 1] = pairs[j - 1];
    }
    pairs[j] = key;
    pairs[j + 1] = position;
  }
}
