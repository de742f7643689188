import type { LengthRange } from "../run/incumbent.js";
import type { Budget } from "../run/run.js";

/** Some of the lengths in a range, and at least one. */
export interface LengthSet extends LengthRange {
  has(length: number): boolean;
}

/** Whole numbers as ascending runs: `[0, 3, 11, 69]` is 0 to 3 and 11 to 69. */
type Runs = readonly number[];

const BYTES_PER_NUMBER = 8;
const POLL_MASK = 255;

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/**
 * The totals of one length from each of several parts. Each part counts from its least length, in units of
 * what all differences share, so that the sums stay few runs even where lengths go in steps of four or more.
 */
export class Sumset {
  readonly #firsts: readonly number[];
  readonly #parts: readonly Runs[];
  readonly #least: number;
  /** How many moves count as one. */
  readonly #unit: number;
  readonly #budget: Budget;
  readonly #sums: Runs;

  constructor(base: number, parts: readonly LengthSet[], budget: Budget) {
    let unit = 0;
    this.#firsts = parts.map(({ least, most, stride, has }) => {
      let first = least;
      while (!has(first)) first += stride;
      for (let length = first; length <= most && unit !== stride; length += stride) {
        if (has(length)) unit = gcd(length - first, unit);
      }
      return first;
    });
    this.#unit = unit || 1;
    this.#parts = parts.map(({ most, has }, i) => {
      const runs: number[] = [];
      for (let length = this.#firsts[i], units = 0; length <= most; length += this.#unit, units++) {
        if (has(length)) appendRun(runs, units, units);
      }
      return runs;
    });
    this.#least = this.#firsts.reduce((sum, first) => sum + first, base);
    this.#budget = budget;
    this.#sums = this.#addUp();
  }

  /** Writes `mark` at `offset` plus each total. */
  mark(marks: Uint8Array, offset: number, mark: number): void {
    const sums = this.#sums;
    for (let i = 0; i < sums.length; i += 2) {
      for (let units = sums[i]; units <= sums[i + 1]; units++)
        marks[offset + this.#least + units * this.#unit] = mark;
    }
  }

  has(total: number): boolean {
    const units = (total - this.#least) / this.#unit;
    return Number.isInteger(units) && shareOf(units, this.#sums, [0, 0]) >= 0;
  }

  /** A length from each part, such that they make `total`, which this must have. */
  split(total: number): number[] {
    const stages: Runs[] = [];
    this.#addUp(stages);
    const lengths = this.#firsts.slice();
    for (let i = lengths.length - 1, left = (total - this.#least) / this.#unit; i >= 0; i--) {
      const share = shareOf(left, stages[i], this.#parts[i]);
      lengths[i] += share * this.#unit;
      left -= share;
    }
    return lengths;
  }

  /** Puts the sums before each part into `stages`. */
  #addUp(stages?: Runs[]): Runs {
    let sums: Runs = [0, 0];
    for (const [i, part] of this.#parts.entries()) {
      if (sums.length > POLL_MASK || (i & POLL_MASK) === POLL_MASK) this.#budget.poll();
      if (stages?.push(sums)) this.#budget.claim(sums.length * BYTES_PER_NUMBER);
      sums = sumRuns(sums, part);
    }
    return sums;
  }
}

/** Adds a run that begins no earlier than the last one does. */
function appendRun(runs: number[], low: number, high: number): void {
  const last = runs.length - 1;
  if (last > 0 && low <= runs[last] + 1) runs[last] = Math.max(runs[last], high);
  else runs.push(low, high);
}

/** Every sum of a length from `many` and one from `few`. */
function sumRuns(many: Runs, few: Runs): Runs {
  if (few.length > many.length) return sumRuns(few, many);
  let sums: number[] = [];
  for (let j = 0; j < few.length; j += 2) {
    const earlier = sums;
    let k = 0;
    sums = [];
    for (let i = 0; i < many.length; i += 2) {
      const low = many[i] + few[j];
      for (; k < earlier.length && earlier[k] < low; k += 2) appendRun(sums, earlier[k], earlier[k + 1]);
      appendRun(sums, low, many[i + 1] + few[j + 1]);
    }
    for (; k < earlier.length; k += 2) appendRun(sums, earlier[k], earlier[k + 1]);
  }
  return sums;
}

/** A length of `part` that makes `total` with one of `rest`, or −1 if none does. */
function shareOf(total: number, rest: Runs, part: Runs): number {
  for (let i = 0, j = part.length - 2; i < rest.length && j >= 0; ) {
    if (rest[i] + part[j] > total) j -= 2;
    else if (rest[i + 1] + part[j + 1] < total) i += 2;
    else return Math.max(part[j], total - rest[i + 1]);
  }
  return -1;
}
