import { cellBit, sizeOf } from "./bits.js";

/** Words in a column, and so sets in a batch. `strikeSupersets` is unrolled to match. */
export const LANES = 4;
export const BATCH = 32 * LANES;

/**
 * Up to 128 sets, turned on their side so that one operation serves 32 of them.
 *
 *     column c              which sets hold cell c
 *     column 32·words + s   which sets may hold a set of s cells
 */
export class Batch {
  readonly columns: Int32Array;
  /** Which of the 128 places hold a set that is still in play. */
  readonly live = new Int32Array(LANES);
  readonly #words: number;
  readonly #block = new Int32Array(32);

  constructor(words: number) {
    this.#words = words;
    this.columns = new Int32Array((64 * words + 1) * LANES).fill(-1);
  }

  /** Takes the sets from number `first` on. */
  load(sets: Int32Array, first: number): void {
    const words = this.#words;
    const block = this.#block;
    const { columns } = this;
    for (let lane = 0; lane < LANES; lane++) {
      const from = (first + 32 * lane) * words;
      const count = Math.min(32, ((sets.length - from) / words) | 0);
      this.live[lane] = count <= 0 ? 0 : -1 << (32 - count);
      for (let word = 0; word < words && count > 0; word++) {
        for (let i = 0; i < count; i++) block[i] = sets[from + i * words + word];
        transpose(block);
        for (let i = 0; i < 32; i++) columns[(32 * word + i) * LANES + lane] = block[i];
      }
    }
  }

  /** After `load`, makes each set match only sets with fewer cells, and so never itself. */
  matchSmallerOnly(sets: Int32Array, first: number): void {
    const words = this.#words;
    const { columns } = this;
    const base = 32 * words * LANES;
    columns.fill(0, base);
    for (let i = 0; i < BATCH && (first + i) * words < sets.length; i++) {
      const size = sizeOf(sets, (first + i) * words, words);
      if (size > 0) columns[base + (size - 1) * LANES + (i >> 5)] |= cellBit(i);
    }
    for (let at = columns.length - LANES - 1; at >= base; at--) columns[at] |= columns[at + LANES];
  }

  /** Becomes the complements of `source`'s sets after the cells have moved along `arrows` (from, to, …). */
  complementOfImage(source: Batch, arrows: Int32Array): void {
    const { columns } = this;
    const from = source.columns;
    this.live.set(source.live);
    columns.fill(-1, 0, 32 * this.#words * LANES);
    for (let i = 0; i < arrows.length; i += 2) {
      const tail = arrows[i] * LANES;
      const head = arrows[i + 1] * LANES;
      columns[head] &= ~from[tail];
      columns[head + 1] &= ~from[tail + 1];
      columns[head + 2] &= ~from[tail + 2];
      columns[head + 3] &= ~from[tail + 3];
    }
  }

  /** Writes the complements of the live sets to `sets` from `end` on, and returns the new end. */
  storeComplements(sets: Int32Array, end: number): number {
    const words = this.#words;
    const block = this.#block;
    const { columns } = this;
    let at = end;
    for (let lane = 0; lane < LANES; lane++) {
      const live = this.live[lane];
      const from = at;
      for (let word = 0; word < words && live !== 0; word++) {
        for (let i = 0; i < 32; i++) block[i] = ~columns[(32 * word + i) * LANES + lane];
        transpose(block);
        at = from;
        for (let rest = live; rest !== 0; at += words) {
          const i = Math.clz32(rest);
          rest ^= cellBit(i);
          sets[at + word] = block[i];
        }
      }
    }
    return at;
  }
}

/** Transposes a 32 × 32 matrix of bits, by swapping ever smaller corners. */
function transpose(block: Int32Array): void {
  for (let span = 16, mask = 0xffff; span !== 0; span >>= 1, mask ^= mask << span) {
    for (let row = 0; row < 32; row = (row + span + 1) & ~span) {
      const swap = (block[row] ^ (block[row + span] >>> span)) & mask;
      block[row] ^= swap;
      block[row + span] ^= swap << span;
    }
  }
}
