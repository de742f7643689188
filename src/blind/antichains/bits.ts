/**
 * A set of cells is a row of 32-bit words, and a list of sets is those rows end to end. Cell 0 is the
 * highest bit of the first word, so sorting the rows sorts by the hardest cells first.
 *
 *     word 0          word 1
 *     0 1 2 … 31      32 33 … 63
 */
export function wordsFor(cells: number): number {
  return Math.max(1, (cells + 31) >> 5);
}

export function cellBit(cell: number): number {
  return 1 << (31 - (cell & 31));
}

export function setOf(cells: Iterable<number>, words: number): Int32Array {
  const set = new Int32Array(words);
  for (const cell of cells) set[cell >> 5] |= cellBit(cell);
  return set;
}

export function bitCount(word: number): number {
  const twos = word - ((word >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function sizeOf(sets: Int32Array, at: number, words: number): number {
  let size = 0;
  for (let word = 0; word < words; word++) size += bitCount(sets[at + word]);
  return size;
}

/** In sorted distinct sets `low..high`, the first that has the first cell on which they differ. */
export function splitPoint(sets: Int32Array, words: number, low: number, high: number): number {
  let without = low;
  let holder = high - 1;
  if (holder - without === 1) return holder;
  let word = 0;
  while (sets[without * words + word] === sets[holder * words + word]) word++;
  const bit = cellBit(Math.clz32(sets[without * words + word] ^ sets[holder * words + word]));
  while (holder - without > 1) {
    const middle = (without + holder) >> 1;
    if (sets[middle * words + word] & bit) holder = middle;
    else without = middle;
  }
  return holder;
}
