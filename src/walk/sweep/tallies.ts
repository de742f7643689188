import type { Budget } from "../../run/run.js";
import type { Arena, Growing } from "./arena.js";
import type { Network } from "./network.js";
import type { Polynomial } from "./polynomial.js";
import { MOVES } from "./records.js";
import { type LengthRange, type Spans, SpanTracker } from "./spans.js";
import type { Layer, Sweep, Tally } from "./sweep.js";

const LIMB_BITS = 44;
const LIMB = 2 ** LIMB_BITS;
/** Sums below this are exact, and so is adding a carry to them. */
const EXACT = 2 ** 52.9;
/** Carrying at this size nearly always leaves room for the next step. */
const CARRY_AT = 2 ** 50;
const SUMS_PER_POLL = 4_000_000;

/**
 * Whole numbers of any size, each `limbs` floats in base 2^44, lowest first. A limb may outgrow the base,
 * as carries wait until a sum nears what a float holds exactly.
 */
abstract class Counts implements Tally {
  protected limbs = 1;
  protected readonly budget: Budget;
  #numbers = 1;
  #memory: Growing<Float64Array>;
  #spare: Growing<Float64Array>;

  constructor(arena: Arena) {
    this.budget = arena.budget;
    this.#memory = arena.growingFloats();
    this.#spare = arena.growingFloats();
    this.#memory.filled(1, 1);
  }

  abstract advance(layer: Layer, sweep: Sweep): void;

  /** The floats that the latest layer takes. */
  get floats(): number {
    return this.#numbers * this.limbs;
  }

  protected number(index: number): bigint {
    const limbs = this.#memory.items.subarray(index * this.limbs, (index + 1) * this.limbs);
    return limbs.reduceRight((high, limb) => (high << BigInt(LIMB_BITS)) + BigInt(limb), 0n);
  }

  /** Replaces the numbers by `numbers` sums of them. `addUp` returns the largest limb that it wrote. */
  protected replace(numbers: number, addUp: (before: Float64Array, after: Float64Array) => number): void {
    const attempt = (): number => addUp(this.#memory.items, this.#spare.filled(numbers * this.limbs, 0));
    let largest = attempt();
    if (largest >= EXACT) {
      this.#carry();
      largest = attempt();
      if (largest >= EXACT) throw new Error("too many arrows lead to one state");
    }
    this.#swap(numbers);
    if (largest >= CARRY_AT) this.#carry();
  }

  #swap(numbers: number): void {
    [this.#memory, this.#spare] = [this.#spare, this.#memory];
    this.#numbers = numbers;
  }

  #carry(): void {
    const { limbs, floats } = this;
    const values = this.#memory.items;
    let top = 0;
    for (let at = 0; at < floats; at += limbs) top = Math.max(top, carryWithin(values, at, limbs));
    this.budget.poll();
    if (top < LIMB) return;
    const wider = this.#spare.filled(floats + this.#numbers, 0);
    for (let at = 0, to = 0; at < floats; at += limbs, to += limbs + 1) {
      for (let limb = 0; limb < limbs; limb++) wider[to + limb] = values[at + limb];
      carryWithin(wider, to + limbs - 1, 2);
    }
    this.limbs++;
    this.#swap(this.#numbers);
  }
}

/** Brings all limbs of a number but the top one below the base, and returns the top one. */
function carryWithin(values: Float64Array, at: number, limbs: number): number {
  let value = values[at];
  for (let limb = at + 1; limb < at + limbs; limb++) {
    const carry = Math.floor(value * (1 / LIMB));
    values[limb - 1] = value - carry * LIMB;
    value = values[limb] + carry;
  }
  values[at + limbs - 1] = value;
  return value;
}

/** Keeps the number of ways to reach each state. */
export class TotalCounts extends Counts {
  get result(): Polynomial {
    return { shortest: 0, counts: [this.number(0)] };
  }

  advance(layer: Layer): void {
    const { size, arrows } = layer;
    this.replace(size, (before, after) => {
      const { limbs } = this;
      let largest = 0;
      for (let arrow = 0; arrow < arrows; arrow++) {
        const from = layer.from[arrow] * limbs;
        const to = layer.to[arrow] * limbs;
        for (let limb = 0; limb < limbs; limb++) {
          const sum = after[to + limb] + before[from + limb];
          after[to + limb] = sum;
          if (sum > largest) largest = sum;
        }
      }
      return largest;
    });
  }
}

/** Keeps the number of ways to reach each state with each length. */
export class CountsByLength extends Counts {
  readonly #tracker: SpanTracker;

  constructor(network: Network, range: LengthRange, arena: Arena) {
    super(arena);
    this.#tracker = new SpanTracker(network, range, arena);
  }

  get result(): Polynomial {
    const { shortest, first } = this.#tracker.spans;
    return { shortest: shortest[0], counts: Array.from({ length: first[1] }, (_, i) => this.number(i)) };
  }

  advance(layer: Layer, sweep: Sweep): void {
    const older = this.#tracker.spans;
    const newer = this.#tracker.advance(layer, sweep);
    this.replace(newer.first[layer.size], (before, after) => this.#addUp(layer, older, newer, before, after));
  }

  #addUp(layer: Layer, older: Spans, newer: Spans, before: Float64Array, after: Float64Array): number {
    const { arrows, outcomeOf, outcomes } = layer;
    const { limbs } = this;
    let largest = 0;
    for (let arrow = 0, sums = 0; arrow < arrows; arrow++) {
      const from = layer.from[arrow];
      const to = layer.to[arrow];
      const moves = outcomes[outcomeOf[arrow] + MOVES];
      const shift =
        newer.first[to] - older.first[from] + ((older.shortest[from] + moves - newer.shortest[to]) >> 1);
      const first = Math.max(newer.first[to], older.first[from] + shift) * limbs;
      const last = Math.min(newer.first[to + 1], older.first[from + 1] + shift) * limbs;
      for (let at = first, source = first - shift * limbs; at < last; at++, source++) {
        const sum = after[at] + before[source];
        after[at] = sum;
        if (sum > largest) largest = sum;
      }
      sums += Math.max(last - first, 0) + 8;
      if (sums < SUMS_PER_POLL) continue;
      sums = 0;
      this.budget.poll();
    }
    return largest;
  }
}
