import { type Arena, type Growing, MAX_ITEMS } from "../../run/arena.js";
import { OutOfMemory } from "../../run/run.js";
import { NONE } from "../graph.js";
import { LINK, type Network } from "./network.js";
import type { SweepOrder } from "./order.js";
import { MOVES } from "./records.js";
import { RemainingMoves } from "./remaining.js";
import type { Layer, Sweep } from "./sweep.js";

/** The lengths of cycle that a question cares about. */
export interface LengthRange {
  readonly least: number;
  readonly most: number;
}

/**
 * The lengths that matter in each state of a layer. All ways to reach a state have one parity, as a grid
 * is coloured like a chessboard, so state s has the lengths `shortest[s] + 2 * i`. A tally keeps their
 * values at `first[s] + i`, up to `first[s + 1]`.
 */
export interface Spans {
  readonly shortest: Int32Array;
  readonly first: Int32Array;
}

const FAR = 2 ** 30;

/** Works out the spans of each layer from those of the last, and drops the states that have none. */
export class SpanTracker {
  spans: Spans;
  /** Two pairs of arrays, which take turns. */
  #memory: Growing<Int32Array>[];
  readonly #network: Network;
  readonly #range: LengthRange;
  readonly #remaining: RemainingMoves | undefined;
  /** The cells that are neither swept nor in a corridor that is decided. */
  #cellsLeft: number;

  constructor(order: SweepOrder, range: LengthRange, arena: Arena) {
    const { network } = order;
    this.#network = network;
    this.#range = range;
    this.#cellsLeft = network.maxMoves + 1;
    this.#remaining = range.most < network.maxMoves ? new RemainingMoves(order) : undefined;
    this.#memory = [arena.growingInts(), arena.growingInts(), arena.growingInts(), arena.growingInts()];
    this.spans = { shortest: this.#memory[2].items, first: this.#memory[3].items };
    this.spans.first[1] = 1;
  }

  advance(layer: Layer, sweep: Sweep): Spans {
    const { size, arrows, outcomeOf, outcomes } = layer;
    const [shortestMemory, firstMemory, ...older] = this.#memory;
    const before = this.spans;
    const shortest = shortestMemory.filled(size, FAR);
    // Holds each state's longest length until `#clip`.
    const first = firstMemory.filled(size + 1, 0);
    for (let arrow = 0; arrow < arrows; arrow++) {
      const from = layer.from[arrow];
      const to = layer.to[arrow];
      const least = before.shortest[from] + outcomes[outcomeOf[arrow] + MOVES];
      shortest[to] = Math.min(shortest[to], least);
      first[to + 1] = Math.max(first[to + 1], least + 2 * (before.first[from + 1] - before.first[from] - 1));
    }
    this.#memory = [...older, shortestMemory, firstMemory];
    this.spans = { shortest, first };
    this.#clip(layer, sweep);
    return this.spans;
  }

  /** Cuts off the lengths that can no longer end within the range. */
  #clip({ step, size }: Layer, sweep: Sweep): void {
    const { shortest, first } = this.spans;
    const { moves } = this.#network;
    for (const { exit } of step.decisions) {
      if (exit === NONE) this.#cellsLeft--;
      else if (moves[exit] !== LINK) this.#cellsLeft -= moves[exit] - 1;
    }
    const least = this.#range.least - this.#cellsLeft;
    const { most } = this.#range;
    const remaining = this.#remaining;
    remaining?.begin(step);
    for (let state = 0; state < size; state++) {
      if (shortest[state] < least) shortest[state] = least + ((least ^ shortest[state]) & 1);
      let longest = first[state + 1];
      if (remaining && longest + remaining.largest > most) {
        longest = Math.min(longest, most - remaining.of(sweep.states, state, most - shortest[state]));
      }
      const count = Math.max(0, ((longest - shortest[state]) >> 1) + 1);
      first[state + 1] = first[state] + count;
      if (first[state + 1] > MAX_ITEMS) throw new OutOfMemory();
      if (count === 0) sweep.drop(state);
    }
  }
}
