/** As measured: one more move triples the work of deciding a length, and a base this much wider cuts it fivefold. */
const WIDENING = 4;
/** So the base is widened once a length costs this much of what the base did, or more if the next is the last. */
const DEAR_COST = 0.9;
const DEAR_LAST_COST = 2;
/** What a merge loses is soon outweighed by later merges, so the base's layers widen by this much from end to end. */
const TAPER = 10;

/** Forward sets are cheaper to make than backward ones, and lose more when they are merged. */
export const FORWARD_RATIO = 6;
/** As measured: after a forward pass with a fair loss the end is near, and one past the most prunes nothing. */
const FAIR_LOSS = 2;
export const MAX_LOSS = 6;
const LEAST_GROWTH = 1.15;
const GROWTH_PER_LOSS = 0.5;
/** The rows' worth of memory that a set of the base calls for, with the passes. */
const ROWS_PER_SET = 6;
/** Making one layer takes about as much of the heap as keeping this many. */
const WORKING_LAYERS = 16;

/** The first forward layers are narrower than the base, and cost less to keep than to prune. */
export function unprunedMoves(width: number): number {
  return Math.floor(Math.log(width) / Math.log(3)) + 1;
}

/** The width of the base's layer at `depth`. */
export function taperedWidth(width: number, depth: number, length: number): number {
  return Math.ceil(width * TAPER ** (depth / length - 0.5));
}

/** The width of the next backward pass, after a forward one whose merges had this `loss`. */
export function nextWidth(width: number, loss: number, widest: number): number {
  const growth = Math.min(LEAST_GROWTH + GROWTH_PER_LOSS * Math.max(0, loss - FAIR_LOSS), WIDENING);
  return Math.ceil(Math.min(width * growth, Math.max(widest, width * LEAST_GROWTH)));
}

/** The widest base of `length` layers that leaves room for the passes, given the rows that memory and heap hold. */
export function widestBase(rows: number, heapRows: number, length: number): number {
  return Math.min(rows / length, heapRows / WORKING_LAYERS) / ROWS_PER_SET;
}

/** How many times wider to make the base, given the cost of the last length relative to the base's own. */
export function widening(relativeCost: number, lengthsLeft: number): number {
  return relativeCost < (lengthsLeft > 1 ? DEAR_COST : DEAR_LAST_COST) ? 1 : WIDENING;
}
