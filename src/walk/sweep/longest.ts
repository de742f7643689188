import type { Arena, Growing } from "./arena.js";
import type { SweepOrder } from "./order.js";
import { ARROW, FROM, LOST, OUTCOME, TAKEN, TO } from "./records.js";
import type { Step } from "./steps.js";
import { addTakenExits, type Layer, Sweep, type Tally } from "./sweep.js";

export interface Cycle {
  readonly moves: number;
  readonly exits: readonly number[];
}

/** The longest cycle: null if none has `atLeast` moves, and undefined if the sweep gave up. */
export function longestCycle(
  order: SweepOrder,
  atLeast: number,
  maxWork: number,
  arena: Arena,
): Cycle | null | undefined {
  const { maxMoves } = order.network;
  const tally = new FewestLost(maxMoves - atLeast, arena);
  const ending = new Sweep(order, arena).run(tally, maxWork);
  if (ending !== "cycle") return ending === "none" ? null : undefined;
  return { moves: maxMoves - tally.lost.items[0], exits: tally.traceBack() };
}

/** Keeps the fewest cells left out on the way to each state. The longest cycle leaves out the fewest. */
class FewestLost implements Tally {
  lost: Growing<Int32Array>;
  #spare: Growing<Int32Array>;
  readonly #allowed: number;
  readonly #arena: Arena;
  /** For each state of each layer: the state that it is best reached from, and the decisions taken. */
  readonly #history: { readonly step: Step; readonly ways: Int32Array }[] = [];

  constructor(allowed: number, arena: Arena) {
    this.#allowed = allowed;
    this.#arena = arena;
    this.lost = arena.growingInts();
    this.#spare = arena.growingInts();
  }

  advance({ step, size, arrows, end, outcomes }: Layer, sweep: Sweep): void {
    const before = this.lost.items;
    const after = this.#spare.filled(size, this.#allowed + 1);
    const ways = this.#arena.ints(size * 2);
    for (let arrow = 0; arrow < end; arrow += ARROW) {
      const from = arrows[arrow + FROM];
      const to = arrows[arrow + TO];
      const outcome = arrows[arrow + OUTCOME];
      const lost = before[from] + outcomes[outcome + LOST];
      if (lost >= after[to]) continue;
      after[to] = lost;
      ways[to * 2] = from;
      ways[to * 2 + 1] = outcomes[outcome + TAKEN];
    }
    for (let state = 0; state < size; state++) if (after[state] > this.#allowed) sweep.drop(state);
    this.#history.push({ step, ways });
    [this.lost, this.#spare] = [this.#spare, this.lost];
  }

  traceBack(): number[] {
    const exits: number[] = [];
    let state = 0;
    for (const { step, ways } of this.#history.reverse()) {
      addTakenExits(step, ways[state * 2 + 1], exits);
      state = ways[state * 2];
    }
    return exits;
  }
}
