import { CUP, FIRST_TERMINAL, LIMB_BITS } from "../../kernels/ranked/terms.js";
import { type Kernels, rankedKernels } from "../../kernels/ranked.built.js";
import type { Arena } from "../../run/arena.js";
import { Heap } from "../../run/heap.js";
import type { Budget } from "../../run/run.js";
import { exactStride } from "../frontier/strides.js";
import { type Growth, roomIn, type Tally, WORK } from "./estimate.js";
import { RankMaps } from "./maps.js";
import type { PlanarOrder } from "./order.js";
import { RemainingMoves } from "./remaining.js";
import { rulesOf } from "./rules.js";
import { bitsOf, type Step, stepsOf } from "./steps.js";

/** The counts of one pass, by length: `shortest`, `shortest + stride`, … Without a modulus they are exact. */
export interface Residues {
  readonly shortest: number;
  readonly stride: number;
  readonly counts: readonly bigint[];
  readonly modulus: bigint | undefined;
}

/** A run of steps, up to `end`, that leave the `passive` slots alone. */
interface Phase {
  readonly end: number;
  readonly passive: number;
}

const MAX_PHASE_STEPS = 20;
/** A bucket should stay in the cache, but a phase of few slots spends its time on reading and writing. */
const BUCKET_BYTES = 2 ** 17;
const MIN_ACTIVE_SLOTS = 4;
const MAX_BUCKETS = 2048;
/** A number must fit in a page. */
export const MAX_LIMBS = 512;
/** The forecast of a layer tends to be high, and more passes cost more than one that has to begin again. */
const FORECAST_DOUBT = 1.6;
const NO_LIMIT = 2 ** 29;
const WORD_BITS = 64;

/** Sweeps a network in one order, as often as there are moduli. */
export class RankedSweep {
  /** A pass that must not take more limbs gives residues. It lowers this where memory would not last. */
  maxLimbs = MAX_LIMBS;
  /** Of the layer at hand. */
  limbs = 1;
  readonly #order: PlanarOrder;
  readonly #tally: Tally;
  readonly #growth: Growth;
  readonly #budget: Budget;
  readonly #steps: readonly Step[];
  readonly #heap: Heap<Kernels>;
  readonly #sweep: number;
  readonly #maps: RankMaps;
  readonly #remaining: RemainingMoves | undefined;
  readonly #stride: number;
  readonly #memory: number;
  /** The terminals that every pattern has, and those that some may have. */
  #certain = 0;
  #possible = 0;

  constructor(order: PlanarOrder, tally: Tally, growth: Growth, arena: Arena) {
    const { network } = order.plane;
    this.#order = order;
    this.#tally = tally;
    this.#growth = growth;
    this.#budget = arena.budget;
    this.#memory = roomIn(arena.budget.memoryLeft);
    this.#steps = stepsOf(order);
    this.#heap = new Heap(rankedKernels, arena);
    this.#stride = exactStride(network);
    const spacing = tally.lengths ? this.#stride - 1 : -1;
    const maxMoves = Math.min(tally.lengths?.most ?? 0, NO_LIMIT);
    this.#sweep = this.#heap.kernels.createSweep(this.#heap.workers, MAX_PHASE_STEPS, spacing, maxMoves);
    this.#maps = new RankMaps(this.#heap, this.#sweep, order.terminals, !network.hasLink);
    this.#remaining =
      tally.lengths && new RemainingMoves(order.plane, this.#steps, tally.lengths, this.#heap, this.#sweep);
  }

  /** With a `wrap`, counts modulo 2^(LIMB_BITS * maxLimbs) - wrap. Without, modulo a power of 2 if it must. */
  pass(wrap: number): Residues {
    const { kernels } = this.#heap;
    const sweep = this.#sweep;
    this.limbs = 1;
    this.#certain = this.#possible = 0;
    let phase = this.#phaseFrom(0, 0);
    let [first, buckets, numbers, bits, isExact] = [0, 1, 1, 1, true];
    kernels.setRemaining(sweep, 0, 0, 0, -NO_LIMIT);
    kernels.beginPhase(sweep, 1, 0, 0, buckets, phase.passive);
    kernels.writeFirstLayer(sweep);
    while (first < this.#steps.length) {
      // A step at most doubles the sum of all counts, and no count is more than that.
      if (isExact && bits + phase.end - first >= LIMB_BITS * (this.limbs - 1) + WORD_BITS) {
        if (wrap === 0) this.#limitLimbs(first, numbers);
        if (this.limbs < this.maxLimbs) this.limbs++;
        else isExact = false;
      }
      // The top limb is reduced from its first phase on, since an overflow of its word is no multiple of the modulus.
      if (wrap !== 0 && this.limbs === this.maxLimbs) isExact = false;
      const bytes = 8 * this.limbs * numbers * (this.#statesAt(phase.end - 1) / this.#statesAt(first - 1));
      const next = this.#phaseFrom(phase.end, bytes);
      const nextBuckets = next.passive === 0 ? 1 : Math.min(Math.ceil(bytes / BUCKET_BYTES), MAX_BUCKETS);
      for (let index = first; index < phase.end; index++) this.#describeStep(index - first, index);
      const minMoves = this.#remaining?.describe(phase.end) ?? 0;
      kernels.beginPhase(sweep, this.limbs, isExact ? 0 : wrap, minMoves, nextBuckets, next.passive);
      this.#heap.parallel(buckets, "runBucket", sweep);
      const [visits, additions, written, tops] = this.#sums();
      this.#budget.spend(
        visits * WORK.visit + additions * WORK.addition + written * this.limbs * WORK.transfer,
      );
      this.#budget.count("patterns", visits);
      this.#budget.count("additions", additions);
      this.#budget.peak("peakNumbers", written);
      bits = Math.log2(tops + 2 * written + 1) + LIMB_BITS * (this.limbs - 1) + 0.01;
      [first, phase, buckets, numbers] = [phase.end, next, nextBuckets, written];
      this.#budget.poll();
    }
    kernels.beginPhase(sweep, this.limbs, 0, 0, 1, 0);
    const width = BigInt(LIMB_BITS * this.limbs + (wrap === 0 ? WORD_BITS - LIMB_BITS : 0));
    return {
      ...this.#readCounts(),
      stride: this.#stride,
      modulus: isExact ? undefined : (1n << width) - BigInt(wrap),
    };
  }

  /** Allows one more limb unless the largest layer that is still to come would plainly not fit with it. */
  #limitLimbs(step: number, numbers: number): void {
    const { sweeps } = this.#order;
    const sizeAt = (place: number): number =>
      sweeps[place].states * this.#growth.termsAt(place / sweeps.length);
    const { place } = this.#steps[step];
    let largest = 0;
    for (let later = place; later < sweeps.length; later++) largest = Math.max(largest, sizeAt(later));
    if (8 * (this.limbs + 1) * numbers * (largest / sizeAt(place)) > FORECAST_DOUBT * this.#memory)
      this.maxLimbs = this.limbs;
  }

  #statesAt(step: number): number {
    return step < 0 ? 1 : this.#order.sweeps[this.#steps[step].place].states;
  }

