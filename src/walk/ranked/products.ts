import { DIGIT_BITS } from "../../kernels/ranked/terms.js";
import type { Kernels } from "../../kernels/ranked.built.js";
import type { Heap } from "../../run/heap.js";
import type { Histogram } from "../frontier/cycles.js";
import { numberOf } from "../frontier/digits.js";

const PLACE_WORK = 3e-4;

/** Adds up what the workers' `Products` hold after a join of numbers with so many limbs, for up to `maxMoves`. */
export function readProducts(
  heap: Heap<Kernels>,
  sweep: number,
  limbs: number,
  maxMoves: number,
  stride: number,
): Histogram {
  const { kernels, workers } = heap;
  const places = kernels.placesPerTerm(limbs);
  const counts = Array<bigint>(Math.floor(maxMoves / stride) + 1).fill(0n);
  let parity = 0;
  for (let worker = 0; worker < workers; worker++) {
    const words = heap.view(BigUint64Array, kernels.productsOf(sweep, worker), 2 * counts.length * places);
    parity |= kernels.parityOf(sweep, worker);
    for (let term = 0, at = 0; term < counts.length; term++) {
      const digits = Array.from({ length: places }, () => words[at++] + (words[at++] << 64n));
      counts[term] += numberOf(digits, DIGIT_BITS);
      heap.spend(places * PLACE_WORK);
    }
  }
  const first = Math.max(0, counts.findIndex(isPositive));
  return {
    shortest: parity + first * stride,
    stride,
    counts: counts.slice(first, counts.findLastIndex(isPositive) + 1),
  };
}

function isPositive(count: bigint): boolean {
  return count > 0n;
}
