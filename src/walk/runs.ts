import type { Budget } from "../run/run.js";

/** Lengths of one parity, as ascending runs in steps of two: `[3, 9, 25, 141]` is 3 to 9 and 25 to 141. */
export type Runs = readonly number[];

const BYTES_PER_NUMBER = 8;
const POLL_MASK = 255;

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Adds a run that begins no earlier than the last one does. */
export function appendRun(runs: number[], low: number, high: number): void {
  const last = runs.length - 1;
  if (last > 0 && low <= runs[last] + 2) runs[last] = Math.max(runs[last], high);
  else runs.push(low, high);
}

/** Every length in the runs, times `unit`, plus `base`. */
export function listRuns(runs: Runs, base = 0, unit = 1): number[] {
  let count = 0;
  for (let i = 0; i < runs.length; i += 2) count += ((runs[i + 1] - runs[i]) >> 1) + 1;
  // A list of millions that grows by pushing leaves several times its size in garbage.
  const lengths = new Array<number>(count);
  for (let i = 0, filled = 0; i < runs.length; i += 2) {
    for (let length = runs[i]; length <= runs[i + 1]; length += 2) lengths[filled++] = base + length * unit;
  }
  return lengths;
}

/**
 * The totals of one length from each of several parts. Each part counts from its least length, in units of
 * what all differences share, so that the sums stay few runs even where lengths go in steps of four or more.
 */
export class Totals {
  readonly #parts: readonly Runs[];
  readonly #least: number;
  /** How many moves count as one. */
  readonly #unit: number;
  readonly #budget: Budget;
  readonly #sums: Runs;

  constructor(base: number, parts: readonly Runs[], budget: Budget) {
    let step = 0;
    for (const part of parts) {
      for (let i = 0; i < part.length; i += 2)
        step = gcd(step, part[i + 1] > part[i] ? 2 : part[i] - part[0]);
    }
    this.#parts = parts;
    this.#least = parts.reduce((sum, part) => sum + part[0], base);
    this.#unit = step / 2 || 1;
    this.#budget = budget;
    this.#sums = this.#addUp();
  }

  list(): number[] {
    return listRuns(this.#sums, this.#least, this.#unit);
  }

  has(total: number): boolean {
    const sum = (total - this.#least) / this.#unit;
    return sum % 2 === 0 && shareOf(sum, this.#sums, [0, 0]) >= 0;
  }

  /** A length from each part, such that they make `total`, which this must have. */
  split(total: number): number[] {
    const stages: Runs[] = [];
    this.#addUp(stages);
    const lengths = this.#parts.map((part) => part[0]);
    for (let i = lengths.length - 1, left = (total - this.#least) / this.#unit; i >= 0; i--) {
      const share = shareOf(left, stages[i], this.#reduce(this.#parts[i]));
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
      sums = sumRuns(sums, this.#reduce(part));
    }
    return sums;
  }

  #reduce(part: Runs): Runs {
    const runs: number[] = [];
    for (let i = 0; i < part.length; i += 2) {
      appendRun(runs, (part[i] - part[0]) / this.#unit, (part[i + 1] - part[0]) / this.#unit);
    }
    return runs;
  }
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
