// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) at one temperature, with weights that grow on the
// lanes that keep failing, as in the breakout method (Morris, 1993).
//
//   energy = weight of the failing lanes + price · excess + STIFFNESS · excess²,   excess = length − target
//
// The length may stray from the target, so that moving a letter far is two cheap local edits. The price follows the
// length, to keep it near the target.

import { length, penaltyWith, plan, replace, reweigh, usePlan } from "./lanes";

const TEMPERATURE: f32 = 0.5;
const STIFFNESS: f32 = 0.2;
const FIRST_PRICE: f32 = 2;
const PRICE_STEP: f32 = 0.01;
/** After each sweep, a failing lane gains this weight, and every lane keeps this share of its gains. */
const RAISE: f32 = 0.1;
const KEPT: f32 = 0.995;
const EDITS_PER_PLACE = 16;
/** One edit in this many rotates a few moves. The others put up to two moves in the place of up to two. */
const ROTATION_ODDS = 5;
const LONGEST_ROTATION = 5;

let randomState: u64 = 0;
let edit: usize = 0;
let mostMoves = 0;
let penalty: f32 = 0;
let price: f32 = 0;
/** Edits are made at a cursor that goes to and fro, since rows near the last edit are at hand. */
let cursor = 0;
let direction = 1;

/** Starts from `count` `moves`, which have room for `most`. `editRoom` is 16 bytes for the kernel's own use. */
export function beginSearch(moves: usize, count: i32, most: i32, editRoom: usize, seed: u32): void {
  usePlan(moves, count);
  randomState = seed;
  edit = editRoom;
  mostMoves = most;
  price = FIRST_PRICE;
  cursor = 0;
  penalty = reweigh(0, 0, 0);
}

export function isSolved(target: i32): bool {
  return penalty === 0 && length <= target;
}

/** Tries edits at so many places, or until the plan works within `target` moves. Counts the sweeps that end. */
export function sweep(places: i32, target: i32): i32 {
  let sweeps = 0;
  for (let place = 0; place < places && !isSolved(target); place++) {
    for (let i = 0; i < EDITS_PER_PLACE && !isSolved(target); i++) tryEdit(target);
    cursor = max(0, min(cursor + direction, length));
    if (cursor !== (direction > 0 ? length : 0)) continue;
    direction = -direction;
    price = max<f32>(0, price + (length >= target ? PRICE_STEP : -PRICE_STEP));
    penalty = reweigh(cursor, KEPT, RAISE);
    sweeps++;
  }
  return sweeps;
}

function tryEdit(target: i32): void {
  const isRotation = randomBelow(ROTATION_ODDS) === 0;
  const removed = isRotation ? 2 + randomBelow(LONGEST_ROTATION - 1) : randomBelow(3);
  const added = isRotation ? removed : randomBelow(3);
  const from = direction > 0 ? cursor : cursor - removed;
  if (from < 0 || from + removed > length || length + added - removed > mostMoves) return;
  const shift = isRotation ? 1 + randomBelow(added - 1) : 0;
  let isNew = added !== removed;
  for (let i = 0; i < added; i++) {
    const move = isRotation ? load<u8>(plan + from + ((i + shift) % added)) : <u8>randomBelow(4);
    store<u8>(edit + i, move);
    isNew = isNew || move !== load<u8>(plan + from + i);
  }
  if (!isNew) return;

  // The Metropolis test is drawn first, so that the replay can stop as soon as it has failed.
  const allowance = -TEMPERATURE * Mathf.log(<f32>(randomBelow(1 << 24) + 1) / <f32>(1 << 24));
  const limit =
    penalty + allowance + costOfExcess(length - target) - costOfExcess(length + added - removed - target);
  if (limit < 0) return;
  const after = penaltyWith(from, from + removed, edit, added, limit);
  if (after > limit) return;
  replace(from, from + removed, edit, added);
  penalty = after;
}

function costOfExcess(excess: i32): f32 {
  return <f32>excess * (price + STIFFNESS * <f32>excess);
}

/** Knuth's 64-bit linear congruential generator, of which only the high bits are used. */
function randomBelow(limit: i32): i32 {
  randomState = randomState * (((<u64>0x5851f42d) << 32) | 0x4c957f2d) + 1;
  return <i32>(((randomState >> 32) * <u64>limit) >> 32);
}
