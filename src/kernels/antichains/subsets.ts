import { allowAnySize, allowSmallerOnly, BATCH, COLUMN, loadColumns } from "./batch";
import { BLOCK } from "./rows";
import { BYTES, GROUP, HEADER, SIZE } from "./trie";

/** What matches a set: 0 for any subset, or else only a smaller subset, or a set that shares no state with it. */
const SMALLER: i32 = 1;
const DISJOINT: i32 = 2;

/** A branch that waits its turn: the sets that reached it, and then its address. */
const WAITING: i32 = COLUMN + BLOCK;

/** Clears in `unmatched` those of 128 `candidates` whose rows, XORed with `flip`, hold the set at `leaf`. */
function checkRows(
  candidates: v128,
  unmatched: usize,
  rows: usize,
  leaf: usize,
  rowBytes: i32,
  flip: v128,
): void {
  for (let half = 0; half < 2; half++) {
    let rest = half === 0 ? i64x2.extract_lane(candidates, 0) : i64x2.extract_lane(candidates, 1);
    let matched: i64 = 0;
    for (; rest !== 0; rest &= rest - 1) {
      const row = rows + (64 * half + i32(ctz<i64>(rest))) * rowBytes;
      let lacking = i64x2.splat(0);
      for (let at = 0; at < rowBytes; at += BLOCK) {
        lacking = v128.or(lacking, v128.andnot(v128.load(leaf + at), v128.xor(v128.load(row + at), flip)));
      }
      matched |= select<i64>(0, rest & -rest, v128.any_true(lacking));
    }
    store<i64>(unmatched + 8 * half, load<i64>(unmatched + 8 * half) & ~matched);
  }
}

function meet(first: usize, second: usize, third: usize, fourth: usize): v128 {
  return v128.and(
    v128.and(v128.load(first), v128.load(second)),
    v128.and(v128.load(third), v128.load(fourth)),
  );
}

/** Takes a whole batch down a trie, and clears in `unmatched` each set that holds a set of it. Returns the tests made. */
function matchSupersets(
  trie: usize,
  columns: usize,
  rows: usize,
  rowBytes: i32,
  flip: v128,
  unmatched: usize,
  stack: usize,
): i32 {
  let match0 = v128.load(unmatched);
  let match1 = v128.load(unmatched, 16);
  let match2 = v128.load(unmatched, 32);
  let match3 = v128.load(unmatched, 48);
  let top = stack;
  let tests = 0;
  for (let branch = load<usize>(trie); ; ) {
    const end = branch + i32(load<u16>(branch, BYTES));
    const size = columns + i32(load<u16>(branch, SIZE)) * COLUMN;
    match0 = v128.and(match0, v128.load(size));
    match1 = v128.and(match1, v128.load(size, 16));
    match2 = v128.and(match2, v128.load(size, 32));
    match3 = v128.and(match3, v128.load(size, 48));
    let isAnyLeft: bool = true;
    for (let at = branch + HEADER; at < end && isAnyLeft; at += GROUP, tests++) {
      const a = columns + i32(load<u16>(at)) * COLUMN;
      const b = columns + i32(load<u16>(at, 2)) * COLUMN;
      const c = columns + i32(load<u16>(at, 4)) * COLUMN;
      const d = columns + i32(load<u16>(at, 6)) * COLUMN;
      match0 = v128.and(match0, inline.always(meet(a, b, c, d)));
      match1 = v128.and(match1, inline.always(meet(a + 16, b + 16, c + 16, d + 16)));
      match2 = v128.and(match2, inline.always(meet(a + 32, b + 32, c + 32, d + 32)));
      match3 = v128.and(match3, inline.always(meet(a + 48, b + 48, c + 48, d + 48)));
      isAnyLeft = v128.any_true(v128.or(v128.or(match0, match1), v128.or(match2, match3)));
    }
    if (isAnyLeft) {
      const below = load<usize>(branch);
      if ((below & 1) === 0) {
        v128.store(top, match0);
        v128.store(top, match1, 16);
        v128.store(top, match2, 32);
        v128.store(top, match3, 48);
        store<usize>(top, below + i32(load<u16>(below, BYTES)), COLUMN);
        top += WAITING;
        branch = below;
        continue;
      }
      const lane = 128 * rowBytes;
      if (v128.any_true(match0)) checkRows(match0, unmatched, rows, below - 1, rowBytes, flip);
      if (v128.any_true(match1)) checkRows(match1, unmatched + 16, rows + lane, below - 1, rowBytes, flip);
      if (v128.any_true(match2))
        checkRows(match2, unmatched + 32, rows + 2 * lane, below - 1, rowBytes, flip);
      if (v128.any_true(match3))
        checkRows(match3, unmatched + 48, rows + 3 * lane, below - 1, rowBytes, flip);
      tests += 4;
    }
    if (top === stack) break;
    top -= WAITING;
    branch = load<usize>(top, COLUMN);
    match0 = v128.and(v128.load(top), v128.load(unmatched));
    match1 = v128.and(v128.load(top, 16), v128.load(unmatched, 16));
    match2 = v128.and(v128.load(top, 32), v128.load(unmatched, 32));
    match3 = v128.and(v128.load(top, 48), v128.load(unmatched, 48));
  }
  return tests;
}

/**
 * Sets a bit in `marks` for each set of one batch that has no match in the tries.
 * Returns the tests made.
 */
export function markUnmatched(
  index: i32,
  worker: i32,
  scratch: usize,
  scratchBytes: i32,
  rowBytes: i32,
  sets: usize,
  total: i32,
  tries: usize,
  trieCount: i32,
  trieBytes: i32,
  match: i32,
  marks: usize,
): i32 {
  const columns = scratch + worker * scratchBytes;
  const unmatched = columns + (16 * rowBytes + 1) * COLUMN;
  const rows = sets + index * BATCH * rowBytes;
  const count = min(BATCH, total - index * BATCH);
  const isDisjoint = i32(match === DISJOINT);
  const flip = i32x4.splat(-isDisjoint);
  loadColumns(columns, rows, count, rowBytes, isDisjoint);
  if (match === SMALLER) allowSmallerOnly(columns, rows, count, rowBytes);
  else allowAnySize(columns, rowBytes);
  for (let first = 0; first < BATCH; first += 8) {
    const present: i32 = (1 << max(0, min(8, count - first))) - 1;
    store<u8>(unmatched + (first >> 3), present);
  }
  let tests = 0;
  for (let trie = tries; trie < tries + trieCount * trieBytes; trie += trieBytes) {
    tests += matchSupersets(trie, columns, rows, rowBytes, flip, unmatched, unmatched + COLUMN);
  }
  memory.copy(marks + index * COLUMN, unmatched, COLUMN);
  return tests;
}
