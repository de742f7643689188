import type { Budget } from "../../run/run.js";
import type { Histogram } from "../frontier/cycles.js";
import { checkProduct } from "./refusal.js";

export const NO_WALKS: Histogram = { shortest: 0, stride: 2, counts: [] };

/** One term, for walks of one length or of all lengths together. */
export function monomial(count: bigint, shortest = 0): Histogram {
  return { shortest, stride: 2, counts: [count] };
}

export function sumOf({ counts }: Histogram): bigint {
  return counts.reduce((sum, count) => sum + count, 0n);
}

/** The counts for blocks that are walked one after another, in at most `maxTerms` terms. Strides must agree. */
export function productOf(factors: readonly Histogram[], maxTerms: number, budget: Budget): Histogram {
  const product = (first: number, end: number): Histogram => {
    if (end - first < 2) return factors[first] ?? monomial(1n);
    const middle = (first + end) >> 1;
    return multiply(product(first, middle), product(middle, end), maxTerms, budget);
  };
  return product(0, factors.length);
}

/** Kronecker substitution: each polynomial becomes one number, with a fixed count of digits for each term. */
function multiply(one: Histogram, other: Histogram, maxTerms: number, budget: Budget): Histogram {
  const shortest = one.shortest + other.shortest;
  const terms = one.counts.length + other.counts.length - 1;
  budget.poll();
  if (terms === 1) return monomial(one.counts[0] * other.counts[0], shortest);
  const digits = sumOf(one).toString(16).length + sumOf(other).toString(16).length;
  checkProduct(terms * digits, budget);
  const pack = ({ counts }: Histogram): bigint =>
    BigInt(`0x${counts.map((count) => count.toString(16).padStart(digits, "0")).join("")}`);
  const text = (pack(one) * pack(other)).toString(16).padStart(terms * digits, "0");
  const counts = Array.from({ length: Math.min(terms, maxTerms) }, (_, term) =>
    BigInt(`0x${text.slice(term * digits, (term + 1) * digits)}`),
  );
  return { shortest, stride: one.stride, counts };
}
