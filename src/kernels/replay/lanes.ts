// Bit-sliced replay of a plan that keeps changing, on 256 lanes at a time. `local-search/bundles.ts` explains the
// layout.
//
//   moves made   0 ─────────► from    to ◄───────── length
//                forward rows   │ edit │   backward rows
//           (where runners are)            (where the rest of the plan fails)
//
// Rows on both sides are kept, so an edit is judged by replaying only its own moves.

const VECTOR: usize = 16;
const SLOT: usize = 2 * VECTOR;
const LANES: usize = 8 * SLOT;

/** An edge holds the places in a row of the two slots that it joins, in bytes. */
const FROM: usize = 0;
const TO: usize = 4;
const EDGE: usize = 8;

@unmanaged
class Bundle {
  /** A row for each move, of the runners that it leaves in place. */
  stays: usize = 0;
  /** For each edge, the lanes that have it. */
  masks: usize = 0;
  /** What it costs if a lane fails, as a float. */
  weights: usize = 0;
  forward: usize = 0;
  backward: usize = 0;
  /** The rows that are up to date: after so many moves, and with so many left. */
  movesMade: i32 = 0;
  movesLeft: i32 = 0;
}

let rowBytes: usize = 0;
let edges: usize = 0;
/** Five numbers: where each move's edges begin, and the end. */
let firstEdges: usize = 0;
let bundles: usize = 0;
let bundleCount = 0;
let scratch: usize = 0;
let steps = 0;
export let plan: usize = 0;
export let length = 0;

export function bundleBytes(): i32 {
  return <i32>offsetof<Bundle>();
}

/** `twoRows` and `bundleList` are memory for the kernel's own use. */
export function beginLanes(
  slots: i32,
  edgeList: usize,
  edgeBounds: usize,
  twoRows: usize,
  bundleList: usize,
): void {
  rowBytes = <usize>slots * SLOT;
  edges = edgeList;
  firstEdges = edgeBounds;
  scratch = twoRows;
  bundles = bundleList;
  bundleCount = steps = 0;
}

/** The first forward row holds the starts, and the first backward row the slots that are no goal. */
export function addBundle(stays: usize, masks: usize, weights: usize, forward: usize, backward: usize): void {
  const bundle = bundleAt(bundleCount++);
  bundle.stays = stays;
  bundle.masks = masks;
  bundle.weights = weights;
  bundle.forward = forward;
  bundle.backward = backward;
  bundle.movesMade = bundle.movesLeft = 0;
}

export function usePlan(moves: usize, count: i32): void {
  plan = moves;
  length = count;
  forgetRows(0, 0);
}

export function planLength(): i32 {
  return length;
}

/** How often a bundle has made a move or been weighed since the last call. */
export function takeSteps(): i32 {
  const taken = steps;
  steps = 0;
  return taken;
}

/** The weight of the lanes that fail with `count` other `moves` in place of `from..to`. It stops above `limit`. */
export function penaltyWith(from: i32, to: i32, moves: usize, count: i32, limit: f32): f32 {
  let penalty: f32 = 0;
  for (let index = 0; index < bundleCount && penalty <= limit; index++) {
    const bundle = bundleAt(index);
    let row = forwardRow(bundle, from);
    for (let i = 0; i < count; i++) {
      const target = scratch + <usize>(i & 1) * rowBytes;
      step(bundle, load<u8>(moves + i), row, target, FROM, TO);
      row = target;
    }
    penalty += weighLanesInBoth(row, backwardRow(bundle, length - to), bundle.weights, 0);
  }
  return penalty;
}

/** Makes such an edit. The plan must have room for it. */
export function replace(from: i32, to: i32, moves: usize, count: i32): void {
  const left = length - to;
  if (count !== to - from) memory.copy(plan + from + count, plan + to, left);
  for (let i = 0; i < count; i++) store<u8>(plan + from + i, load<u8>(moves + i));
  length = from + count + left;
  forgetRows(from, left);
}

/**
 * Keeps the share `kept` of what each weight has above 1, adds `raise` for the lanes that fail, and returns their
 * weight. It is cheapest if `at` is near the last edit.
 */
