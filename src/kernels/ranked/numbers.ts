// Numbers in carry-save form: limbs are added side by side, and carried only now and then.

import { LIMB_BITS } from "./terms";

const LIMB_MASK: u64 = ((1 as u64) << LIMB_BITS) - 1;
/** So many carried limbs can be added without overflow. */
export const MAX_SUMMANDS: u32 = (1 << (64 - LIMB_BITS)) - 64;

// The bulk instructions are slow on shared memory, so these loops stand in for them. They take whole limbs only.

export function clear(target: usize, bytes: i32): void {
  const end = target + (bytes & ~15);
  for (; target < end; target += 16) v128.store(target, i64x2.splat(0));
  if (bytes & 8) store<u64>(target, 0);
}

export function copy(target: usize, source: usize, bytes: i32): void {
  for (const end = target + (bytes & ~31); target < end; target += 32, source += 32) {
    v128.store(target, v128.load(source));
    v128.store(target, v128.load(source, 16), 16);
  }
  for (let at = 0; at < (bytes & 31); at += 8) store<u64>(target + at, load<u64>(source + at));
}

export function add(target: usize, source: usize, bytes: i32): void {
  for (const end = target + (bytes & ~31); target < end; target += 32, source += 32) {
    v128.store(target, i64x2.add(v128.load(target), v128.load(source)));
    v128.store(target, i64x2.add(v128.load(target, 16), v128.load(source, 16)), 16);
  }
  inline.always(addShort(target, source, bytes & 31));
}

/** Adds up to four limbs. With a constant for `bytes`, no branch is left. */
function addShort(target: usize, source: usize, bytes: i32): void {
  if (bytes >= 16) v128.store(target, i64x2.add(v128.load(target), v128.load(source)));
  if (bytes === 32) v128.store(target, i64x2.add(v128.load(target, 16), v128.load(source, 16)), 16);
  if (bytes & 8)
    store<u64>(target + bytes - 8, load<u64>(target + bytes - 8) + load<u64>(source + bytes - 8));
}

/** Where an action takes each pairing. Pairs of ranks follow it in memory: from, to, from, to. */
@unmanaged
export class RankMap {
  pairs: u32;
  /** The most ranks that go to one. */
  fanIn: u32;
}

/** Adds the number at each rank of `source` to that at its image in `target`, or with a `side` of 4, the reverse. */
export function addMapped(target: usize, source: usize, map: RankMap, side: usize, limbs: i32): void {
  if (limbs === 1) inline.always(addPairs(target, source, map, side, 8));
  else if (limbs === 2) inline.always(addPairs(target, source, map, side, 16));
  else if (limbs === 3) inline.always(addPairs(target, source, map, side, 24));
  else if (limbs === 4) inline.always(addPairs(target, source, map, side, 32));
  else inline.always(addPairs(target, source, map, side, 8 * limbs));
}

function addPairs(target: usize, source: usize, map: RankMap, side: usize, bytes: i32): void {
  let pair = changetype<usize>(map) + offsetof<RankMap>();
  for (const end = pair + 8 * map.pairs; pair < end; pair += 8) {
    const from = source + bytes * load<u32>(pair ^ side);
    const to = target + bytes * load<u32>(pair ^ side ^ 4);
    if (bytes <= 32) inline.always(addShort(to, from, bytes));
    else inline.always(add(to, from, bytes));
  }
}

/**
 * Copies `count` numbers with their carries made. Returns the sum of their top limbs, or with `isMost` a bound on the
 * largest. With a `wrap` of 0 the top limb keeps all its 64 bits. Otherwise the numbers are taken modulo
 * 2^(LIMB_BITS * limbs) - wrap.
 */
export function carry(target: usize, source: usize, count: i32, limbs: i32, wrap: u64, isMost: bool): u64 {
  if (wrap !== 0) return inline.always(carryEach(target, source, count, 8 * limbs, wrap, isMost));
  if (limbs === 1) return inline.always(carryEach(target, source, count, 8, 0, isMost));
  if (limbs === 2) return inline.always(carryEach(target, source, count, 16, 0, isMost));
  if (limbs === 3) return inline.always(carryEach(target, source, count, 24, 0, isMost));
  return inline.always(carryEach(target, source, count, 8 * limbs, 0, isMost));
}

function carryEach(target: usize, source: usize, count: i32, bytes: i32, wrap: u64, isMost: bool): u64 {
  let sum: u64 = 0;
  let most: u64 = 0;
  for (const end = source + count * bytes; source < end; source += bytes, target += bytes) {
    let limb = load<u64>(source);
    if (bytes > 8) limb = inline.always(carryOn(target, source, 0, limb));
    if (bytes > 16) limb = inline.always(carryOn(target, source, 8, limb));
    for (let at = 16; at + 8 < bytes; at += 8) limb = inline.always(carryOn(target, source, at, limb));
    store<u64>(target + bytes - 8, wrap === 0 ? limb : limb & LIMB_MASK);
    if (wrap !== 0) store<u64>(target, load<u64>(target) + wrap * (limb >> LIMB_BITS));
    sum += limb;
    most |= limb;
  }
  return isMost ? most : sum;
}

/** Writes the limb `at` this offset, and returns the next with the carry. */
function carryOn(target: usize, source: usize, at: i32, limb: u64): u64 {
  store<u64>(target + at, limb & LIMB_MASK);
  return load<u64>(source + at, 8) + (limb >> LIMB_BITS);
}

/** Copies `count` carried numbers of `limbs` limbs, and gives each `wider` limbs. */
export function widen(target: usize, source: usize, count: i32, limbs: i32, wider: i32): void {
  const bytes = 8 * limbs;
  for (const end = source + count * bytes; source < end; source += bytes, target += 8 * wider) {
    inline.always(copy(target, source, bytes - 8));
    const top = load<u64>(source + bytes - 8);
    store<u64>(target + bytes - 8, top & LIMB_MASK);
    store<u64>(target + bytes, top >> LIMB_BITS);
    for (let limb = limbs + 1; limb < wider; limb++) store<u64>(target + 8 * limb, 0);
  }
}

export function isZero(numbers: usize, bytes: i32): bool {
  for (let at = 0; at < bytes; at += 8) if (load<u64>(numbers + at) !== 0) return false;
  return true;
}
