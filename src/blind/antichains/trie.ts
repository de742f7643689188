import type { Arena, Growing } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import { type Batch, LANES } from "./batch.js";
import { cellBit, sizeOf, splitPoint } from "./bits.js";

/**
 * A trie of sets is a flat list of branches. A branch tests the cells that all sets below it share and
 * that no branch above has tested. Branches come in pairs, and element 0 says where the root lies.
 *
 *     below | end | column, column | column, column | …
 *
 * `below` is where the next pair starts, or `LEAF`. `end` is where this branch ends. The first column
 * is the one for the least size below, and the others are cells, two to a number.
 */
export type Trie = Int32Array;
const LEAF = 0;

export class TrieBuilder {
  readonly #words: number;
  readonly #budget: Budget;
  readonly #space: Growing<Int32Array>;
  /** A stack of rows: the cells common to a subtree, then the least size in it. */
  readonly #common: Int32Array;
  #sets: Int32Array = new Int32Array(0);
  #end = 0;

  constructor(words: number, arena: Arena) {
    this.#words = words;
    this.#budget = arena.budget;
    this.#space = arena.growingInts();
    this.#common = new Int32Array((32 * words + 3) * (words + 1));
  }

  /** `sets` are sorted, distinct, and at least one. The trie is valid until the next call. */
  build(sets: Int32Array): Trie {
    const words = this.#words;
    this.#sets = sets;
    this.#end = 1;
    const below = this.#buildRange(0, sets.length / words, 0);
    const trie = this.#space.reserve(this.#end + 32 * words + 8, this.#end);
    trie[0] = this.#end;
    this.#common.fill(0, words + 1, 2 * words + 1);
    this.#writeBranch(trie, below, 0, words + 1);
    return trie.subarray(0, this.#end);
  }

  /** Leaves what the sets `low..high` share at `row` of the stack, and returns their `below`. */
  #buildRange(low: number, high: number, row: number): number {
    const words = this.#words;
    const common = this.#common;
    const sets = this.#sets;
    if (high - low === 1) {
      for (let word = 0; word < words; word++) common[row + word] = sets[low * words + word];
      common[row + words] = sizeOf(common, row, words);
      return LEAF;
    }
    if (high - low > 10_000) this.#budget.poll();
    const split = splitPoint(sets, words, low, high);
    const other = row + words + 1;
    const first = this.#buildRange(low, split, row);
    const second = this.#buildRange(split, high, other);
    const pair = this.#end;
    const trie = this.#space.reserve(pair + 32 * words + 8, pair);
    this.#writeBranch(trie, first, row, other);
    this.#writeBranch(trie, second, other, row);
    for (let word = 0; word < words; word++) common[row + word] &= common[other + word];
    common[row + words] = Math.min(common[row + words], common[other + words]);
    return pair;
  }

  #writeBranch(trie: Int32Array, below: number, row: number, siblingRow: number): void {
    const words = this.#words;
    const common = this.#common;
    const branch = this.#end;
    let end = branch + 2;
    let pending = 32 * words + common[row + words];
    for (let word = 0; word < words; word++) {
      for (let rest = common[row + word] & ~common[siblingRow + word]; rest !== 0; ) {
        const cell = 32 * word + Math.clz32(rest);
        rest ^= cellBit(cell);
        if (pending < 0) pending = cell;
        else {
          trie[end++] = pending | (cell << 16);
          pending = -1;
        }
      }
    }
    if (pending >= 0) trie[end++] = pending | (pending << 16);
    trie[branch] = below;
    trie[branch + 1] = end;
    this.#end = end;
  }
}

/** Branches yet to be tried, with the sets that reached them. Its depth is at most the number of cells. */
const waiting = new Int32Array(4096 * (LANES + 1));

/** Takes out of `batch.live` each set that holds one of the trie's sets. Returns the branches visited. */
export function strikeSupersets(trie: Trie, { columns, live }: Batch): number {
  let live0 = live[0];
  let live1 = live[1];
  let live2 = live[2];
  let live3 = live[3];
  let match0 = live0;
  let match1 = live1;
  let match2 = live2;
  let match3 = live3;
  let top = 0;
  let visits = 0;
  for (let branch = trie[0]; ; ) {
    visits++;
    const end = trie[branch + 1];
    let any = match0 | match1 | match2 | match3;
    for (let at = branch + 2; at < end && any !== 0; at++) {
      const a = (trie[at] & 0xffff) << 2;
      const b = (trie[at] >> 16) << 2;
      match0 &= columns[a] & columns[b];
      match1 &= columns[a + 1] & columns[b + 1];
      match2 &= columns[a + 2] & columns[b + 2];
      match3 &= columns[a + 3] & columns[b + 3];
      any = match0 | match1 | match2 | match3;
    }
    if (any !== 0) {
      const below = trie[branch];
      if (below !== LEAF) {
        waiting[top] = trie[below + 1];
        waiting[top + 1] = match0;
        waiting[top + 2] = match1;
        waiting[top + 3] = match2;
        waiting[top + 4] = match3;
        top += LANES + 1;
        branch = below;
        continue;
      }
      live0 &= ~match0;
      live1 &= ~match1;
      live2 &= ~match2;
      live3 &= ~match3;
    }
    if (top === 0) break;
    top -= LANES + 1;
    branch = waiting[top];
    match0 = waiting[top + 1] & live0;
    match1 = waiting[top + 2] & live1;
    match2 = waiting[top + 3] & live2;
    match3 = waiting[top + 4] & live3;
  }
  live[0] = live0;
  live[1] = live1;
  live[2] = live2;
  live[3] = live3;
  return visits;
}
