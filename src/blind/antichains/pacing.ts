/** As measured: one more move multiplies the work of deciding a length by about this. */
const GROWTH = 2.5;
/** As measured: a base r times as wide cuts that work, relative to its own, by about r to this power. */
const WIDTH_GAIN = 2;
/** The best plan may be too long, so the width that it calls for is approached in steps. */
const MAX_WIDENING = 4;
/** In bases: a length that is too cheap to tell anything, the cost to aim at for the last, and one worth paying. */
const CHEAP_COST = 0.4;
const AIMED_COST = 6;
const FAIR_COST = 25;

/** Forward sets are cheaper to make than backward ones, and lose more when they are merged. */
export const FORWARD_RATIO = 6;
/** As measured: after a forward pass with a fair loss the end is near, and one past the most prunes nothing. */
const FAIR_LOSS = 2;
export const MAX_LOSS = 6;
const LEAST_GROWTH = 1.15;
const GROWTH_PER_LOSS = 0.5;
/** The rows' worth of memory that a set of the base calls for, with the passes. */
const ROWS_PER_SET = 6;

/** The first forward layers are narrower than the base, and cost less to keep than to prune. */
export function unprunedMoves(width: number): number {
  return Math.max(0, Math.floor(Math.log(width) / Math.log(3)) - 1);
}

/** The width of the next backward pass, after a forward one whose merges had this `loss`. */
export function nextWidth(width: number, loss: number, widest: number): number {
  const growth = Math.min(LEAST_GROWTH + GROWTH_PER_LOSS * Math.max(0, loss - FAIR_LOSS), MAX_WIDENING);
  return Math.ceil(Math.min(width * growth, Math.max(widest, width * LEAST_GROWTH)));
}

/** The widest base of `length` layers that leaves room for the passes, in a memory of so many rows. */
export function widestBase(rows: number, length: number): number {
  return rows / (ROWS_PER_SET * length);
}

/** How many times wider to make the base, given the cost of the last length relative to the base's own. */
export function widening(relativeCost: number, lengthsLeft: number): number {
  const costToFinish = relativeCost * GROWTH ** Math.min(Math.max(1, lengthsLeft), 50);
  if (costToFinish < FAIR_COST || relativeCost < CHEAP_COST) return 1;
  const balanced = (costToFinish / AIMED_COST) ** (1 / WIDTH_GAIN);
  const steps = Math.ceil(Math.log(balanced) / Math.log(MAX_WIDENING));
  return Math.max(2, balanced ** (1 / steps));
}
