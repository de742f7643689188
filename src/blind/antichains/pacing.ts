/** As measured: one more move multiplies a forward pass's work by about this. */
const GROWTH = 4;
/** As measured: a funnel r times as wide cuts that work by about r to this power. */
const WIDTH_GAIN = 1.4;
/** The best plan may be too long, so the width that it calls for is approached in steps. */
const MAX_WIDENING = 4;
/** In funnels: a pass that is always worth its estimate, one worth it if it is the last, and one to give up. */
const CHEAP_RELATIVE_COST = 1;
export const FAIR_RELATIVE_COST = 4;
export const MAX_RELATIVE_COST = 12;

/** The first forward layers are narrower than the funnel, and cost less to keep than to prune. */
export function unprunedMoves(width: number): number {
  return Math.max(0, Math.floor(Math.log(width) / Math.log(3)) - 1);
}

/**
 * How many times wider to make the funnel, where 1 keeps it. It balances the two sides, given the last forward
 * pass: its cost relative to the funnel's, and how far its length was below the best plan's.
 */
export function widening(relativeCost: number, movesToGo: number): number {
  const costToFinish = relativeCost * GROWTH ** Math.min(Math.max(1, movesToGo), 50);
  if (costToFinish < FAIR_RELATIVE_COST || relativeCost * GROWTH < CHEAP_RELATIVE_COST) return 1;
  const balanced = costToFinish ** (1 / (1 + WIDTH_GAIN));
  const rounds = Math.ceil(Math.log(balanced) / Math.log(MAX_WIDENING));
  return Math.max(2, balanced ** (1 / rounds));
}
