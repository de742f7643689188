/** As measured: one more move multiplies a forward pass's work by about this. */
const GROWTH = 4;
/** As measured: a funnel r times as wide cuts that work by about r to this power. */
const WIDTH_GAIN = 1.4;
const MAX_WIDENING = 6;
/** A forward pass is tried if it should cost at most this many funnels, and given up at the maximum. */
const FAIR_RELATIVE_COST = 4;
export const MAX_RELATIVE_COST = 12;

/** The first forward layers are narrower than the funnel, and cost less to keep than to prune. */
export function unprunedMoves(width: number): number {
  return Math.max(0, Math.floor(Math.log(width) / Math.log(3)) - 1);
}

export interface Round {
  /** How many times wider to make the funnel first. 1 keeps it. */
  readonly widening: number;
  /** Whether to try the best known plan's length, which should end the search, or only the lower bound. */
  readonly aimsAtBest: boolean;
}

/**
 * Balances the two sides, given the last forward pass: its cost relative to the funnel's, how far its length
 * was below the best plan's, and whether it ran to its end. The choice affects only the time taken.
 */
export function nextRound(relativeCost: number, movesToGo: number, completed: boolean): Round {
  const costToFinish = relativeCost * GROWTH ** Math.min(movesToGo + (completed ? 0 : 0.5), 50);
  if (costToFinish < FAIR_RELATIVE_COST) return { widening: 1, aimsAtBest: true };
  if (relativeCost * GROWTH < 0.5) return { widening: 1, aimsAtBest: false };
  const balanced = costToFinish ** (1 / (1 + WIDTH_GAIN));
  const rounds = Math.ceil(Math.log(balanced) / Math.log(MAX_WIDENING));
  return { widening: Math.max(2, balanced ** (1 / rounds)), aimsAtBest: completed && rounds === 1 };
}
