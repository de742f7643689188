import type { Arena, Growing } from "../../../run/arena.js";

/** Chooses the cheapest candidates of a beam's layer. Equal costs are taken for equal sets. */
export class Shortlist {
  /** The cost of each candidate, which the beam writes. An infinite one is never kept. */
  costs: Float64Array = new Float64Array(0);
  /** The candidates that `choose` kept, the cheapest first. */
  chosen: Int32Array = new Int32Array(0);
  /** Whether `choose` has turned down a new set since `forget`. */
  hasCut = false;
  #words: Int32Array = new Int32Array(0);
  #scratch: Float64Array = new Float64Array(0);
  /** Hashes of costs that were seen, in this layer or lately. A newcomer takes over its slot. */
  #seen: Int32Array = new Int32Array(0);
  readonly #floats: Growing<Float64Array>;
  readonly #ints: Growing<Int32Array>;

  constructor(arena: Arena) {
    this.#floats = arena.growingFloats();
    this.#ints = arena.growingInts();
  }

  /** Forgets all sets, and makes room for `candidates` in a layer. */
  forget(candidates: number): void {
    const slots = 2 ** Math.ceil(Math.log2(8 * candidates + 4096));
    const floats = this.#floats.reserve(2 * candidates);
    const ints = this.#ints.filled(slots + candidates, 0);
    this.costs = floats.subarray(0, candidates);
    this.#scratch = floats.subarray(candidates, 2 * candidates);
    this.#words = new Int32Array(floats.buffer, 0, 2 * candidates);
    this.#seen = ints.subarray(0, slots);
    this.chosen = ints.subarray(slots, slots + candidates);
    this.hasCut = false;
  }

  /** Keeps at most `width` of the first `count` candidates, and returns how many. */
  choose(count: number, width: number): number {
    const { costs, chosen } = this;
    const fresh = this.#dropSeen(count);
    const limit = fresh > width ? nthSmallest(this.#scratch, fresh, width - 1) : Infinity;
    this.hasCut ||= fresh > width;
    let kept = 0;
    let cheapest = 0;
    for (let i = 0; i < fresh && kept < width; i++) {
      const candidate = chosen[i];
      chosen[kept] = candidate;
      if (costs[candidate] < costs[chosen[cheapest]]) cheapest = kept;
      kept += Number(costs[candidate] <= limit);
    }
    [chosen[0], chosen[cheapest]] = [chosen[cheapest], chosen[0]];
    return kept;
  }

  #dropSeen(count: number): number {
    const { costs, chosen } = this;
    const words = this.#words;
    const scratch = this.#scratch;
    const seen = this.#seen;
    const shift = Math.clz32(seen.length - 1);
    let fresh = 0;
    for (let candidate = 0; candidate < count; candidate++) {
      if (costs[candidate] === Infinity) continue;
      const mixed =
        Math.imul(words[2 * candidate], 0x9e3779b1) ^ Math.imul(words[2 * candidate + 1], 0x85ebca6b);
      const hash = (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) + 1) | 0;
      scratch[fresh] = costs[candidate];
      chosen[fresh] = candidate;
      fresh += Number(seen[hash >>> shift] !== hash);
      seen[hash >>> shift] = hash;
    }
    return fresh;
  }
}

/** The value at index `rank` if the first `count` of `values` were sorted. It reorders them. */
function nthSmallest(values: Float64Array, count: number, rank: number): number {
  let low = 0;
  let high = count;
  for (;;) {
    const pivot = values[rank];
    values[rank] = values[--high];
    let split = low;
    // Swapping every value, smaller or not, leaves no branch to mispredict.
    for (let i = low; i < high; i++) {
      const value = values[i];
      values[i] = values[split];
      values[split] = value;
      split += Number(value < pivot);
    }
    if (split === rank) return pivot;
    values[high] = values[split];
    if (split > rank) high = split;
    else [low, high] = [split + 1, high + 1];
  }
}