export function reweigh(at: i32, kept: f32, raise: f32): f32 {
  let penalty: f32 = 0;
  for (let index = 0; index < bundleCount; index++) {
    const bundle = bundleAt(index);
    const weights = bundle.weights;
    for (let four = weights; four < weights + 4 * LANES; four += VECTOR) {
      const faded = f32x4.add(f32x4.mul(v128.load(four), f32x4.splat(kept)), f32x4.splat(1 - kept));
      v128.store(four, faded);
    }
    penalty += weighLanesInBoth(forwardRow(bundle, at), backwardRow(bundle, length - at), weights, raise);
  }
  return penalty;
}

function bundleAt(index: i32): Bundle {
  return changetype<Bundle>(bundles + <usize>index * offsetof<Bundle>());
}

function forgetRows(movesMade: i32, movesLeft: i32): void {
  for (let index = 0; index < bundleCount; index++) {
    const bundle = bundleAt(index);
    bundle.movesMade = min(bundle.movesMade, movesMade);
    bundle.movesLeft = min(bundle.movesLeft, movesLeft);
  }
}

function forwardRow(bundle: Bundle, movesMade: i32): usize {
  for (; bundle.movesMade < movesMade; bundle.movesMade++) {
    const row = bundle.forward + <usize>bundle.movesMade * rowBytes;
    step(bundle, load<u8>(plan + bundle.movesMade), row, row + rowBytes, FROM, TO);
  }
  return bundle.forward + <usize>movesMade * rowBytes;
}

function backwardRow(bundle: Bundle, movesLeft: i32): usize {
  for (; bundle.movesLeft < movesLeft; bundle.movesLeft++) {
    const row = bundle.backward + <usize>bundle.movesLeft * rowBytes;
    step(bundle, load<u8>(plan + length - 1 - bundle.movesLeft), row, row + rowBytes, TO, FROM);
  }
  return bundle.backward + <usize>movesLeft * rowBytes;
}

/** Writes the image of a row under a move, or its preimage where the edges are turned round. */
function step(bundle: Bundle, move: u32, source: usize, target: usize, tail: usize, head: usize): void {
  const bytes = rowBytes;
  const stays = bundle.stays + move * <u32>bytes;
  for (let at: usize = 0; at < bytes; at += SLOT) {
    v128.store(target + at, v128.and(v128.load(source + at), v128.load(stays + at)));
    v128.store(target + at, v128.and(v128.load(source + at, VECTOR), v128.load(stays + at, VECTOR)), VECTOR);
  }
  const first = <usize>load<u32>(firstEdges + 4 * move);
  const end = edges + EDGE * load<u32>(firstEdges + 4 * move, 4);
  for (let edge = edges + EDGE * first, mask = bundle.masks + SLOT * first; edge < end; edge += EDGE) {
    const from = source + load<u32>(edge + tail);
    const to = target + load<u32>(edge + head);
    v128.store(to, v128.or(v128.load(to), v128.and(v128.load(from), v128.load(mask))));
    v128.store(
      to,
      v128.or(v128.load(to, VECTOR), v128.and(v128.load(from, VECTOR), v128.load(mask, VECTOR))),
      VECTOR,
    );
    mask += SLOT;
  }
  steps++;
}

/** The weight of the lanes that have a slot in both rows, after adding `raise` to each. */
function weighLanesInBoth(row: usize, other: usize, weights: usize, raise: f32): f32 {
  const bytes = rowBytes;
  let low = i64x2.splat(0);
  let high = low;
  for (let at: usize = 0; at < bytes; at += SLOT) {
    low = v128.or(low, v128.and(v128.load(row + at), v128.load(other + at)));
    high = v128.or(high, v128.and(v128.load(row + at, VECTOR), v128.load(other + at, VECTOR)));
  }
  steps++;
  if (!v128.any_true(v128.or(low, high))) return 0;
  return (
    inline.always(weigh(i64x2.extract_lane(low, 0), weights, raise)) +
    inline.always(weigh(i64x2.extract_lane(low, 1), weights + LANES, raise)) +
    inline.always(weigh(i64x2.extract_lane(high, 0), weights + 2 * LANES, raise)) +
    inline.always(weigh(i64x2.extract_lane(high, 1), weights + 3 * LANES, raise))
  );
}

function weigh(lanes: u64, weights: usize, raise: f32): f32 {
  let sum: f32 = 0;
  for (let left = lanes; left !== 0; left &= left - 1) {
    const at = weights + 4 * <usize>ctz(left);
    const weight = load<f32>(at) + raise;
    store<f32>(at, weight);
    sum += weight;
  }
  return sum;
}
