import { BLOCK, copyRow, sizeOf } from "./rows";

/**
 * A batch is 512 sets turned on their side, so that four vector operations serve them all. With n bits in a row:
 *
 *     column c       the sets that hold state c
 *     column n + s   the sets that may hold a set of s states
 */
export const BATCH: i32 = 512;
export const COLUMN: i32 = 64;
const TILE: i32 = 128;

/** Transposes 128 × 128 bits, by swapping ever smaller corners. `flip` is XORed into every bit. */
function transpose(target: usize, targetStride: i32, source: usize, sourceStride: i32, flip: v128): void {
  for (let row = 0; row < 64; row++) {
    const upper = v128.xor(v128.load(source + row * sourceStride), flip);
    const lower = v128.xor(v128.load(source + (row + 64) * sourceStride), flip);
    v128.store(target + row * targetStride, v128.shuffle<u64>(upper, lower, 0, 2));
    v128.store(target + (row + 64) * targetStride, v128.shuffle<u64>(upper, lower, 1, 3));
  }
  let mask = i64x2.splat(0xffffffff);
  for (let span = 32; span !== 0; span >>= 1, mask = v128.xor(mask, i64x2.shl(mask, span))) {
    const gap = span * targetStride;
    for (let row = 0; row < TILE; row = (row + span + 1) & ~span) {
      const at = target + row * targetStride;
      const upper = v128.load(at);
      const lower = v128.load(at + gap);
      const swap = v128.and(v128.xor(i64x2.shr_u(upper, span), lower), mask);
      v128.store(at, v128.xor(upper, i64x2.shl(swap, span)));
      v128.store(at + gap, v128.xor(lower, swap));
    }
  }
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
  const sizes = columns + bits * COLUMN;
  memory.fill(sizes, 0, (bits + 1) * COLUMN);
  for (let set = 0; set < count; set++) {
    const size = sizeOf(rows + set * rowBytes, rowBytes);
    const at = sizes + (size - 1) * COLUMN + (set >> 3);
    if (size > 0) store<u8>(at, i32(load<u8>(at)) | (1 << (set & 7)));
  }
  for (let at = sizes + bits * COLUMN; at > sizes; at -= COLUMN) inline.always(addColumn(at - COLUMN, at));
}

export function allowAnySize(columns: usize, rowBytes: i32): void {
  memory.fill(columns + 8 * rowBytes * COLUMN, 0xff, (8 * rowBytes + 1) * COLUMN);
}

/**
 * Writes the images of one batch of `sets` under each of four moves. `arrows` holds, for each move, a count and
 * then that many pairs of 16-bit states: from, to.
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
      inline.always(
        addColumn(children + i32(load<u16>(at, 2)) * COLUMN, parents + i32(load<u16>(at)) * COLUMN),
      );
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
