import { ints } from "./arrays.js";
import { type Budget, OutOfMemory } from "./run.js";

export type Numbers = Uint8Array | Uint16Array | Int32Array | Float32Array | Float64Array;
export type NumbersType<Items> = { new (length: number): Items; readonly BYTES_PER_ELEMENT: number };

/** Places in an array are 32-bit integers, and must not overflow. */
export const MAX_ITEMS = 2 ** 30;
const CLAIM_UNIT = 65_536;
/** Pages that are never written take no memory, so a large jump costs nothing and leaves little garbage. */
const GROWTH = 4;
/** From this share of the budget on, an array grows for the last time, since old ones linger unclaimed. */
const LAST_GROWTH = 1 / 32;

/** The memory of one piece of work, claimed from the budget as it grows. `during` gives it back. */
export class Arena {
  readonly budget: Budget;
  #used = 0;
  #claimed = 0;
  #onRelease: (() => void)[] | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  static during<Value>(budget: Budget, work: (arena: Arena) => Value): Value {
    const arena = new Arena(budget);
    try {
      return work(arena);
    } finally {
      arena.releaseAll();
    }
  }

  onRelease(action: () => void): void {
    this.#onRelease ??= [];
    this.#onRelease.push(action);
  }

  releaseAll(): void {
    if (this.#onRelease) for (const action of this.#onRelease.splice(0)) action();
    if (this.#claimed > 0) this.budget.release(this.#claimed);
    this.#used = this.#claimed = 0;
  }

  claim(bytes: number): void {
    const units = Math.floor((this.#used + bytes - this.#claimed) / CLAIM_UNIT);
    if (units > 0) {
      this.budget.claim(units * CLAIM_UNIT);
      this.#claimed += units * CLAIM_UNIT;
    }
    this.#used += bytes;
  }

  ints(length: number): Int32Array {
    this.claim(length * 4);
    return ints(length);
  }

  allocate<Items extends Numbers>(Type: NumbersType<Items>, length: number): Items {
    this.claim(length * Type.BYTES_PER_ELEMENT);
    return new Type(length);
  }

  copy(items: Int32Array, length: number): Int32Array {
    const copy = this.ints(length);
    copy.set(items.subarray(0, length));
    return copy;
  }

  growingInts(): Growing<Int32Array> {
    return new Growing(this, ints);
  }

  growingFloats(): Growing<Float64Array> {
    return new Growing(this, (length) => new Float64Array(length));
  }
}

/** An array that is used again and again, and grows to the largest length asked of it. */
export class Growing<Items extends Numbers> {
  items: Items;
  #length = 0;
  readonly #arena: Arena;
  readonly #create: (length: number) => Items;

  constructor(arena: Arena, create: (length: number) => Items) {
    this.#arena = arena;
    this.#create = create;
    this.items = create(64);
  }

  /** Makes room for `length` items, and keeps the first `kept`. The rest hold anything. */
  reserve(length: number, kept = 0): Items {
    if (length <= this.#length) return this.items;
    if (length > MAX_ITEMS) throw new OutOfMemory();
    const { items } = this;
    this.#arena.claim((length - this.#length) * items.BYTES_PER_ELEMENT);
    this.#length = length;
    if (length > items.length) {
      const affordable = length + Math.floor(this.#arena.budget.memoryLeft / items.BYTES_PER_ELEMENT);
      const capacity = length > affordable * LAST_GROWTH ? affordable : length * GROWTH;
      this.items = this.#create(Math.min(capacity, MAX_ITEMS));
      if (kept > 0) this.items.set(items.subarray(0, kept));
    }
    return this.items;
  }

  filled(length: number, value: number): Items {
    this.reserve(length).fill(value, 0, length);
    return this.items;
  }
}
