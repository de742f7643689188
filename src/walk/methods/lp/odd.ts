import type { Budget } from "../../../run/run.js";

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
 */
export function findOddSums(
  rows: readonly ParityRow[],
  plainRows: number,
  sizes: Float64Array,
  maxWeight: number,
  budget: Budget,
): OddSum[] {
  const matrix = new ParityMatrix(rows, sizes.length);
  const found: OddSum[] = [];
  const bars = new Float64Array(rows.length).fill(maxWeight);
  const rowsLedBy: number[][] = Array.from(sizes, () => []);
  const file = (row: number, from: number): void => {
    rowsLedBy[matrix.firstTerm(row, from)]?.push(row);
    const weight = matrix.odd[row] === 1 ? matrix.weigh(row, from, sizes, bars[row]) : Infinity;
    if (weight >= bars[row]) return;
    bars[row] = weight - MIN_PROGRESS;
    found.push({ rows: matrix.partsOf(row), weight });
  };
  const cost = (row: number): number => matrix.mixes[row] + (row < plainRows ? 0 : 2 ** 20);

  for (let row = 0; row < rows.length; row++) file(row, 0);
  for (const [term, holders] of rowsLedBy.entries()) {
    if ((term & POLL_MASK) === 0) budget.poll();
    if (holders.length < 2) continue;
    const pivot = holders.reduce((a, b) => (cost(b) < cost(a) ? b : a));
    for (const row of holders) {
      if (row === pivot) continue;
      matrix.add(row, pivot, term);
      file(row, term);
    }
  }
  return found;
}

/**
 * Each row is two sets of bits: its terms, and then the given rows that it is the sum of.
 * An argument `from` promises that the row has no earlier term.
 */
class ParityMatrix {
  readonly odd: Uint8Array;
  /** How many rows were added up in each, repeats included, up to the number of rows. */
  readonly mixes: Int32Array;
  readonly #termWords: number;
  readonly #words: number;
  readonly #bits: Int32Array;

  constructor(rows: readonly ParityRow[], terms: number) {
    this.#termWords = (terms + 31) >> 5;
    this.#words = this.#termWords + ((rows.length + 31) >> 5);
    this.#bits = new Int32Array(rows.length * this.#words);
    this.odd = new Uint8Array(rows.length);
    this.mixes = new Int32Array(rows.length).fill(1);
    for (let row = 0; row < rows.length; row++) {
      for (const term of rows[row].terms) this.#bits[row * this.#words + (term >> 5)] |= 1 << term;
      this.#bits[row * this.#words + this.#termWords + (row >> 5)] |= 1 << row;
      this.odd[row] = rows[row].odd;
    }
  }

  add(row: number, other: number, from: number): void {
    const bits = this.#bits;
    const words = this.#words;
    for (let word = from >> 5; word < words; word++) bits[row * words + word] ^= bits[other * words + word];
    this.odd[row] ^= this.odd[other];
    this.mixes[row] = Math.min(this.mixes[row] + this.mixes[other], this.mixes.length);
  }

  /** Past the last term, if the row has none. */
  firstTerm(row: number, from: number): number {
    const first = row * this.#words;
    let word = from >> 5;
    while (word < this.#termWords && this.#bits[first + word] === 0) word++;
    return word * 32 + lowestBit(this.#bits[first + word] || 1);
  }

  /** The sum of the sizes of its terms, or as much of it as reaches `enough`. */
  weigh(row: number, from: number, sizes: Float64Array, enough: number): number {
    let weight = 0;
    for (let word = from >> 5; word < this.#termWords && weight < enough; word++) {
      for (let rest = this.#bits[row * this.#words + word]; rest !== 0; rest &= rest - 1) {
        weight += sizes[word * 32 + lowestBit(rest)];
      }
    }
    return weight;
  }

  partsOf(row: number): number[] {
    const parts: number[] = [];
    for (let word = this.#termWords; word < this.#words; word++) {
      for (let rest = this.#bits[row * this.#words + word]; rest !== 0; rest &= rest - 1) {
        parts.push((word - this.#termWords) * 32 + lowestBit(rest));
      }
    }
    return parts;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
