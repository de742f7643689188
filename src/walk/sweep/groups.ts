import { ints } from "../../run/arrays.js";
import { FULL, type Packing } from "./state.js";
import type { Step, Steps } from "./steps.js";
import type { StateTable } from "./table.js";

/** States are sorted again once a group has this many on average, into groups of about `SMALL_GROUP`. */
const LARGE_GROUP = 8192;
const SMALL_GROUP = 512;
const MAX_KEYS = 11;

/**
 * Keeps a layer sorted by whether a piece ends in each of a few key slots. A step changes that only in the
 * slots that it reads. Until it reads a key, states of different groups cannot meet, and their successors
 * come out sorted too. Work within a group stays in the cache, however large the layer.
 */
export class Groups {
  /** Group g has the states from `starts[g]` up to `starts[g + 1]`. Its number has a bit for each key. */
  #starts = [0, 0];
  /** Junctions. The first is the highest bit, and the last to be read. */
  #keys: number[] = [];

  /** Joins the groups that `step` may mix, and returns `#starts` for the sweep to bring up to date. */
  during({ reads }: Step, size: number): number[] {
    const kept = this.#keys.findIndex((junction) => reads.includes(junction));
    if (kept >= 0) {
      const joined = 1 << this.#keys.splice(kept).length;
      this.#starts = this.#starts.filter((_, group) => group % joined === 0);
    }
    this.#starts[this.#starts.length - 1] = size;
    return this.#starts;
  }

  forget(): void {
    this.#keys = [];
    this.#starts = [0, 0];
  }

  areLarge(size: number): boolean {
    return size >> this.#keys.length > LARGE_GROUP;
  }

  /** Copies `source` to `target` in the order of new keys, and writes each state's new number to `numbers`. */
  sort(source: StateTable, target: StateTable, numbers: Int32Array, steps: Steps, packing: Packing): void {
    const { size, states } = source;
    const { words } = packing;
    this.#keys = steps.lastRead().slice(0, Math.min(MAX_KEYS, Math.ceil(Math.log2(size / SMALL_GROUP))));
    numbers.fill(0, 0, size);
    for (const junction of this.#keys) {
      const slot = steps.slotOf[junction];
      const [word, bits] = [packing.wordOf(slot), (packing.ones - FULL) << packing.shiftOf(slot)];
      for (let state = 0; state < size; state++) {
        const end = states[state * words + word] & bits;
        numbers[state] = (numbers[state] << 1) | ((end | -end) >>> 31);
      }
    }
    const next = ints((1 << this.#keys.length) + 1);
    for (let state = 0; state < size; state++) next[numbers[state] + 1]++;
    for (let group = 1; group < next.length; group++) next[group] += next[group - 1];
    this.#starts = Array.from(next);
    target.reset(size);
    const sorted = target.states;
    for (let state = 0; state < size; state++) {
      const number = next[numbers[state]]++;
      numbers[state] = number;
      for (let word = 0; word < words; word++) sorted[number * words + word] = states[state * words + word];
    }
  }
}
