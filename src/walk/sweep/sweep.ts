import { ints } from "../arrays.js";
import type { Arena, Growing } from "./arena.js";
import type { SweepOrder } from "./order.js";
import { ARROW, CHANGE, CLOSES, FROM, OUTCOME, TO } from "./records.js";
import { Rule } from "./rule.js";
import { Packing } from "./state.js";
import { type Step, Steps } from "./steps.js";
import { StateTable } from "./table.js";

/** What one step did. It is good until the next step. */
export interface Layer {
  readonly step: Step;
  /** The number of states after the step. */
  readonly size: number;
  readonly arrows: Int32Array;
  /** Where the arrows end. */
  readonly end: number;
  readonly outcomes: Int32Array;
  readonly outcomesEnd: number;
}

/**
 * What a question keeps for each state. The sweep starts with state 0 alone, and ends with state 0 alone
 * if there is a cycle.
 */
export interface Tally {
  /** Moves the values along the arrows. It may drop states that cannot matter. */
  advance(layer: Layer, sweep: Sweep): void;
}

/** `stopped` means that it gave up. */
export type Ending = "cycle" | "none" | "stopped";

const STATES_PER_POLL = 32_768;

export class Sweep {
  /** States so far, summed over the steps. */
  work = 0;
  readonly packing: Packing;
  readonly #isHopeless: boolean;
  readonly #arena: Arena;
  readonly #steps: Steps;
  readonly #rule: Rule;
  #current: StateTable;
  #next: StateTable;
  readonly #dropped: Growing<Int32Array>;
  /** The distinct patterns in the slots that the step reads, and where the outcomes of each begin. */
  readonly #patterns: StateTable;
  readonly #firstOutcome: Growing<Int32Array>;
  readonly #arrows: Growing<Int32Array>;

  constructor({ network, junctions, width, cost }: SweepOrder, arena: Arena) {
    this.packing = new Packing(width);
    const { words } = this.packing;
    this.#isHopeless = cost === Infinity;
    this.#arena = arena;
    this.#steps = new Steps(network, junctions);
    this.#rule = new Rule(network, this.packing, this.#steps.slotOf, arena);
    this.#current = new StateTable(words, arena);
    this.#next = new StateTable(words, arena);
    this.#patterns = new StateTable(words, arena);
    this.#dropped = arena.growingInts();
    this.#firstOutcome = arena.growingInts();
    this.#arrows = arena.growingInts();
    const blank = ints(words);
    this.#current.clear(1);
    this.#current.addMasked(blank, 0, blank);
    arena.budget.peak("peakWidth", width);
  }

  /** The packed states after the latest step. */
  get states(): Int32Array {
    return this.#current.states;
  }

  /** Takes a state of the latest layer no further. */
  drop(state: number): void {
    this.#dropped.items[state] = 1;
  }

  run(tally: Tally, maxWork: number): Ending {
    const { budget } = this.#arena;
    if (this.#isHopeless) return "stopped";
    let peak = 0;
    try {
      for (let step = this.#steps.next(), count = 1; step; step = this.#steps.next(), count++) {
        if (this.work > maxWork) return "stopped";
        const layer = this.#take(step);
        if (layer.size === 0) return "none";
        if (layer.size > 64 || count % 64 === 0) budget.poll();
        peak = Math.max(peak, layer.size);
        this.work += layer.size;
        this.#dropped.filled(layer.size, 0);
        tally.advance(layer, this);
      }
      return this.#dropped.items[0] === 0 ? "cycle" : "none";
    } finally {
      budget.peak("peakStates", peak);
      budget.count("states", this.work);
    }
  }

  #take(step: Step): Layer {
    const [current, next] = [this.#current, this.#next];
    this.#rule.begin(step);
    this.#patterns.clear(Math.min(current.size, 1024));
    next.clear(current.size);
    let end = 0;
    for (let first = 0; first < current.size; first += STATES_PER_POLL) {
      if (first > 0) this.#arena.budget.poll();
      end = this.#expand(first, Math.min(first + STATES_PER_POLL, current.size), end);
    }
    this.#current = next;
    this.#next = current;
    return {
      step,
      size: next.size,
      arrows: this.#arrows.items,
      end,
      outcomes: this.#rule.outcomes.items,
      outcomesEnd: this.#rule.end,
    };
  }

  /** Writes the arrows of the states from `first` up to `last` at `end`, and returns their new end. */
  #expand(first: number, last: number, end: number): number {
    const { words } = this.packing;
    const { states } = this.#current;
    const [rule, next, patterns, dropped] = [this.#rule, this.#next, this.#patterns, this.#dropped.items];
    let arrows = this.#arrows.items;
    let room = 0;
    for (let state = first; state < last; state++) {
      if (dropped[state] !== 0) continue;
      const at = state * words;
      const known = patterns.size;
      const pattern = patterns.addMasked(states, at, rule.readBits);
      if (pattern === known) this.#learn(pattern, at);
      const outcomes = rule.outcomes.items;
      const firstOutcome = this.#firstOutcome.items;
      const lastOutcome = firstOutcome[pattern + 1];
      for (let outcome = firstOutcome[pattern]; outcome < lastOutcome; outcome += CHANGE + words) {
        if (outcomes[outcome + CLOSES] !== 0 && overlaps(states, at, rule.otherEndBits)) continue;
        if (end >= room) {
          room = end + ARROW * (last - state);
          arrows = this.#arrows.reserve(room, end);
        }
        arrows[end + FROM] = state;
        arrows[end + TO] = next.addChanged(states, at, outcomes, outcome + CHANGE);
        arrows[end + OUTCOME] = outcome;
        end += ARROW;
      }
    }
    return end;
  }

  #learn(pattern: number, at: number): void {
    this.#rule.expand(this.#current.states, at);
    this.#firstOutcome.reserve(pattern + 2, pattern + 1)[pattern + 1] = this.#rule.end;
  }
}

/** Adds to `exits` those that a step's outcome used. */
export function addTakenExits({ decisions }: Step, taken: number, exits: number[]): void {
  for (let index = 0; index < decisions.length; index++) {
    if ((taken >> index) & 1) exits.push(decisions[index].exit);
  }
}

function overlaps(states: Int32Array, at: number, bits: Int32Array): boolean {
  for (let word = 0; word < bits.length; word++) if ((states[at + word] & bits[word]) !== 0) return true;
  return false;
}
