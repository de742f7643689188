import { FIRST_TERMINAL } from "../../kernels/ranked/terms.js";
import type { PlanarOrder } from "./order.js";
import type { PlaneGraph } from "./plane.js";

/** Where a slot lies in a key stays the same while others come and go. */
export interface Slot {
  readonly bit: number;
  readonly junction: number;
}

/**
 * - `edge`: an edge from `one` to the slot beside it.
 * - `pass`: the last edge of `one`, whose slot then stands for the junction at its other end.
 * - `terminal`: a terminal edge at `one`. `other` is the terminal's bit.
 * - `merge`: `one` and the slot beside it stand for the same junction, and become one.
 * - `retire`: `one` has no edges left.
 */
export type StepKind = "edge" | "pass" | "terminal" | "merge" | "retire";

export interface Step {
  readonly kind: StepKind;
  readonly one: number;
  readonly other: number;
  /** The bits of the slots to the left of both. */
  readonly left: number;
  /** The network's edge, or -1. */
  readonly edge: number;
  /** Whether this is the last edge of `one`, or of the terminal. */
  readonly isLast: boolean;
  /** The slots after the step, from left to right. */
  readonly slots: readonly Slot[];
  /** The place in the order of the junction that is being swept. */
  readonly place: number;
}

/** Turns an order into steps that each decide one edge, and touch only slots that lie side by side. */
export function stepsOf({ plane, sweeps }: PlanarOrder): Step[] {
  const writer = new StepWriter(plane, sweeps[0].junction);
  for (const [place, { junction, darts }] of sweeps.entries()) writer.sweep(place, junction, [...darts]);
  return writer.steps;
}

class StepWriter {
  readonly steps: Step[] = [];
  readonly #plane: PlaneGraph;
  /** For the source and the sink. */
  readonly #edgesLeft = [0, 0];
  #slots: readonly Slot[];
  #place = 0;

  constructor(plane: PlaneGraph, first: number) {
    this.#plane = plane;
    this.#slots = [{ bit: 0, junction: first }];
    for (const junction of plane.junctions) {
      for (const { terminal } of plane.terminalEdgesAt[junction]) this.#edgesLeft[terminal]++;
    }
  }

  sweep(place: number, junction: number, beyond: number[]): void {
    const { headOf, edgeOf, terminalEdgesAt } = this.#plane;
    let at = this.#slots.findIndex((slot) => slot.junction === junction);
    const { bit } = this.#slots[at];
    this.#place = place;
    for (const { terminal, edge } of terminalEdgesAt[junction]) {
      const isLast = --this.#edgesLeft[terminal] === 0;
      this.#write("terminal", bit, FIRST_TERMINAL + terminal, at, edge, isLast, this.#slots);
    }
    if (beyond.length === 0) this.#write("retire", bit, bit, at, -1, true, this.#slots.toSpliced(at, 1));
    // Edges to the slots that there are come first, as they add none.
    while (beyond.length > 0) {
      const isRight = this.#slots[at + 1]?.junction === headOf[beyond[beyond.length - 1]];
      const dart = (isRight ? beyond.pop() : beyond.shift()) as number;
      const isLast = beyond.length === 0;
      if (!isRight && this.#slots[at - 1]?.junction !== headOf[dart]) {
        if (isLast) {
          this.#write(
            "pass",
            bit,
            bit,
            at,
            edgeOf[dart],
            true,
            this.#slots.with(at, { bit, junction: headOf[dart] }),
          );
          return;
        }
        this.#slots = this.#slots.toSpliced(at++, 0, { bit: this.#freeBit(), junction: headOf[dart] });
      }
      const after = isLast ? this.#slots.toSpliced(at, 1) : this.#slots;
      const [other, leftmost] = isRight ? [at + 1, at] : [at - 1, at - 1];
      this.#write("edge", bit, this.#slots[other].bit, leftmost, edgeOf[dart], isLast, after);
    }
    const [left, right] = [this.#slots[at - 1], this.#slots[at]];
    if (left && left.junction === right?.junction) {
      this.#write("merge", right.bit, left.bit, at - 1, -1, true, this.#slots.toSpliced(at, 1));
    }
  }

  #freeBit(): number {
    const free = ~bitsOf(this.#slots);
    return 31 - Math.clz32(free & -free);
  }

  #write(
    kind: StepKind,
    one: number,
    other: number,
    leftmost: number,
    edge: number,
    isLast: boolean,
    slots: readonly Slot[],
  ): void {
    const left = bitsOf(this.#slots.slice(0, leftmost));
    this.steps.push({ kind, one, other, left, edge, isLast, slots, place: this.#place });
    this.#slots = slots;
  }
}

export function bitsOf(slots: readonly Slot[]): number {
  return slots.reduce((bits, { bit }) => bits | (1 << bit), 0);
}