  /** The longest phase that keeps the groups of a layer of `bytes` small. Each passive slot halves them. */
  #phaseFrom(first: number, bytes: number): Phase {
    const steps = this.#steps;
    if (first === steps.length) return { end: first, passive: 0 };
    const slots = first === 0 ? [] : steps[first - 1].slots;
    const wanted = Math.min(
      Math.ceil(Math.log2(Math.max(1, bytes / BUCKET_BYTES))),
      slots.length - MIN_ACTIVE_SLOTS,
    );
    let passive = wanted > 0 ? bitsOf(slots) : 0;
    let end = first;
    for (; end < Math.min(first + MAX_PHASE_STEPS, steps.length); end++) {
      const rest = passive & ~(1 << steps[end].one) & ~(1 << steps[end].other);
      if (slots.filter(({ bit }) => (rest >> bit) & 1).length < wanted) break;
      passive = rest;
    }
    return { end, passive };
  }

  #describeStep(index: number, number: number): void {
    const { kernels } = this.#heap;
    const step = this.#steps[number];
    const { cover, lengths } = this.#tally;
    const moves = lengths && step.edge >= 0 ? this.#order.plane.network.moves[step.edge] : 0;
    const demands = { edge: step.edge >= 0 && (cover?.(step.edge) ?? false), junction: cover !== undefined };
    const terminal = step.kind === "terminal" ? 1 << (step.other - FIRST_TERMINAL) : 0;
    const width = step.slots.length + (step.isLast && step.kind !== "terminal" ? 1 : 0);
    kernels.setStep(this.#sweep, index, step.one, step.other, step.left);
    for (const { from, to, action, keeps, usesEdge } of rulesOf(step, demands)) {
      kernels.addRule(this.#sweep, index, from, to, action, keeps, usesEdge ? moves : 0);
      for (let terminals = 0; terminals < 4 && action >= CUP; terminals++) {
        if ((terminals & this.#certain) !== this.#certain || (terminals & ~this.#possible) !== 0) continue;
        if ((terminals & terminal) === 0)
          this.#maps.prepare(action, terminals, width - (action === CUP ? 2 : 0));
      }
    }
    this.#possible |= terminal;
    if (step.isLast) this.#certain |= terminal;
  }

  #sums(): number[] {
    const sums = [0, 0, 0, 0];
    for (let worker = 0; worker < this.#heap.workers; worker++) {
      const own = this.#heap.view(Float64Array, this.#heap.kernels.sumsOf(this.#sweep, worker), sums.length);
      for (let i = 0; i < sums.length; i++) sums[i] += own[i];
    }
    return sums;
  }

  #readCounts(): Pick<Residues, "shortest" | "counts"> {
    const { kernels } = this.#heap;
    const pattern = kernels.readLastLayer(this.#sweep);
    if (pattern === 0) return { shortest: 0, counts: [] };
    const counts = Array.from({ length: kernels.termsOf(pattern) }, (_, term) =>
      this.#heap
        .view(BigUint64Array, kernels.lastNumberOf(this.#sweep, pattern, term), this.limbs)
        .reduceRight((number, limb) => (number << BigInt(LIMB_BITS)) + limb, 0n),
    );
    return { shortest: kernels.shortestOf(pattern), counts };
  }
}
