import { JUNCTION_SHIFT, LEFTMOST_SHIFT, SLOTS } from "../../kernels/ranked/terms.js";
import { type Kernels, rankedKernels } from "../../kernels/ranked.built.js";
import type { Arena } from "../../run/arena.js";
import { Heap } from "../../run/heap.js";
import { type Growth, PATTERN_WORK, roomIn } from "./estimate.js";
import { outerFace, type PlaneGraph, tailOf } from "./plane.js";
import { statesByShape } from "./shapes.js";

/** An order of the junctions in which the frontier stays planar. */
export interface PlanarOrder {
  readonly plane: PlaneGraph;
  readonly sweeps: readonly JunctionSweep[];
  /** The terminals at the end: see `TERMINAL_CASES`. */
  readonly terminals: number;
  /** The forward leg takes so many of the junctions, and the backward leg the rest. */
  readonly meeting: number;
}

export interface JunctionSweep {
  readonly junction: number;
  /** Its darts to later junctions, from left to right. */
  readonly darts: readonly number[];
  /** An estimate of the states after it. */
  readonly states: number;
}

/** Directions to sweep in, as [down, right]. */
const HEADINGS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, -1],
  [1, -1],
  [-1, 1],
];
/** Each round has broader beams, from some of the places where the straight sweeps began. */
const FIRST_BREADTH = 8;
const MAX_BREADTH = 2048;
const STARTS_PER_ROUND = 4;
/** Units of work for each junction and each front of a beam. */
const FRONT_WORK = 6e-4;
/** Straight sweeps take least memory and keep closest to their estimates, so a later order must be clearly better. */
const LEAST_GAIN = 0.92;
/** Nor may it take more memory, once that is above this share of what there is. */
const SAFE_SHARE = 0.1;

/** Tries straight sweeps, and then ever broader beams. */
export class OrderSearch {
  /** The estimates for the best order so far. */
  work = Infinity;
  bytes = Infinity;
  readonly #growth: Growth;
  readonly #memory: number;
  /** For each junction in the best order: its slot when it is swept, and its index in `statesByShape`. */
  #entries = new Int32Array(0);
  readonly #plane: PlaneGraph;
  readonly #heap: Heap<Kernels>;
  readonly #beam: number;
  readonly #order: number;
  /** For each heading, the dart on the outer face from which it begins. */
  readonly #starts: number[] = [];
  #beams = 0;
  #meeting = 0;

  constructor(plane: PlaneGraph, growth: Growth, arena: Arena) {
    const { junctions, network, terminalEdgesAt } = plane;
    const heap = new Heap(rankedKernels, arena);
    const terminalsAt = Uint8Array.from(terminalEdgesAt, (edges) =>
      edges.reduce((bits, { terminal }) => bits | (1 << terminal), 0),
    );
    const workPerState = Float32Array.from(junctions, (_, swept) =>
      growth.workAt(Math.min(swept, junctions.length - swept) / junctions.length),
    );
    this.#plane = plane;
    this.#growth = growth;
    this.#memory = arena.budget.memoryLeft;
    this.#heap = heap;
    this.#order = heap.allocate(8 * junctions.length);
    this.#beam = heap.kernels.createBeam(
      network.size,
      junctions.length,
      heap.copyOf(plane.firstDart),
      heap.copyOf(plane.headOf),
      heap.copyOf(plane.reverseOf),
      heap.copyOf(terminalsAt),
      heap.copyOf(statesByShape()),
      heap.copyOf(workPerState),
      PATTERN_WORK,
    );
    this.#sweepStraight();
  }

  /** The work of the next `improve`, which is infinite once there is nothing left to try. */
  get nextWork(): number {
    return this.#breadth > MAX_BREADTH ? Infinity : this.#breadth * this.#plane.junctions.length * FRONT_WORK;
  }

  get isNarrowest(): boolean {
    return this.#breadth === FIRST_BREADTH;
  }

  improve(): void {
    const breadth = this.#breadth;
    const start = (this.#beams++ + STARTS_PER_ROUND) % HEADINGS.length;
    this.#grow(this.#starts[start], breadth, 0);
  }

  /** There is one where `work` is finite. */
  get best(): PlanarOrder {
    const plane = this.#plane;
    const entries = this.#entries;
    const sweeps = plane.junctions.map((_, place): JunctionSweep => {
      const slot = entries[2 * place];
      const junction = slot >> JUNCTION_SHIFT;
      const [first, end] = [plane.firstDart[junction], plane.firstDart[junction + 1]];
      const darts: number[] = [];
      for (let turns = 0; turns < end - first; turns++) {
        const turn = (((slot >> LEFTMOST_SHIFT) & 3) + turns) % (end - first);
        if ((slot & (1 << turn)) === 0) darts.push(first + turn);
      }
      return { junction, darts, states: statesByShape()[entries[2 * place + 1]] };
    });
    return {
      plane,
      sweeps,
      meeting: this.#meeting,
      terminals: Math.floor(entries[entries.length - 1] / SLOTS ** 2),
    };
  }

  get #breadth(): number {
    return FIRST_BREADTH * 2 ** Math.floor(this.#beams / STARTS_PER_ROUND);
  }

  #sweepStraight(): void {
    const plane = this.#plane;
    const { size, places } = plane.network;
    const face = outerFace(plane);
    const pointer = this.#heap.allocate(4 * size);
    const ranks = this.#heap.view(Int32Array, pointer, size);
    // Of those abreast, a sweep begins with the first in reading order, and later takes the leftmost.
    const rankOf = (dart: number): number => {
      const junction = tailOf(plane, dart);
      return ranks[junction] * 2 ** 23 + places[2 * junction] + places[2 * junction + 1];
    };
    for (const [down, right] of HEADINGS) {
      for (let junction = 0; junction < size; junction++) {
        const [row, col] = [places[2 * junction], places[2 * junction + 1]];
        ranks[junction] = row * down + col * right;
      }
      const first = face.reduce((least, dart) => (rankOf(dart) < rankOf(least) ? dart : least));
      this.#starts.push(first);
      this.#grow(first, 1, pointer);
    }
  }

  #grow(dart: number, breadth: number, ranks: number): void {
    const junction = tailOf(this.#plane, dart);
    const slot = (junction << JUNCTION_SHIFT) | ((dart - this.#plane.firstDart[junction]) << LEFTMOST_SHIFT);
    const work = this.#heap.kernels.growOrder(
      this.#beam,
      slot,
      breadth,
      ranks,
      LEAST_GAIN * this.work,
      this.#order,
    );
    if (work === Infinity) return;
    const { junctions } = this.#plane;
    const entries = this.#heap.view(Int32Array, this.#order, 2 * junctions.length);
    const states = junctions.map((_, place) => statesByShape()[entries[2 * place + 1]]);
    const estimate = this.#growth.plan(states, work, this.#memory);
    const fits = estimate.bytes < Math.max(SAFE_SHARE * roomIn(this.#memory), this.bytes);
    if (!fits || estimate.work >= this.work) return;
    ({ work: this.work, bytes: this.bytes, meeting: this.#meeting } = estimate);
    this.#entries = entries.slice();
  }
}
