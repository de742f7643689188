import { create, Growing } from "../shared/memory";
import { Key } from "./state";

const MIN_BUCKETS = 16;

/**
 * A hash set that numbers distinct keys in the order in which they come. They come in groups that have none in
 * common, and only the latest group is looked up, so the buckets stay in the cache.
 */
@unmanaged
export class Numbering {
  /** Open addressing. A bucket holds a key's number plus 1, and is empty if that is from an earlier group. */
  buckets: Growing<i32>;
  mask: i32;
  shift: u64;
  /** The buckets below this hold nothing from before `reset`. */
  cleared: i32;
  groupStart: i32;

  static create(): Numbering {
    const numbering = create<Numbering>();
    numbering.buckets = create<Growing<i32>>();
    return numbering;
  }

  /** Forgets all keys, so that numbers can begin at 0 again. */
  reset(): void {
    this.cleared = 0;
  }

  beginGroup(size: i32, expected: i32): void {
    this.groupStart = size;
    this.useBuckets(expected);
  }

  /** The most keys, of all groups, that can be held without `grow`. */
  @inline
  limit(): i32 {
    return this.groupStart + (this.mask >> 1);
  }

  /** Makes room for `wanted` keys in all, of which there are `size` now. */
  grow(keys: Key, size: i32, wanted: i32, keyBytes: usize): void {
    this.cleared = 0;
    this.useBuckets(wanted - this.groupStart);
    for (let key = this.groupStart; key < size; key++) this.numberOf(keys, key, keyBytes);
  }

  /** The number of the key that is written in place `size` of `keys`. That is `size` itself if it is new. */
  @inline
  numberOf(keys: Key, size: i32, keyBytes: usize): i32 {
    const buckets = this.buckets.items;
    const key = keys.nth(size, keyBytes);
    let bucket = (key.hash(keyBytes) >> this.shift) as i32;
    for (let number = buckets[bucket] - 1; number >= this.groupStart; number = buckets[bucket] - 1) {
      if (key.equals(keys.nth(number, keyBytes), keyBytes)) return number;
      bucket = (bucket + 1) & this.mask;
    }
    buckets[bucket] = size + 1;
    return size;
  }

  useBuckets(keys: i32): void {
    const bits = 33 - clz<i32>(max(keys, MIN_BUCKETS / 2));
    this.mask = (1 << bits) - 1;
    this.shift = 64 - bits;
    if (this.mask < this.cleared) return;
    this.buckets.reserve(this.mask + 1).clear(this.cleared, this.mask + 1);
    this.cleared = this.mask + 1;
  }
}
