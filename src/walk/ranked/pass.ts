import { CUP, INNER_SHIFT, LIMB_BITS } from "../../kernels/ranked/terms.js";
import { type Kernels, rankedKernels } from "../../kernels/ranked.built.js";
import type { Arena } from "../../run/arena.js";
import { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";
import type { Histogram } from "../frontier/cycles.js";
import { exactStride } from "../frontier/strides.js";
import { type Growth, roomIn, type Tally, WORK } from "./estimate.js";
import { Leg, MAX_PHASE_STEPS, type Phase } from "./legs.js";
import type { PlanarOrder } from "./order.js";
import { Pager } from "./paging.js";
import { readProducts } from "./products.js";
import { RemainingMoves } from "./remaining.js";
import { type Transfer, transfersOf } from "./rules.js";
import { type Step, stepsOf } from "./steps.js";

/** The counts of one pass. Without a modulus they are exact. */
export interface Residues extends Histogram {
  readonly modulus: bigint | undefined;
}

/** What a leg has written last. */
interface Layer {
  readonly buckets: number;
  readonly numbers: number;
  readonly limbs: number;
  /** If not, its numbers are residues. */
  readonly isExact: boolean;
}

/** A number must fit in a page. */
export const MAX_LIMBS = 512;
/** The forecast of a layer tends to be high, and more passes cost more than one that has to begin again. */
const FORECAST_DOUBT = 1.6;
const WORD_BITS = 64;

/** Sweeps a network from both ends of one order, as often as there are moduli. */
export class RankedSweep {
  /** A pass that must not take more limbs gives residues. It lowers this where memory would not last. */
  maxLimbs = MAX_LIMBS;
  /** The most that the pass at hand has taken. */
  limbs = 1;
  readonly #order: PlanarOrder;
  readonly #tally: Tally;
  readonly #growth: Growth;
  readonly #budget: Budget;
  readonly #steps: readonly Step[];
  readonly #transfers: readonly Transfer[];
  readonly #heap: Heap<Kernels>;
  readonly #sweep: number;
  readonly #pager: Pager;
  readonly #remaining: RemainingMoves | undefined;
  readonly #stride: number;
  readonly #memory: number;

  constructor(order: PlanarOrder, tally: Tally, growth: Growth, arena: Arena) {
    const { network } = order.plane;
    this.#order = order;
    this.#tally = tally;
    this.#growth = growth;
    this.#budget = arena.budget;
    this.#memory = roomIn(arena.budget.memoryLeft);
    this.#steps = stepsOf(order);
    this.#transfers = transfersOf(this.#steps, tally.cover);
    this.#heap = new Heap(rankedKernels, arena);
    this.#stride = exactStride(network);
    const spacing = tally.lengths ? this.#stride - 1 : -1;
    const maxMoves = tally.lengths?.most ?? 0;
    this.#sweep = this.#heap.kernels.createSweep(
      this.#heap.workers,
      MAX_PHASE_STEPS,
      spacing,
      maxMoves,
      order.terminals >> INNER_SHIFT,
      !network.hasLink,
    );
    this.#pager = new Pager(this.#heap, this.#sweep, arena);
    this.#remaining =
      tally.lengths && new RemainingMoves(order.plane, this.#steps, tally.lengths, this.#heap, this.#sweep);
  }

  /** With a `wrap`, counts modulo 2^(LIMB_BITS * maxLimbs) - wrap. Without, modulo a power of 2 if it must. */
  pass(wrap: number): Residues {
    const { kernels } = this.#heap;
    this.limbs = 1;
    this.#pager.reset();
    kernels.beginPass(this.#sweep);
    const forward = this.#runLeg(false, wrap);
    kernels.keepLayer(this.#sweep);
    const backward = this.#runLeg(true, wrap, forward);
    kernels.beginJoin(this.#sweep, this.limbs);
    this.#pager.run("joinBucket", bytesOf(forward) + bytesOf(backward));
    const limbs = Math.min(...[forward, backward].map(({ isExact, limbs }) => (isExact ? Infinity : limbs)));
    const bits = LIMB_BITS * limbs + (wrap === 0 ? WORD_BITS - LIMB_BITS : 0);
    const modulus = limbs === Infinity ? undefined : (1n << BigInt(bits)) - BigInt(wrap);
    const maxMoves = this.#tally.lengths?.most ?? 0;
    return { ...readProducts(this.#heap, this.#sweep, this.limbs, maxMoves, this.#stride), modulus };
  }

  /** The last layer gets the buckets of the one that is `kept`, if there is one. */
  #runLeg(isBackward: boolean, wrap: number, kept?: Layer): Layer {
    const { kernels } = this.#heap;
    const sweep = this.#sweep;
    const leg = new Leg(
      this.#order,
      this.#steps,
      this.#growth,
      isBackward,
      Math.min(this.#memory, this.#heap.capacity),
    );
    const room = FORECAST_DOUBT * (this.#memory - (kept ? bytesOf(kept) : 0));
    const bucketsOf = ({ steps, buckets }: Phase): number =>
      kept && steps.length === 0 ? kept.buckets : buckets;
    let [cut, numbers, limbs, bits, isExact] = [leg.first, 1, 1, 1, true];
    let phase = leg.phaseFrom(cut, 0);
    kernels.beginLeg(
      sweep,
      isBackward,
      isBackward ? this.#order.terminals & 3 : 0,
      bucketsOf(phase),
      phase.passive,
    );
    while (cut !== leg.end) {
      // A step that branches at most doubles the sum of all counts, or going backward the largest.
      const doublings = phase.steps.filter((index) => this.#transfers[index].branches).length;
      if (isExact && bits + doublings >= LIMB_BITS * (limbs - 1) + WORD_BITS) {
        if (wrap === 0 && 8 * (limbs + 1) * numbers * leg.growthAfter(cut) > room) this.maxLimbs = limbs;
        if (limbs < this.maxLimbs) this.limbs = Math.max(this.limbs, ++limbs);
        else isExact = false;
      }
      // The top limb is reduced from its first phase on, since an overflow of its word is no multiple of the modulus.
      if (wrap !== 0 && limbs === this.maxLimbs) isExact = false;
      const next = leg.phaseFrom(phase.end, 8 * limbs * numbers * leg.growth(cut, phase.end));
      for (const [place, index] of phase.steps.entries()) this.#describeStep(place, index, isBackward);
      const minMoves = this.#remaining?.describe(phase.end, isBackward) ?? 0;
      kernels.beginPhase(sweep, limbs, isExact ? 0 : wrap, minMoves, bucketsOf(next), next.passive);
      this.#pager.run("runBucket", phase.bytes);
      const { written, tops } = this.#charge(limbs);
      bits = Math.log2(tops + 2 * written + 1) + LIMB_BITS * (limbs - 1) + 0.01;
      [cut, phase, numbers] = [phase.end, next, written];
    }
    return { buckets: bucketsOf(phase), numbers, limbs, isExact };
  }

  /** Makes step `index` the one at this `place` in the phase. */
  #describeStep(place: number, index: number, isBackward: boolean): void {
    const { kernels } = this.#heap;
    const step = this.#steps[index];
    const transfer = this.#transfers[index];
    const moves = this.#tally.lengths && step.edge >= 0 ? this.#order.plane.network.moves[step.edge] : 0;
    const width = step.slots.length + (step.isLast && step.kind !== "terminal" ? 1 : 0);
    kernels.setStep(this.#sweep, place, step.one, step.other, step.left);
    for (const { from, to, action, keeps, isLast, usesEdge } of isBackward
      ? transfer.backward
      : transfer.forward) {
      kernels.addRule(this.#sweep, place, from, to, action, keeps, isLast, usesEdge ? moves : 0);
      if (action < CUP) continue;
      for (const terminals of transfer.terminals)
        kernels.prepareMaps(this.#sweep, action, terminals, width - (action === CUP ? 2 : 0));
    }
  }

  /** Records the work of a phase, and gives the numbers that it wrote and the bound on their top limbs. */
  #charge(limbs: number): { written: number; tops: number } {
    const sums = [0, 0, 0, 0];
    for (let worker = 0; worker < this.#heap.workers; worker++) {
      const own = this.#heap.view(Float64Array, this.#heap.kernels.sumsOf(this.#sweep, worker), sums.length);
      for (let i = 0; i < sums.length; i++) sums[i] += own[i];
    }
    const [visits, additions, written, tops] = sums;
    this.#budget.count("patterns", visits);
    this.#budget.count("additions", additions);
    this.#budget.peak("peakNumbers", written);
    this.#heap.spend(visits * WORK.visit + additions * WORK.addition + written * limbs * WORK.transfer);
    return { written, tops };
  }
}

function bytesOf({ numbers, limbs }: Layer): number {
  return 8 * numbers * limbs;
}
