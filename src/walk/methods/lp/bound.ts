import type { Row } from "./rows.js";

/** Multipliers are rounded to this grain, so that their products with the weights of rows are exact. */
const GRAIN = 2 ** -20;
/** No row has a weight finer than this. */
const FINEST_WEIGHT = 2 ** -6;
/** Sums of such products are exact while the sum of their sizes stays below this. */
const EXACT_RANGE = 2 ** 53 * GRAIN * FINEST_WEIGHT;

/** What holds for every walk that is still considered. */
interface Constraints {
  /** The first `equations` rows are 0, and the rest are 0 or more. */
  readonly rows: Iterable<Row>;
  readonly equations: number;
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

export interface Certificate {
  /** The objective is at most this. */
  readonly bound: number;
  /** Moving a column off its better limit lowers the bound by the size of this, whose sign says which is better. */
  readonly reducedCosts: Float64Array;
}

/**
 * Bounds `Σ objective[c] × unknown c`. Adding multiples of the rows cannot lower it, and the sum is largest
 * with each unknown at one of its limits. That holds for any multipliers at all and nothing here rounds,
 * so a solver's errors can weaken the bound but cannot falsify it.
 */
export function certify(
  { rows, equations, lower, upper }: Constraints,
  objective: Float64Array,
  multipliers: Float64Array,
): Certificate {
  const reducedCosts = objective.slice();
  let bound = 0;
  let size = 0;
  let row = -1;
  for (const { columns, weights, constant } of rows) {
    const multiplier = Math.round(multipliers[++row] / GRAIN) * GRAIN;
    if (!(multiplier > 0 || (multiplier < 0 && row < equations))) continue;
    bound += multiplier * constant;
    size += Math.abs(multiplier * constant);
    for (let i = 0; i < columns.length; i++) {
      reducedCosts[columns[i]] += multiplier * weights[i];
      size += Math.abs(multiplier * weights[i]);
    }
  }
  for (let column = 0; column < reducedCosts.length; column++) {
    bound += reducedCosts[column] * (reducedCosts[column] > 0 ? upper[column] : lower[column]);
    size += objective[column];
  }
  return size < EXACT_RANGE
    ? { bound, reducedCosts }
    : { bound: Infinity, reducedCosts: reducedCosts.fill(0) };
}

/** Reduced-cost fixing: the value that an unknown has wherever the objective is `least` or more, if that is sure. */
export function fixedValue(
  { bound, reducedCosts }: Certificate,
  column: number,
  least: number,
): number | undefined {
  const cost = reducedCosts[column];
  if (cost === 0 || bound - Math.abs(cost) >= least) return undefined;
  return cost > 0 ? 1 : 0;
}
