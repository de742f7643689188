import { FAR, FIRST_TERMINAL, SLOTS } from "../../kernels/ranked/terms.js";
import type { Kernels } from "../../kernels/ranked.built.js";
import { ints } from "../../run/arrays.js";
import type { Heap } from "../../run/heap.js";
import type { Lengths } from "../counting/problem.js";
import { slotsAt } from "./legs.js";
import type { PlaneGraph } from "./plane.js";
import type { Slot, Step } from "./steps.js";

/** Units of work for one junction in a search for distances. */
const VISIT_WORK = 1e-4;

/** Tells the kernels how many moves the edges that are still to be decided must add, and can add. */
export class RemainingMoves {
  readonly #plane: PlaneGraph;
  readonly #steps: readonly Step[];
  readonly #lengths: Lengths;
  readonly #heap: Heap<Kernels>;
  readonly #sweep: number;
  readonly #slots: number;
  readonly #distances: number;
  /** For each edge, the step that decides it. */
  readonly #stepOf: Int32Array;
  /** From each step on: a junction adds one move at most, and an edge all of its moves but one. */
  readonly #mostFrom: Int32Array;

  constructor(
    plane: PlaneGraph,
    steps: readonly Step[],
    lengths: Lengths,
    heap: Heap<Kernels>,
    sweep: number,
  ) {
    const { moves } = plane.network;
    this.#plane = plane;
    this.#steps = steps;
    this.#lengths = lengths;
    this.#heap = heap;
    this.#sweep = sweep;
    this.#slots = heap.allocate(4 * SLOTS);
    this.#distances = heap.allocate(4 * SLOTS * SLOTS);
    this.#stepOf = ints(moves.length);
    this.#mostFrom = ints(steps.length + 1);
    for (let index = steps.length - 1; index >= 0; index--) {
      const { edge, kind, isLast } = steps[index];
      if (edge >= 0) this.#stepOf[edge] = index;
      const inside = edge < 0 ? 0 : Math.max(0, moves[edge] - (kind === "terminal" ? 0 : 1));
      this.#mostFrom[index] = this.#mostFrom[index + 1] + inside + (isLast && kind !== "terminal" ? 1 : 0);
    }
  }

  /** Describes the frontier at a cut, and returns the fewest moves that a leg must have made on its way there. */
  describe(cut: number, isBackward: boolean): number {
    const slots = slotsAt(this.#steps, cut);
    if (this.#lengths.most < this.#lengths.capacity) {
      const isToCome = (edge: number): boolean => this.#stepOf[edge] < cut === isBackward;
      const distances = this.#heap.view(Int32Array, this.#distances, SLOTS * SLOTS).fill(FAR);
      for (const slot of slots) this.#measure(slot, slots, isToCome, distances.subarray(slot.bit * SLOTS));
      if (this.#plane.network.hasLink) distances[FIRST_TERMINAL * SLOTS + FIRST_TERMINAL] = 0;
      this.#heap.view(Int32Array, this.#slots, SLOTS).set(slots.map(({ bit }) => bit));
      this.#heap.kernels.setRemaining(this.#sweep, this.#slots, slots.length, this.#distances, FAR);
    }
    const mostAfter = this.#mostFrom[cut];
    return this.#lengths.least - (isBackward ? this.#mostFrom[0] - mostAfter + slots.length : mostAfter);
  }

  /** Dial's algorithm, from one slot to the others and to the terminals. */
  #measure(
    { junction: origin }: Slot,
    slots: readonly Slot[],
    isToCome: (edge: number) => boolean,
    row: Int32Array,
  ): void {
    const { network, firstDart, headOf, edgeOf, terminalEdgesAt } = this.#plane;
    const distanceTo = new Map<number, number>();
    const queues: number[][] = [[origin]];
    for (let distance = 0; distance < queues.length; distance++) {
      for (const junction of queues[distance] ?? []) {
        if (distanceTo.has(junction)) continue;
        distanceTo.set(junction, distance);
        for (const { terminal, edge } of terminalEdgesAt[junction]) {
          row[FIRST_TERMINAL + terminal] = Math.min(
            row[FIRST_TERMINAL + terminal],
            distance + network.moves[edge],
          );
        }
        for (let dart = firstDart[junction]; dart < firstDart[junction + 1]; dart++) {
          const further = distance + network.moves[edgeOf[dart]];
          if (!isToCome(edgeOf[dart]) || further > this.#lengths.most) continue;
          queues[further] ??= [];
          queues[further].push(headOf[dart]);
        }
      }
    }
    for (const { bit, junction } of slots) row[bit] = distanceTo.get(junction) ?? FAR;
    this.#heap.spend(distanceTo.size * VISIT_WORK);
  }
}
