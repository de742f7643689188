import type { Growth } from "./estimate.js";
import type { PlanarOrder } from "./order.js";
import { bitsOf, type Slot, type Step } from "./steps.js";

export const MAX_PHASE_STEPS = 20;
/** A bucket should stay in the cache, but a phase of few slots spends its time on reading and writing. */
const BUCKET_BYTES = 2 ** 18;
const MIN_ACTIVE_SLOTS = 4;
/** A join does far more for each byte. */
const JOIN_BUCKET_BYTES = 2 ** 15;
/** The largest bucket takes some 20 times the usual size in scratch, so little memory asks for smaller ones. */
const BUCKET_SHARE = 1 / 200;
const MAX_BUCKETS = 2048;

/** A run of steps, up to the cut at `end`, that leave the `passive` slots alone. Cut c lies before step c. */
export interface Phase {
  readonly steps: readonly number[];
  readonly end: number;
  readonly passive: number;
  readonly buckets: number;
  /** A forecast of its largest layer. */
  readonly bytes: number;
}

/** One half of a pass: from the first cut or the last, to that where the two meet. */
export class Leg {
  readonly isBackward: boolean;
  readonly first: number;
  readonly end: number;
  readonly #steps: readonly Step[];
  readonly #bucketBytes: number;
  /** For each cut, an estimate of the numbers in its layer. */
  readonly #sizes: readonly number[];

  constructor(
    { sweeps, meeting }: PlanarOrder,
    steps: readonly Step[],
    growth: Growth,
    isBackward: boolean,
    memory: number,
  ) {
    this.isBackward = isBackward;
    this.first = isBackward ? steps.length : 0;
    this.end = steps.findLastIndex(({ place }) => place < meeting) + 1;
    this.#steps = steps;
    this.#bucketBytes = Math.min(BUCKET_BYTES, BUCKET_SHARE * memory);
    const sizeAfter = ({ place }: Step): number => {
      const share = (place + 1) / sweeps.length;
      return sweeps[place].states * growth.termsAt(isBackward ? 1 - share : share);
    };
    this.#sizes = [sizeAfter(steps[0]), ...steps.map(sizeAfter)];
  }

  /** How many times as large as the layer at one cut that at another is likely to be. */
  growth(from: number, to: number): number {
    return this.#sizes[to] / this.#sizes[from];
  }

  /** The same for the largest layer that is still to come. */
  growthAfter(cut: number): number {
    const sizes = this.#sizes.slice(Math.min(cut, this.end), Math.max(cut, this.end) + 1);
    return sizes.reduce((most, size) => Math.max(most, size)) / this.#sizes[cut];
  }

  /**
   * The longest phase that keeps the groups small, from a layer of `firstBytes`. Each passive slot halves them.
   * Where the legs meet, it has no steps and stands for the join.
   */
  phaseFrom(first: number, firstBytes: number): Phase {
    const slots = slotsAt(this.#steps, first);
    const steps: number[] = [];
    let [end, passive, bytes] = [first, bitsOf(slots), firstBytes];
    while (end !== this.end && steps.length < MAX_PHASE_STEPS) {
      const [index, next] = this.isBackward ? [end - 1, end - 1] : [end, end + 1];
      const rest = passive & ~(1 << this.#steps[index].one) & ~(1 << this.#steps[index].other);
      const most = Math.max(bytes, firstBytes * this.growth(first, next));
      const wanted = Math.min(Math.log2(most / this.#bucketBytes), slots.length - MIN_ACTIVE_SLOTS);
      if (slots.filter(({ bit }) => (rest >> bit) & 1).length < wanted) break;
      [end, passive, bytes] = [next, rest, most];
      steps.push(index);
    }
    const buckets = Math.ceil(bytes / (first === this.end ? JOIN_BUCKET_BYTES : this.#bucketBytes));
    return { steps, end, passive, buckets: Math.max(1, Math.min(buckets, MAX_BUCKETS)), bytes };
  }
}

export function slotsAt(steps: readonly Step[], cut: number): readonly Slot[] {
  return cut === 0 ? [] : steps[cut - 1].slots;
}
