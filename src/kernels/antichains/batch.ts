import { Items } from "../shared/memory";
import { BLOCK, copyRow, sizeOf } from "./rows";

/**
 * A batch is 512 sets turned on their side, so that four vector operations serve them all. With n bits in a row:
 *
 *     column c           the sets that hold state c
 *     column n           all of them
 *     column n + 1 + s   the sets that may hold a set of s states
 */
export const BATCH: i32 = 512;
export const COLUMN: i32 = 64;
const TILE: i32 = 128;

/** Where the bits of `lower` under `mask` differ from those `span` places higher in `upper`. */
function corner(upper: v128, lower: v128, span: i32, mask: v128): v128 {
  return v128.and(v128.xor(i64x2.shr_u(upper, span), lower), mask);
}

/** Two rounds of a transposition in place, for corners of `2 * span` and of `span` bits. */
function swapCorners(tile: usize, stride: i32, span: i32, outer: v128, inner: v128): void {
  const gap = span * stride;
  for (let row = 0; row < TILE; row = (row + 3 * span + 1) & ~(3 * span)) {
    const at = tile + row * stride;
    let a = v128.load(at);
    let b = v128.load(at + gap);
    let c = v128.load(at + 2 * gap);
    let d = v128.load(at + 3 * gap);
    const ac = inline.always(corner(a, c, 2 * span, outer));
    const bd = inline.always(corner(b, d, 2 * span, outer));
    a = v128.xor(a, i64x2.shl(ac, 2 * span));
    b = v128.xor(b, i64x2.shl(bd, 2 * span));
    c = v128.xor(c, ac);
    d = v128.xor(d, bd);
    const ab = inline.always(corner(a, b, span, inner));
    const cd = inline.always(corner(c, d, span, inner));
    v128.store(at, v128.xor(a, i64x2.shl(ab, span)));
    v128.store(at + gap, v128.xor(b, ab));
    v128.store(at + 2 * gap, v128.xor(c, i64x2.shl(cd, span)));
    v128.store(at + 3 * gap, v128.xor(d, cd));
  }
}

/** Transposes 128 × 128 bits, by swapping ever smaller corners. `flip` is XORed into every bit. */
function transpose(target: usize, targetStride: i32, source: usize, sourceStride: i32, flip: v128): void {
  for (let row = 0; row < 64; row++) {
    const upper = v128.xor(v128.load(source + row * sourceStride), flip);
    const lower = v128.xor(v128.load(source + (row + 64) * sourceStride), flip);
    v128.store(target + row * targetStride, v128.shuffle<u64>(upper, lower, 0, 2));
    v128.store(target + (row + 64) * targetStride, v128.shuffle<u64>(upper, lower, 1, 3));
  }
  inline.always(swapCorners(target, targetStride, 16, i64x2.splat(0xffffffff), i32x4.splat(0xffff)));
  inline.always(swapCorners(target, targetStride, 4, i16x8.splat(0xff), i8x16.splat(0x0f)));
  inline.always(swapCorners(target, targetStride, 1, i8x16.splat(0x33), i8x16.splat(0x55)));
}

/** Reads whole tiles, so up to 127 rows past `count`. */
export function loadColumns(columns: usize, rows: usize, count: i32, rowBytes: i32, isFlipped: i32): void {
  const flip = i32x4.splat(-isFlipped);
  for (let first = 0; first < count; first += TILE) {
    for (let at = 0; at < rowBytes; at += BLOCK) {
      transpose(
        columns + 8 * at * COLUMN + (first >> 3),
        COLUMN,
        rows + first * rowBytes + at,
        rowBytes,
        flip,
      );
    }
  }
}

/** Writes whole tiles, so up to 127 rows past `count`. */
function storeColumns(rows: usize, columns: usize, count: i32, rowBytes: i32): void {
  for (let first = 0; first < count; first += TILE) {
    for (let at = 0; at < rowBytes; at += BLOCK) {
      const tile = columns + 8 * at * COLUMN + (first >> 3);
      transpose(rows + first * rowBytes + at, rowBytes, tile, COLUMN, i64x2.splat(0));
    }
  }
}

function addColumn(target: usize, source: usize): void {
  v128.store(target, v128.or(v128.load(target), v128.load(source)));
  v128.store(target, v128.or(v128.load(target, 16), v128.load(source, 16)), 16);
  v128.store(target, v128.or(v128.load(target, 32), v128.load(source, 32)), 32);
  v128.store(target, v128.or(v128.load(target, 48), v128.load(source, 48)), 48);
}

/** Lets each set hold only sets with fewer states, and so never itself. */
export function allowSmallerOnly(columns: usize, rows: usize, count: i32, rowBytes: i32): void {
  const bits = 8 * rowBytes;
  const sizes = columns + (bits + 1) * COLUMN;
  memory.fill(sizes, 0, (bits + 1) * COLUMN);
  for (let set = 0; set < count; set++) {
    const size = sizeOf(rows + set * rowBytes, rowBytes);
    const at = sizes + (size - 1) * COLUMN + (set >> 3);
    if (size > 0) store<u8>(at, i32(load<u8>(at)) | (1 << (set & 7)));
  }
  for (let at = sizes + bits * COLUMN; at > sizes; at -= COLUMN) inline.always(addColumn(at - COLUMN, at));
}

/**
 * Writes the images of one batch of `sets` under each of four moves. `arrows` holds, for each move, a count and
 * then that many pairs of 16-bit states: from, to. `fromBits` and `toBits` give each state's bit before and after.
 */
export function moveBatch(
  index: i32,
  worker: i32,
  scratch: usize,
  scratchBytes: i32,
  rowBytes: i32,
  sets: usize,
  total: i32,
  arrows: usize,
  fromBits: Items<u16>,
  toBits: Items<u16>,
  images: usize,
): void {
  const parents = scratch + worker * scratchBytes;
  const children = parents + 8 * rowBytes * COLUMN;
  const count = min(BATCH, total - index * BATCH);
  loadColumns(parents, sets + index * BATCH * rowBytes, count, rowBytes, 0);
  let at = arrows;
  for (let move = 0; move < 4; move++, at += 4) {
    memory.fill(children, 0, 8 * rowBytes * COLUMN);
    for (let left = load<i32>(at); left > 0; left--) {
      at += 4;
      const from = i32(fromBits[load<u16>(at)]);
      const to = i32(toBits[load<u16>(at, 2)]);
      inline.always(addColumn(children + to * COLUMN, parents + from * COLUMN));
    }
    storeColumns(images + (4 * index * BATCH + move * count) * rowBytes, children, count, rowBytes);
  }
}

/** Closes up the sets whose bit in `marks`, XORed with `flip`, is 1. Returns how many they are. */
export function keepMarked(rowBytes: i32, sets: usize, count: i32, marks: usize, flip: i32): i32 {
  let kept = 0;
  for (let first = 0; first < count; first += 32) {
    let rest = load<i32>(marks + (first >> 3)) ^ -flip;
    if (count - first < 32) rest &= (1 << (count - first)) - 1;
    for (; rest !== 0; rest &= rest - 1, kept++) {
      inline.always(copyRow(sets + kept * rowBytes, sets + (first + ctz<i32>(rest)) * rowBytes, rowBytes));
    }
  }
  return kept;
}
