/**
 * A set of states is a row of 128-bit blocks, and a list of sets is rows end to end. A row reads as one
 * little-endian number whose highest bits are the heaviest states, so sorted rows are sorted by those first.
 */
export const BLOCK: i32 = 16;

export function copyRow(target: usize, source: usize, rowBytes: i32): void {
  for (let at = 0; at < rowBytes; at += BLOCK) v128.store(target + at, v128.load(source + at));
}

export function swapRows(first: usize, second: usize, rowBytes: i32): void {
  for (let at = 0; at < rowBytes; at += BLOCK) {
    const block = v128.load(first + at);
    v128.store(first + at, v128.load(second + at));
    v128.store(second + at, block);
  }
}

export function sizeOf(row: usize, rowBytes: i32): i32 {
  let size: u64 = 0;
  for (let at = 0; at < rowBytes; at += 8) size += popcnt<u64>(load<u64>(row + at));
  return i32(size);
}

/** The highest state that only one of the rows holds, or -1 if they are equal. */
export function highestDifference(first: usize, second: usize, rowBytes: i32): i32 {
  for (let at = rowBytes - 8; at >= 0; at -= 8) {
    const difference = load<u64>(first + at) ^ load<u64>(second + at);
    if (difference !== 0) return 8 * at + 63 - i32(clz<u64>(difference));
  }
  return -1;
}
