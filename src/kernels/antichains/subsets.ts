// Subset tests. A whole batch goes down the tries together, and breadth first: a step then has no branch to
// mispredict, and does not wait for the step before.
import { allowSmallerOnly, BATCH, COLUMN, loadColumns } from "./batch";
import { BLOCK } from "./rows";
import { FAN_OUT, NODE } from "./trie";

/** What matches a set: 0 for any subset, or else only a smaller subset, or a set that shares no state with it. */
const SMALLER: i32 = 1;
const DISJOINT: i32 = 2;

/** A visit is the address of a node or a row, and then that of a column: the sets that have come so far. */
const VISIT: i32 = 8;
/** Further tries are entered while fewer visits than this are waiting. */
const LEAST_VISITS: i32 = 16;
const BATCHES_PER_CHUNK: i32 = 2;

/** It lies in a worker's queue block, before two lists of visits, their two lists of columns, and the arrivals. */
@unmanaged
class Search {
  rowBytes: i32;
  rows: usize;
  isFlipped: i32;
  columns: usize;
  /** A column: the sets that have no match so far. */
  unmatched: usize;
  /** Visits to rows. */
  arrivals: usize;

  /** Makes the visits from `begin` to `end`, and writes those that follow from `next` on. Returns their end. */
  step(begin: usize, end: usize, next: usize, reached: usize): usize {
    const columns = this.columns;
    const unmatched = this.unmatched;
    let arrival = this.arrivals;
    for (let visit = begin; visit < end; visit += VISIT) {
      const node = load<usize>(visit);
      const from = load<usize>(visit, 4);
      const a = columns + i32(load<u16>(node, 4)) * COLUMN;
      const b = columns + i32(load<u16>(node, 6)) * COLUMN;
      const c = columns + i32(load<u16>(node, 8)) * COLUMN;
      const d = columns + i32(load<u16>(node, 10)) * COLUMN;
      const e = columns + i32(load<u16>(node, 12)) * COLUMN;
      const f = columns + i32(load<u16>(node, 14)) * COLUMN;
      // Each quarter is stored at once, or V8 makes all 32 loads first and spills them.
      const first = inline.always(meet(0, from, unmatched, a, b, c, d, e, f));
      v128.store(reached, first);
      const second = inline.always(meet(16, from, unmatched, a, b, c, d, e, f));
      v128.store(reached, second, 16);
      const third = inline.always(meet(32, from, unmatched, a, b, c, d, e, f));
      v128.store(reached, third, 32);
      const fourth = inline.always(meet(48, from, unmatched, a, b, c, d, e, f));
      v128.store(reached, fourth, 48);
      const isAnyLeft = -i32(v128.any_true(v128.or(v128.or(first, second), v128.or(third, fourth))));
      const below = load<i32>(node);
      const fanOut = below & FAN_OUT;
      const onward = u64(u32(below - fanOut)) | (u64(reached) << 32);
      store<u64>(next, onward);
      store<u64>(next, onward + NODE, VISIT);
      store<u64>(arrival, onward);
      next += (fanOut * VISIT) & isAnyLeft;
      arrival += (i32(fanOut === 0) * VISIT) & isAnyLeft;
      reached += COLUMN & isAnyLeft;
    }
    for (let at = this.arrivals; at < arrival; at += VISIT)
      this.checkRow(load<usize>(at), load<usize>(at, 4));
    return next;
  }

  /** Matches those of the `candidates` that hold all of the set at `leaf`. */
  checkRow(leaf: usize, candidates: usize): void {
    const rowBytes = this.rowBytes;
    const flip = i32x4.splat(-this.isFlipped);
    for (let word = 0; word < COLUMN; word += 8) {
      const unmatched = this.unmatched + word;
      for (let rest = load<u64>(candidates + word) & load<u64>(unmatched); rest !== 0; rest &= rest - 1) {
        const row = this.rows + (8 * word + i32(ctz<u64>(rest))) * rowBytes;
        let lacking = i64x2.splat(0);
        for (let at = 0; at < rowBytes; at += BLOCK) {
          lacking = v128.or(lacking, v128.andnot(v128.load(leaf + at), v128.xor(v128.load(row + at), flip)));
        }
        store<u64>(unmatched, load<u64>(unmatched) ^ select<u64>(0, rest & -rest, v128.any_true(lacking)));
      }
    }
  }
}

/** The sets that are in all of eight columns, for the quarter of a batch at byte `at`. */
function meet(at: i32, a: usize, b: usize, c: usize, d: usize, e: usize, f: usize, g: usize, h: usize): v128 {
  return v128.and(
    v128.and(v128.and(v128.load(a + at), v128.load(b + at)), v128.and(v128.load(c + at), v128.load(d + at))),
    v128.and(v128.and(v128.load(e + at), v128.load(f + at)), v128.and(v128.load(g + at), v128.load(h + at))),
  );
}

/**
 * Sets a bit in `marks` for each set of one batch that has no match in the tries, and returns the nodes visited.
 * It looks in `reach` tries at most. For smaller subsets, which sort first, those end with the batch's own.
 * Each worker has `queueBytes` at `queues`: three columns for each visit that can be waiting.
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
  queues: usize,
  queueBytes: i32,
  marks: usize,
  batchesBefore: i32,
  reach: i32,
): i32 {
  const search = changetype<Search>(queues + worker * queueBytes);
  const count = min(BATCH, total - index * BATCH);
  const unmatched = scratch + worker * scratchBytes;
  search.rowBytes = rowBytes;
  search.rows = sets + index * BATCH * rowBytes;
  search.isFlipped = i32(match === DISJOINT);
  search.unmatched = unmatched;
  search.columns = unmatched + COLUMN;
  loadColumns(search.columns, search.rows, count, rowBytes, search.isFlipped);
  memory.fill(search.columns + 8 * rowBytes * COLUMN, 0xff, COLUMN);
  if (match === SMALLER) allowSmallerOnly(search.columns, search.rows, count, rowBytes);
  for (let first = 0; first < BATCH; first += 8) {
    const present: i32 = (1 << max(0, min(8, count - first))) - 1;
    store<u8>(unmatched + (first >> 3), present);
  }

  const capacity = queueBytes / (3 * COLUMN);
  let reached = changetype<usize>(search) + COLUMN;
  let visits = reached + 2 * capacity * COLUMN;
  const otherReached = reached ^ (reached + capacity * COLUMN);
  const otherVisits = visits ^ (visits + capacity * VISIT);
  search.arrivals = visits + 2 * capacity * VISIT;
  let trie = match === SMALLER ? (batchesBefore + index) / BATCHES_PER_CHUNK + 1 : trieCount;
  const lastTrie = max(0, trie - reach);
  let visited = 0;
  for (let end = visits; end > visits || trie > lastTrie; ) {
    for (; trie > lastTrie && end < visits + LEAST_VISITS * VISIT; end += VISIT) {
      store<usize>(end, tries + --trie * trieBytes);
      store<usize>(end, unmatched, 4);
    }
    visited += i32(end - visits) / VISIT;
    end = search.step(visits, end, visits ^ otherVisits, reached);
    visits ^= otherVisits;
    reached ^= otherReached;
  }
  memory.copy(marks + (batchesBefore + index) * COLUMN, unmatched, COLUMN);
  return visited;
}
