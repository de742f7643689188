import { ints } from "../../run/arrays.js";

const HASH_FACTOR = 0x9e3779b1;
const NO_ROWS = new Uint8Array(0);

/** A count for each state of one layer: a hash table with linear probing, whose keys are rows of bytes. */
export class StateCounts {
  counts: bigint[] = [];
  readonly #width: number;
  #rows: Uint8Array = NO_ROWS;
  /** 1 more than a state's index, or 0 where the slot is empty. */
  #slots = ints(0);
  #shift = 0;

  constructor(width: number) {
    this.#width = width;
  }

  /** Empties it, with room for `most` states. */
  reset(most: number): void {
    this.#shift = Math.clz32(most) - 1;
    const slots = 1 << (32 - this.#shift);
    if (slots > this.#slots.length) {
      this.#slots = ints(slots);
      const { buffer, byteOffset, byteLength } = ints(Math.ceil((slots * this.#width) / 8));
      this.#rows = new Uint8Array(buffer, byteOffset, byteLength);
    } else this.#slots.fill(0, 0, slots);
    this.counts = [];
  }

  add(state: Int32Array, count: bigint): void {
    const width = this.#width;
    const rows = this.#rows;
    const slots = this.#slots;
    let hash = 0;
    for (let i = 0; i < width; i++) hash = Math.imul(hash + state[i], HASH_FACTOR);
    let slot = hash >>> this.#shift;
    for (; slots[slot] !== 0; slot = (slot + 1) & (-1 >>> this.#shift)) {
      const index = slots[slot] - 1;
      let same = 0;
      while (same < width && rows[index * width + same] === state[same]) same++;
      if (same < width) continue;
      this.counts[index] += count;
      return;
    }
    for (let i = 0; i < width; i++) rows[this.counts.length * width + i] = state[i];
    slots[slot] = this.counts.push(count);
  }

  /** Copies a state into `state`, and returns that. */
  read(index: number, state: Int32Array): Int32Array {
    const width = this.#width;
    for (let i = 0; i < width; i++) state[i] = this.#rows[index * width + i];
    return state;
  }
}
