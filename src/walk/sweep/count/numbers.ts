import type { Arena, Growing } from "../../../run/arena.js";
import type { Budget } from "../../../run/run.js";

const LIMB_BITS = 44;
export const LIMB = 2 ** LIMB_BITS;
/** Sums below this are exact, and so is adding a carry to them. */
const EXACT = 2 ** 52.9;
/** Carrying at this size nearly always leaves room for the next step. */
const CARRY_AT = 2 ** 50.5;
const FLOATS_PER_POLL = 2 ** 21;

/** Where the limbs of a list and of the next lie. */
export interface Limbs {
  readonly floats: Float64Array;
  readonly source: number;
  /** Holds zeros. */
  readonly target: number;
  readonly perNumber: number;
  /** Whether carries were just made, so that all limbs are below `LIMB`. */
  readonly areCarried: boolean;
}

/**
 * A list of whole numbers of any size, at first just 1. Each is `limbs` floats in base 2^44, lowest first.
 * A limb may outgrow the base, as carries wait until a sum nears what a float holds exactly.
 *
 * A list and the next lie at opposite ends of one array, so that `copyWithin` can copy between them.
 */
export class Numbers {
  #count = 1;
  #limbs = 1;
  #start = 0;
  #isCarryDue = true;
  readonly #budget: Budget;
  readonly #memory: Growing<Float64Array>;

  constructor(arena: Arena) {
    this.#budget = arena.budget;
    this.#memory = arena.growingFloats();
    this.#memory.filled(1, 1);
  }

  at(index: number): bigint {
    const first = this.#start + index * this.#limbs;
    const limbs = this.#memory.items.subarray(first, first + this.#limbs);
    return limbs.reduceRight((high, limb) => (high << BigInt(LIMB_BITS)) + BigInt(limb), 0n);
  }

  /**
   * Replaces the numbers by `count` sums of them. `addUp` returns a bound on the limbs that it wrote. If that
   * is too large to be exact, it is called again after a carry.
   */
  replace(count: number, addUp: (limbs: Limbs) => number): void {
    for (let areCarried = this.#isCarryDue; ; areCarried = true) {
      if (areCarried) this.#carry();
      const perNumber = this.#limbs;
      const target = this.#zeros(count * perNumber);
      const largest = addUp({
        floats: this.#memory.items,
        source: this.#start,
        target,
        perNumber,
        areCarried,
      });
      if (largest < EXACT) {
        this.#start = target;
        this.#count = count;
        this.#isCarryDue = largest >= CARRY_AT;
        return;
      }
      if (areCarried) throw new Error("too many arrows lead to one state");
    }
  }

  /** Clears `length` floats at the other end of the array, and returns where they begin. */
  #zeros(length: number): number {
    const old = this.#memory.items;
    const used = this.#count * this.#limbs;
    const floats = this.#memory.reserve(2 * Math.max(length, used));
    if (floats !== old) {
      floats.set(old.subarray(this.#start, this.#start + used));
      this.#start = 0;
    }
    const start = this.#start === 0 ? floats.length - length : 0;
    for (let at = start; at < start + length; at += FLOATS_PER_POLL) {
      if (at > start) this.#budget.poll();
      floats.fill(0, at, Math.min(at + FLOATS_PER_POLL, start + length));
    }
    return start;
  }

  #carry(): void {
    const [floats, limbs] = [this.#memory.items, this.#limbs];
    let top = 0;
    for (let at = this.#start, end = at + this.#count * limbs; at < end; at += limbs) {
      const value = carryWithin(floats, at, limbs);
      if (value > top) top = value;
    }
    this.#budget.poll();
    if (top >= LIMB) this.#addLimb();
  }

  #addLimb(): void {
    const limbs = this.#limbs;
    const target = this.#zeros(this.#count * (limbs + 1));
    const floats = this.#memory.items;
    for (let i = 0, from = this.#start, to = target; i < this.#count; i++, to++) {
      for (let limb = 0; limb < limbs; limb++) floats[to++] = floats[from++];
      carryWithin(floats, to - 1, 2);
    }
    this.#start = target;
    this.#limbs++;
  }
}

/** Brings all limbs of a number but the top one below the base, and returns the top one. */
function carryWithin(floats: Float64Array, at: number, limbs: number): number {
  let value = floats[at];
  for (let limb = at + 1; limb < at + limbs; limb++) {
    const carry = Math.floor(value * (1 / LIMB));
    floats[limb - 1] = value - carry * LIMB;
    value = floats[limb] + carry;
  }
  floats[at + limbs - 1] = value;
  return value;
}
