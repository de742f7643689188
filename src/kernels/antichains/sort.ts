// Multikey quicksort (Bentley and Sedgewick, 1997) of rows in place, a 64-bit word at a time.
import { copyRow, highestDifference, swapRows } from "./rows";

const SHORT_RUN: i32 = 8;

/** The rows from address `low` up to `high`, which agree above the word at byte `word`. */
@unmanaged
class Range {
  low: usize;
  high: usize;
  word: i32;
}

function rangeAt(ranges: usize, index: i32): Range {
  return changetype<Range>(ranges + index * i32(offsetof<Range>()));
}

/** Moves the rows whose word is below `bound` to the front, without a branch. Returns their end. */
function partition(low: usize, high: usize, word: i32, bound: u64, rowBytes: i32): usize {
  let end = low;
  for (let row = low; row < high; row += rowBytes) {
    const isBelow = load<u64>(row + word) < bound;
    inline.always(swapRows(row, end, rowBytes));
    end += rowBytes & -i32(isBelow);
  }
  return end;
}

/** Splits a range in two, and leaves the upper part in it. A pivot that is the least word splits off its equals. */
function split(range: Range, lower: Range, rowBytes: i32): void {
  const low = range.low;
  const high = range.high;
  const word = range.word;
  const quarter = (i32((high - low) / usize(rowBytes)) >> 2) * rowBytes;
  const first = load<u64>(low + quarter + word);
  const second = load<u64>(low + 2 * quarter + word);
  const pivot = max(min(first, second), min(max(first, second), load<u64>(low + 3 * quarter + word)));
  let middle = partition(low, high, word, pivot, rowBytes);
  lower.word = word;
  if (middle === low) {
    middle = pivot === u64.MAX_VALUE ? high : partition(low, high, word, pivot + 1, rowBytes);
    lower.word = word - 8;
  }
  lower.low = low;
  lower.high = range.low = middle;
}

function isBelow(first: usize, second: usize, word: i32): bool {
  let at = word;
  while (at > 0 && load<u64>(first + at) === load<u64>(second + at)) at -= 8;
  return load<u64>(first + at) < load<u64>(second + at);
}

function insertionSort(low: usize, high: usize, word: i32, rowBytes: i32): void {
  for (let next = low + rowBytes; next < high; next += rowBytes) {
    for (let row = next; row > low && inline.always(isBelow(row, row - rowBytes, word)); row -= rowBytes) {
      inline.always(swapRows(row, row - rowBytes, rowBytes));
    }
  }
}

/** Splits range `index` of `count`, and adds its lower part as range `count + index`. */
export function splitRange(index: i32, _worker: i32, rowBytes: i32, ranges: usize, count: i32): void {
  const range = rangeAt(ranges, index);
  const lower = rangeAt(ranges, count + index);
  lower.low = lower.high = 0;
  if (range.word >= 0 && range.high > range.low) split(range, lower, rowBytes);
}

/** The stack of ranges lies in the scratch block. The smaller part goes first, which keeps it shallow. */
export function sortRange(
  index: i32,
  worker: i32,
  scratch: usize,
  scratchBytes: i32,
  rowBytes: i32,
  ranges: usize,
): void {
  const stack = scratch + worker * scratchBytes;
  copyRange(rangeAt(stack, 0), rangeAt(ranges, index));
  for (let top = 0; top >= 0; ) {
    const range = rangeAt(stack, top);
    if (range.word >= 0 && range.high - range.low > usize(SHORT_RUN * rowBytes)) {
      const lower = rangeAt(stack, ++top);
      split(range, lower, rowBytes);
      if (lower.high - lower.low <= range.high - range.low) continue;
      const spare = rangeAt(stack, top + 1);
      copyRange(spare, lower);
      copyRange(lower, range);
      copyRange(range, spare);
    } else {
      if (range.word >= 0) insertionSort(range.low, range.high, range.word, rowBytes);
      top--;
    }
  }
}

function copyRange(target: Range, source: Range): void {
  target.low = source.low;
  target.high = source.high;
  target.word = source.word;
}

/** Closes up sorted sets, at least one, without their repeats. Returns how many are left. */
export function dropRepeats(rowBytes: i32, sets: usize, count: i32): i32 {
  let last = sets;
  for (let row = sets + rowBytes; row < sets + count * rowBytes; row += rowBytes) {
    if (inline.always(highestDifference(row, last, rowBytes)) < 0) continue;
    last += rowBytes;
    inline.always(copyRow(last, row, rowBytes));
  }
  return i32((last - sets) / rowBytes) + 1;
}
