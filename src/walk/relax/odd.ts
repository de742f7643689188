import type { Budget } from "../../run/run.js";

/** A row of a system modulo 2. */
export interface ParityRow {
  /** The terms that are odd in it. */
  readonly terms: readonly number[];
  /** Its constant. */
  readonly odd: number;
}

/** A choice of rows whose constants add up to an odd number. `weight` is the size of the terms left over. */
export interface OddSum {
  readonly rows: readonly number[];
  readonly weight: number;
}

/** A row is offered again only once its weight has fallen by this much. */
const MIN_PROGRESS = 0.1;
const POLL_MASK = 63;

/**
 * Looks for odd sums that weigh less than `maxWeight`, by eliminating the terms in turn. `sizes` must descend.
 * The first `plainRows` rows are never mixed with later ones, so their own sums are found as well.
 * Each row of the matrix is two sets of bits: its terms, and then the given rows that it is the sum of.
 */
export function findOddSums(
  rows: readonly ParityRow[],
  plainRows: number,
  sizes: Float64Array,
  maxWeight: number,
  budget: Budget,
): OddSum[] {
  const termWords = (sizes.length + 31) >> 5;
  const words = termWords + ((rows.length + 31) >> 5);
  const matrix = new Int32Array(rows.length * words);
  const odd = Uint8Array.from(rows, (row) => row.odd);
  const parts = new Int32Array(rows.length).fill(1);
  const bars = new Float64Array(rows.length).fill(maxWeight);
  const found: OddSum[] = [];
  const consider = (row: number): void => {
    const weight = odd[row] === 1 ? weigh(matrix, row * words, termWords, sizes, bars[row]) : Infinity;
    if (weight >= bars[row]) return;
    bars[row] = weight - MIN_PROGRESS;
    found.push({ rows: listBits(matrix, row * words + termWords, words - termWords), weight });
  };
  for (let row = 0; row < rows.length; row++) {
    for (const term of rows[row].terms) matrix[row * words + (term >> 5)] |= 1 << term;
    matrix[row * words + termWords + (row >> 5)] |= 1 << row;
    consider(row);
  }

  const live = Int32Array.from(rows.keys());
  const holders = new Int32Array(rows.length);
  let liveCount = rows.length;
  for (let term = 0; term < sizes.length; term++) {
    if ((term & POLL_MASK) === 0) budget.poll();
    let count = 0;
    let pivotAt = -1;
    let fewest = Infinity;
    for (let at = 0; at < liveCount; at++) {
      const row = live[at];
      if ((matrix[row * words + (term >> 5)] & (1 << term)) === 0) continue;
      holders[count++] = row;
      const cost = parts[row] + (row < plainRows ? 0 : 2 ** 30);
      if (cost < fewest) [fewest, pivotAt] = [cost, at];
    }
    if (count === 0) continue;
    const pivot = live[pivotAt];
    live[pivotAt] = live[--liveCount];
    for (let i = 0; i < count; i++) {
      const row = holders[i];
      if (row === pivot) continue;
      for (let word = term >> 5; word < words; word++)
        matrix[row * words + word] ^= matrix[pivot * words + word];
      odd[row] ^= odd[pivot];
      parts[row] = Math.min(parts[row] + parts[pivot], rows.length);
      consider(row);
    }
  }
  return found;
}

/** The sum of `sizes` over a set of bits, or as much of it as reaches `enough`. */
function weigh(bits: Int32Array, first: number, words: number, sizes: Float64Array, enough: number): number {
  let weight = 0;
  for (let word = 0; word < words && weight < enough; word++) {
    for (let rest = bits[first + word]; rest !== 0; rest &= rest - 1)
      weight += sizes[word * 32 + lowestBit(rest)];
  }
  return weight;
}

function listBits(bits: Int32Array, first: number, words: number): number[] {
  const list: number[] = [];
  for (let word = 0; word < words; word++) {
    for (let rest = bits[first + word]; rest !== 0; rest &= rest - 1) list.push(word * 32 + lowestBit(rest));
  }
  return list;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
