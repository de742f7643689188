import type { Arena, Growing } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import { BATCH, Batch, LANES } from "./batch.js";
import { cellBit } from "./bits.js";
import { SetSorter } from "./sort.js";
import { strikeSupersets, type Trie, TrieBuilder } from "./trie.js";

/** Work, in units of about one branch visit, for making and sorting one set. */
const WORK_PER_SET = 12;

/** Takes a layer of sets one move on, in either direction. Results are valid until the next call. */
export class Stepper {
  /** A measure of the time spent. */
  work = 0;
  readonly tries: TrieBuilder;
  readonly #words: number;
  readonly #budget: Budget;
  readonly #images: Growing<Int32Array>;
  readonly #sorter: SetSorter;
  readonly #parents: Batch;
  readonly #children: Batch;

  constructor(words: number, arena: Arena) {
    this.#words = words;
    this.#budget = arena.budget;
    this.tries = new TrieBuilder(words, arena);
    this.#images = arena.growingInts();
    this.#sorter = new SetSorter(words, arena);
    this.#parents = new Batch(words);
    this.#children = new Batch(words);
  }

  /**
   * The images of `sets` under each list of arrows, together with `extra`, sorted and distinct. With
   * `opposite`, an image is kept only if it shares no cell with one of that trie's sets.
   */
  images(sets: Int32Array, moves: readonly Int32Array[], opposite?: Trie, extra?: Int32Array): Int32Array {
    const words = this.#words;
    const before = this.work;
    const parents = this.#parents;
    const children = this.#children;
    let end = extra?.length ?? 0;
    if (extra) this.#images.reserve(end).set(extra);
    for (let first = 0; first * words < sets.length; first += BATCH) {
      if (first % (16 * BATCH) === 0) this.#budget.poll();
      const images = this.#images.reserve(end + moves.length * BATCH * words, end);
      parents.load(sets, first);
      for (const arrows of moves) {
        children.complementOfImage(parents, arrows);
        if (opposite) {
          this.work += strikeSupersets(opposite, children);
          for (let lane = 0; lane < LANES; lane++) children.live[lane] ^= parents.live[lane];
        }
        end = children.storeComplements(images, end);
      }
    }
    this.work += (WORK_PER_SET * end) / words;
    this.#budget.spend((this.work - before) / 25_000);
    this.#budget.count("sets", end / words);
    return this.#sorter.sort(this.#images.items.subarray(0, end));
  }

  /** Drops, in place, each of the sorted distinct `sets` that holds another. */
  keepMinimal(sets: Int32Array): Int32Array {
    if (sets.length === 0) return sets;
    const words = this.#words;
    const batch = this.#parents;
    const trie = this.tries.build(sets);
    let end = 0;
    for (let first = 0; first * words < sets.length; first += BATCH) {
      if (first % (16 * BATCH) === 0) this.#budget.poll();
      batch.load(sets, first);
      batch.matchSmallerOnly(sets, first);
      this.work += strikeSupersets(trie, batch);
      end = keepLive(sets, words, first, batch.live, end);
    }
    this.work += (WORK_PER_SET * sets.length) / words;
    return sets.subarray(0, end);
  }
}

function keepLive(sets: Int32Array, words: number, first: number, live: Int32Array, end: number): number {
  let at = end;
  for (let i = 0; i < BATCH; i++) {
    if (live[i >> 5] & cellBit(i))
      for (let word = 0; word < words; word++) sets[at++] = sets[(first + i) * words + word];
  }
  return at;
}
