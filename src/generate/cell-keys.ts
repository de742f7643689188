import { randomBelow, seededRandom } from "../run/random.js";

/** The most cells that the usual solutions' work is measured on. Those solutions give out long before. */
export const MAX_MEASURED_CELLS = 1024;

/** A random 42-bit number for each cell. The sum over a set is exact, and serves as its hash. */
export function cellKeys(): Float64Array {
  const random = seededRandom(0);
  const half = (): number => randomBelow(random, 2 ** 21);
  return Float64Array.from({ length: MAX_MEASURED_CELLS }, () => half() * 2 ** 21 + half());
}
