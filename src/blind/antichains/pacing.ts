/** As measured: one more move triples the work of deciding a length, and a base this much wider cuts it fivefold. */
const WIDENING = 4;
/** So the base is widened once a length costs this much of what the base did, or more if the next is the last. */
const DEAR_COST = 0.9;
const DEAR_LAST_COST = 2;
/** What a merge loses is soon outweighed by later merges, so the base's layers widen by this much from end to end. */
const TAPER = 10;

/** Forward sets are cheaper to make than backward ones, and lose more when they are merged. */
const FORWARD_RATIO = 6;
/** The first forward merges lose the most, so each later layer is narrower by this, down to a backward one. */
const FORWARD_TAPER = 0.9;
/** As measured: how near the end is after a forward pass with such a loss. Past the most, it prunes nothing. */
const FAIR_LOSS = 1.2;
const STALLING_LOSS = 2;
export const MAX_LOSS = 6;
const LEAST_GROWTH = 1.15;
const GROWTH_PER_LOSS = 0.6;
/** Memory holds passes that are this much wider than the widest base. */
const WIDEST_PASS = 2.3;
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

/** The widths of the passes over one range of prefixes. */
export class PassWidths {
  backward: number;
  readonly #widest: number;

  constructor(baseWidth: number, widestBase: number) {
    this.backward = baseWidth;
    this.#widest = Math.ceil(WIDEST_PASS * Math.max(baseWidth, widestBase));
  }

  /** The width of a forward layer that follows so many merged ones. */
  forward(merged: number): number {
    return Math.ceil(this.backward * Math.max(1, FORWARD_RATIO * FORWARD_TAPER ** merged));
  }

  /**
   * Whether to go on with fewer prefixes rather than wider passes, after a forward pass with this `loss`. To refute a
   * range in parts costs about twice as much. So it pays only if some part has a plan, or if memory is full.
   */
  isStalled(loss: number, hasPlan: boolean): boolean {
    return (hasPlan && loss > STALLING_LOSS) || this.backward > this.#widest;
  }

  grow(loss: number): void {
    const growth = Math.min(LEAST_GROWTH + GROWTH_PER_LOSS * Math.max(0, loss - FAIR_LOSS), WIDENING);
    const { backward } = this;
    this.backward = Math.ceil(Math.min(backward * growth, Math.max(this.#widest, backward * LEAST_GROWTH)));
  }
}

/** The widest base of `length` layers that leaves room for the passes, given the rows that memory and heap hold. */
export function widestBase(rows: number, heapRows: number, length: number): number {
  return Math.min(rows / length, heapRows / WORKING_LAYERS) / ROWS_PER_SET;
}

/** How many times wider to make the base, given the cost of the last length relative to the base's own. */
export function widening(relativeCost: number, lengthsLeft: number): number {
  return relativeCost < (lengthsLeft > 1 ? DEAR_COST : DEAR_LAST_COST) ? 1 : WIDENING;
}
