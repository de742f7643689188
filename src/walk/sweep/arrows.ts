import type { Arena, Growing } from "../../run/arena.js";
import { CHANGE } from "./records.js";
import type { Rule } from "./rule.js";
import { MAY_CLOSE } from "./state.js";
import type { Step } from "./steps.js";
import { StateTable } from "./table.js";

const STATES_PER_POLL = 65_536;

/** Arrow a leads from state `from[a]` to state `to[a]` of the next layer. Those of one state are adjacent. */
export class Arrows {
  count = 0;
  readonly from: Growing<Int32Array>;
  readonly to: Growing<Int32Array>;

  constructor(arena: Arena) {
    this.from = arena.growingInts();
    this.to = arena.growingInts();
  }
}

/**
 * Applies the rule to whole layers. The rule is asked once for each pattern in the slots that the step reads,
 * so that a successor costs an XOR and a look-up.
 */
export class Expander {
  /** Where the outcome of each arrow begins in the rule's `outcomes`. */
  readonly outcomeOf: Growing<Int32Array>;
  /** 1 for each state that is to get no arrows. */
  readonly dropped: Growing<Int32Array>;
  readonly #rule: Rule;
  readonly #words: number;
  readonly #arena: Arena;
  readonly #patterns: StateTable;
  readonly #firstOutcome: Growing<Int32Array>;

  constructor(rule: Rule, words: number, arena: Arena) {
    this.#rule = rule;
    this.#words = words;
    this.#arena = arena;
    this.#patterns = new StateTable(words, arena);
    this.#firstOutcome = arena.growingInts();
    this.outcomeOf = arena.growingInts();
    this.dropped = arena.growingInts();
  }

  begin(step: Step, states: number): void {
    this.#rule.begin(step);
    this.#patterns.reset(0);
    this.#patterns.beginGroup(Math.min(states, 2048));
  }

  /** Adds the successors of the states from `first` up to `last` to `target`, and their arrows to `arrows`. */
  expand(source: StateTable, first: number, last: number, target: StateTable, arrows: Arrows): void {
    for (let start = first, end = first; start < last; start = end) {
      end = Math.min(last, (start | (STATES_PER_POLL - 1)) + 1);
      this.#expandRun(source.states, start, end, target, arrows);
      if (end % STATES_PER_POLL === 0) this.#arena.budget.poll();
    }
  }

  #expandRun(states: Int32Array, first: number, last: number, target: StateTable, arrows: Arrows): void {
    const words = this.#words;
    const dropped = this.dropped.items;
    let { count } = arrows;
    let room = count;
    let from = arrows.from.items;
    let to = arrows.to.items;
    let outcomeOf = this.outcomeOf.items;
    for (let state = first; state < last; state++) {
      if (dropped[state] !== 0) continue;
      const at = state * words;
      const low = states[at];
      const high = states[at + 1];
      const pattern = this.#patternOf(low, high, states, at);
      const outcomes = this.#rule.outcomes.items;
      const firstOutcome = this.#firstOutcome.items;
      const end = firstOutcome[pattern + 1];
      for (let outcome = firstOutcome[pattern]; outcome < end; outcome += CHANGE + words) {
        if (count === room) {
          room += 2 * (last - state);
          from = arrows.from.reserve(room, count);
          to = arrows.to.reserve(room, count);
          outcomeOf = this.outcomeOf.reserve(room, count);
        }
        const change = outcome + CHANGE;
        for (let word = 2; word < words; word++) {
          target.states[target.size * words + word] = states[at + word] ^ outcomes[change + word];
        }
        from[count] = state;
        to[count] = target.add(low ^ outcomes[change], high ^ outcomes[change + 1]);
        outcomeOf[count++] = outcome;
      }
    }
    arrows.count = count;
  }

  #patternOf(low: number, high: number, states: Int32Array, at: number): number {
    const { readBits, otherEndBits } = this.#rule;
    const patterns = this.#patterns;
    const words = this.#words;
    const known = patterns.size;
    let otherEnds = (low & otherEndBits[0]) | (high & otherEndBits[1]);
    for (let word = 2; word < words; word++) {
      patterns.states[known * words + word] = states[at + word] & readBits[word];
      otherEnds |= states[at + word] & otherEndBits[word];
    }
    const pattern = patterns.add((low & readBits[0]) | (otherEnds === 0 ? MAY_CLOSE : 0), high & readBits[1]);
    if (pattern === known) this.#learn(pattern);
    return pattern;
  }

  #learn(pattern: number): void {
    this.#rule.expand(this.#patterns.states, pattern * this.#words);
    this.#firstOutcome.reserve(pattern + 2, pattern + 1)[pattern + 1] = this.#rule.end;
  }
}
