import type { Budget } from "../../../run/run.js";
import { checkProduct } from "./forecast.js";

/** How many walks have `shortest` moves, `shortest + 2`, and so on. */
export interface Polynomial {
  readonly shortest: number;
  readonly counts: readonly bigint[];
}

export function sumOf({ counts }: Polynomial): bigint {
  return counts.reduce((sum, count) => sum + count, 0n);
}

/** The counts for blocks that are walked one after another, in at most `maxTerms` terms. */
export function productOf(factors: readonly Polynomial[], maxTerms: number, budget: Budget): Polynomial {
  const product = (first: number, end: number): Polynomial => {
    if (end - first < 2) return factors[first] ?? { shortest: 0, counts: [1n] };
    const middle = (first + end) >> 1;
    return multiply(product(first, middle), product(middle, end), maxTerms, budget);
  };
  return product(0, factors.length);
}

/** Writes each polynomial as one number, with a fixed count of digits for each term, and multiplies those. */
function multiply(one: Polynomial, other: Polynomial, maxTerms: number, budget: Budget): Polynomial {
  const shortest = one.shortest + other.shortest;
  const terms = one.counts.length + other.counts.length - 1;
  budget.poll();
  if (terms === 1) return { shortest, counts: [one.counts[0] * other.counts[0]] };
  const digits = sumOf(one).toString(16).length + sumOf(other).toString(16).length;
  checkProduct(terms * digits, budget);
  const pack = ({ counts }: Polynomial): bigint =>
    BigInt(`0x${counts.map((count) => count.toString(16).padStart(digits, "0")).join("")}`);
  const text = (pack(one) * pack(other)).toString(16).padStart(terms * digits, "0");
  const counts = Array.from({ length: Math.min(terms, maxTerms) }, (_, term) =>
    BigInt(`0x${text.slice(term * digits, (term + 1) * digits)}`),
  );
  return { shortest, counts };
}
