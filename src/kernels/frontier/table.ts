import { create, createItems, Growing, Items } from "../shared/memory";
import { firstKeyOf, Key, MAX_SLOTS } from "./state";
import { Store } from "./store";

/** The states of one part of the network. */
@unmanaged
export class Table {
  /** The frontier has no slot from this one on. */
  slots: i32;
  /** For each slot, its junction or `NONE`, and how many of that junction's edges lie outside the part. */
  junctions: Items<i32>;
  outside: Items<i32>;
  holdsLink: bool;

  size: i32;
  keys: Growing<u8>;
  losses: Growing<i32>;

  /** The states are sorted by whether pieces end in these slots. See `groups.ts`. */
  sortSlots: Items<i32>;
  sortDepth: i32;
  groupStarts: Growing<i32>;

  /** The values of a semiring. Where they differ in length, those of state s begin at `firstValue[s]`. */
  values: Growing<u64>;
  firstValue: Growing<i32>;
  /** For totals: the words of a number, and the most bits in any. */
  limbs: i32;
  bits: i32;
  /** Holds the polynomials, whose addresses are the values. */
  store: Store;

  /** Links the tables that are free. */
  next: usize;

  static create(): Table {
    const table = create<Table>();
    table.junctions = createItems<i32>(3 * MAX_SLOTS);
    table.outside = table.junctions.from(MAX_SLOTS);
    table.sortSlots = table.junctions.from(2 * MAX_SLOTS);
    table.keys = create<Growing<u8>>();
    table.losses = create<Growing<i32>>();
    table.groupStarts = create<Growing<i32>>();
    table.values = create<Growing<u64>>();
    table.firstValue = create<Growing<i32>>();
    table.store = create<Store>();
    table.limbs = 1;
    return table;
  }

  @inline
  keyOf(state: i32, keyBytes: usize): Key {
    return firstKeyOf(this.keys).nth(state, keyBytes);
  }

  /** Makes room for `size` states. */
  @inline
  reserve(size: i32, keyBytes: usize): void {
    this.keys.reserve((size as i64) * (keyBytes as i64));
    this.losses.reserve(size);
  }

  /** Gives back the memory of a large table that is no longer needed. */
  empty(): void {
    this.keys.trim(0);
    this.losses.trim(0);
    this.values.trim(0);
    this.firstValue.trim(0);
  }
}
