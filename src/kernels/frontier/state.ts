import { createItems, Growing, Items } from "../shared/memory";

/**
 * A state says how the chosen edges of a part meet its frontier: the junctions that have edges outside it too.
 * Each of those has a slot, and the state's key has a byte for each slot:
 *
 *     part       +-------+   +---+   +---+
 *                |       |   |   |   |   |
 *     frontier   1   2   3   4   +-5-+   6
 *
 *     slot    0      1     2      3     4     5     6
 *     field   flags  to 3  BLANK  to 1  to 6  FULL  to 4
 *
 * A field is BLANK (no edge yet), FULL (takes no more), or the end of a piece:
 *
 *     bit   7     6     5 4 3 2 1 0
 *           HEAD  TAIL  END + the slot of its mate, the other end
 *
 * Only a piece with an arc in it has a head and a tail. In a network without arcs, the mate has all eight bits.
 */
export const BLANK: u8 = 0;
export const FULL: u8 = 1;
export const END: u8 = 2;
export const HEAD: u8 = 128;
export const TAIL: u8 = 64;

/** Slot 0 has no junction. As a mate, it stands for one that a relaxation has forgotten. */
export const LOOSE = 0;
/** In slot 0: the edges form a cycle. */
export const CLOSED: u8 = 1;
/** In slot 0 of a pattern: a piece ends in a slot that the pattern leaves out. */
export const MORE_ENDS: u8 = 2;

export const MAX_SLOTS = 256;
export const NONE = -1;

export function endWith(mate: i32): u8 {
  return END + (mate as u8);
}

/** Swaps `HEAD` and `TAIL`. */
export function reversed(direction: u8): u8 {
  return ((direction >> 1) & TAIL) | ((direction & TAIL) << 1);
}

const MIX_LOW: u64 = ((0x9e37_79b9 as u64) << 32) | 0x7f4a_7c15;
const MIX_HIGH: u64 = ((0xc2b2_ae3d as u64) << 32) | 0x27d4_eb4f;

/** The fields of a state. Its `bytes` are a whole number of vectors, and the same for all keys of a search. */
@unmanaged
export class Key extends Items<u8> {
  /** In an array of keys that begins with this one. */
  @inline
  nth(index: i32, bytes: usize): Key {
    return changetype<Key>(changetype<usize>(this) + (index as usize) * bytes);
  }

  @inline
  vector(at: usize): v128 {
    return v128.load(changetype<usize>(this) + at);
  }

  @inline
  setVector(at: usize, fields: v128): void {
    v128.store(changetype<usize>(this) + at, fields);
  }

  @inline
  setBlank(bytes: usize): void {
    for (let at: usize = 0; at < bytes; at += 16) this.setVector(at, i8x16.splat(BLANK));
  }

  @inline
  setCopy(source: Key, bytes: usize): void {
    for (let at: usize = 0; at < bytes; at += 16) this.setVector(at, source.vector(at));
  }

  @inline
  setXor(one: Key, other: Key, bytes: usize): void {
    for (let at: usize = 0; at < bytes; at += 16)
      this.setVector(at, v128.xor(one.vector(at), other.vector(at)));
  }

  @inline
  equals(other: Key, bytes: usize): bool {
    let difference = v128.xor(this.vector(0), other.vector(0));
    for (let at: usize = 16; at < bytes; at += 16) {
      difference = v128.or(difference, v128.xor(this.vector(at), other.vector(at)));
    }
    return !v128.any_true(difference);
  }

  @inline
  hasEndsOutside(mask: Key, bytes: usize): bool {
    let fields = i8x16.splat(BLANK);
    for (let at: usize = 0; at < bytes; at += 16) {
      fields = v128.or(fields, v128.andnot(this.vector(at), mask.vector(at)));
    }
    return v128.any_true(i8x16.gt_u(fields, i8x16.splat(FULL)));
  }

  /** The high bits are the good ones. */
  @inline
  hash(bytes: usize): u64 {
    let hash: u64 = 0;
    for (let at: usize = 0; at < bytes; at += 16) {
      const address = changetype<usize>(this) + at;
      hash = (rotl<u64>(hash, 29) ^ load<u64>(address)) * MIX_LOW + load<u64>(address, 8) * MIX_HIGH;
    }
    return hash;
  }

  /** A bit for each of `count` slots, the first highest, that is set where a piece ends. */
  @inline
  signature(slots: Items<i32>, count: i32): i32 {
    let signature = 0;
    for (let i = 0; i < count; i++) signature = (signature << 1) | i32(this[slots[i]] > FULL);
    return signature;
  }
}

export function createKey(): Key {
  return changetype<Key>(createItems<u8>(MAX_SLOTS));
}

export function firstKeyOf(keys: Growing<u8>): Key {
  return changetype<Key>(keys.items);
}
