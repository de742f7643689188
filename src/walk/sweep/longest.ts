import type { Arena, Growing } from "../../run/arena.js";
import { OutOfMemory } from "../../run/run.js";
import type { Walk } from "../paths.js";
import type { SweepOrder } from "./order.js";
import { LOST } from "./records.js";
import { choiceOf, replay } from "./replay.js";
import { type Layer, Sweep, type Tally } from "./sweep.js";

/** A way to a state is the state before it, and below that, which of that state's at most 7 arrows it is. */
const CHOICE_BITS = 3;
const MAX_STATES = 2 ** (32 - CHOICE_BITS);

/** The longest cycle: null if none has `atLeast` moves, and undefined if the sweep gave up. */
export function longestCycle(
  order: SweepOrder,
  atLeast: number,
  maxWork: number,
  arena: Arena,
): Walk | null | undefined {
  const tally = new FewestLost(order.network.maxMoves - atLeast, arena);
  const ending = new Sweep(order, arena).run(tally, maxWork);
  if (ending !== "cycle") return ending === "none" ? null : undefined;
  return replay(order, tally.bestChoices(), arena);
}

/** Keeps the fewest cells left out on the way to each state. The longest cycle leaves out the fewest. */
class FewestLost implements Tally {
  #lost: Growing<Int32Array>;
  #spare: Growing<Int32Array>;
  readonly #allowed: number;
  readonly #arena: Arena;
  /** The best way to each state of each layer. */
  readonly #history: Int32Array[] = [];

  constructor(allowed: number, arena: Arena) {
    this.#allowed = allowed;
    this.#arena = arena;
    this.#lost = arena.growingInts();
    this.#spare = arena.growingInts();
  }

  advance({ size, arrows, from, to, outcomeOf, outcomes }: Layer, sweep: Sweep): void {
    if (size > MAX_STATES) throw new OutOfMemory();
    const allowed = this.#allowed;
    const before = this.#lost.items;
    const after = this.#spare.filled(size, allowed + 1);
    const ways = this.#arena.ints(size);
    for (let arrow = 0; arrow < arrows; arrow++) {
      const lost = before[from[arrow]] + outcomes[outcomeOf[arrow] + LOST];
      if (lost >= after[to[arrow]]) continue;
      after[to[arrow]] = lost;
      ways[to[arrow]] = (from[arrow] << CHOICE_BITS) | choiceOf(from, arrow);
    }
    for (let state = 0; state < size; state++) if (after[state] > allowed) sweep.drop(state);
    this.#history.push(ways);
    [this.#lost, this.#spare] = [this.#spare, this.#lost];
  }

  bestChoices(): number[] {
    const choices: number[] = [];
    for (let index = this.#history.length - 1, state = 0; index >= 0; index--) {
      const way = this.#history[index][state];
      choices.push(way & ((1 << CHOICE_BITS) - 1));
      state = way >>> CHOICE_BITS;
    }
    return choices.reverse();
  }
}
