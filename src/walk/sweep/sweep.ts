import type { Arena, Growing } from "../../run/arena.js";
import { Arrows, Expander } from "./arrows.js";
import { Groups } from "./groups.js";
import type { SweepOrder } from "./order.js";
import { REPEATING_FORKS, type Repeats, Station } from "./repeats.js";
import { Rule } from "./rule.js";
import { Packing } from "./state.js";
import { type Step, Steps } from "./steps.js";
import { StateTable } from "./table.js";

/** What one step did. Its arrays are good until the next step, and may be longer than what they hold. */
export interface Layer {
  readonly step: Step;
  /** The number of states after the step. */
  readonly size: number;
  readonly arrows: number;
  /** For each arrow: a state before the step, a state after it, and where its outcome begins in `outcomes`. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly outcomeOf: Int32Array;
  readonly outcomes: Int32Array;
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

/** Small layers are not worth a look at the clock each. */
const SMALL_LAYER = 64;
const SMALL_LAYERS_PER_POLL = 16;

/** Sweeps the junctions in order, and keeps one state for each way that pieces of a cycle meet the frontier. */
export class Sweep {
  readonly #packing: Packing;
  readonly #order: SweepOrder;
  readonly #repeats: Repeats | undefined;
  readonly #arena: Arena;
  readonly #steps: Steps;
  readonly #rule: Rule;
  readonly #expander: Expander;
  readonly #groups = new Groups();
  readonly #tables: readonly StateTable[];
  readonly #arrows: Arrows;
  /** The new number of each state, when a layer is sorted. */
  readonly #numbers: Growing<Int32Array>;
  readonly #stations: Station[] = [];
  #current: StateTable;

  /**
   * With `repeats`, layers may hold states that nothing leads to, and the tally must neither read outcomes nor
   * drop states.
   */
  constructor(order: SweepOrder, arena: Arena, repeats?: Repeats) {
    this.#repeats = repeats;
    this.#packing = new Packing(order.width);
    const { words } = this.#packing;
    this.#order = order;
    this.#arena = arena;
    this.#steps = new Steps(order.network, order.junctions, repeats && REPEATING_FORKS);
    this.#rule = new Rule(order.network, this.#packing, this.#steps.slotOf, arena);
    this.#expander = new Expander(this.#rule, words, arena);
    this.#tables = [new StateTable(words, arena), new StateTable(words, arena)];
    this.#arrows = new Arrows(arena);
    this.#numbers = arena.growingInts();
    this.#current = this.#tables[0];
    this.#current.reset(1);
  }

  /** The packed states after the latest step. */
  get states(): Int32Array {
    return this.#current.states;
  }

  /** Takes a state of the latest layer no further. */
  drop(state: number): void {
    this.#expander.dropped.items[state] = 1;
  }

  /** Gives up after `maxWork` states in all. */
  run(tally: Tally, maxWork: number): Ending {
    const repeats = this.#repeats;
    if (this.#order.cost === Infinity) return "stopped";
    const { budget } = this.#arena;
    let [work, peak] = [0, 0];
    try {
      for (let step = this.#steps.next(), index = 0; step; step = this.#steps.next(), index++) {
        if (work > maxWork) return "stopped";
        this.#expander.begin(step, this.#current.size);
        const isRepeat = repeats && index >= repeats.first && index < repeats.end;
        const arrows = isRepeat ? this.#repeat(index - repeats.first, repeats.period) : this.#take(step);
        const { size } = this.#current;
        if (size === 0) return "none";
        work += size;
        peak = Math.max(peak, size);
        if (size > SMALL_LAYER || (index + 1) % SMALL_LAYERS_PER_POLL === 0) budget.poll();
        this.#expander.dropped.filled(size, 0);
        tally.advance(this.#layer(step, arrows), this);
      }
      return this.#expander.dropped.items[0] === 0 ? "cycle" : "none";
    } finally {
      budget.peak("peakWidth", this.#order.width);
      budget.peak("peakStates", peak);
      budget.count("states", work);
    }
  }

  #layer(step: Step, { count, from, to }: Arrows): Layer {
    const [outcomeOf, outcomes] = [this.#expander.outcomeOf.items, this.#rule.outcomes.items];
    return {
      step,
      size: this.#current.size,
      arrows: count,
      from: from.items,
      to: to.items,
      outcomeOf,
      outcomes,
    };
  }

  /** Makes the next layer, group by group. */
  #take(step: Step): Arrows {
    const [source, target, arrows] = [this.#current, this.#spareTable(), this.#arrows];
    const starts = this.#groups.during(step, source.size);
    target.reset(0);
    arrows.count = 0;
    for (let group = 0, first = 0; group < starts.length - 1; group++) {
      const last = starts[group + 1];
      starts[group] = target.size;
      target.beginGroup(2 * (last - first));
      this.#expander.expand(source, first, last, target, arrows);
      first = last;
    }
    this.#current = target;
    if (this.#groups.areLarge(target.size)) this.#regroup();
    return arrows;
  }

  #regroup(): void {
    const [source, target] = [this.#current, this.#spareTable()];
    const numbers = this.#numbers.reserve(source.size);
    this.#groups.sort(source, target, numbers, this.#steps, this.#packing);
    const to = this.#arrows.to.items;
    for (let arrow = 0; arrow < this.#arrows.count; arrow++) to[arrow] = numbers[to[arrow]];
    this.#current = target;
  }

  /** Makes the next layer from the arrows of earlier rounds, and those of the states that are new. */
  #repeat(turn: number, period: number): Arrows {
    const source = this.#current;
    this.#stations[turn % period] ??= new Station(this.#packing.words, this.#arena);
    const station = this.#stations[turn % period];
    // Station 0 is first reached from outside the round, where states have other numbers.
    if (turn === period) station.expanded = station.arrows.count = 0;
    const first = station.expanded;
    station.expanded = source.size;
    this.#expander.expand(source, first, station.expanded, station.targets, station.arrows);
    this.#current = station.targets;
    this.#groups.forget();
    return station.arrows;
  }

  #spareTable(): StateTable {
    return this.#tables[this.#current === this.#tables[0] ? 1 : 0];
  }
}
