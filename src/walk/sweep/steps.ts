import { ints } from "../../run/arrays.js";
import { NONE } from "../graph.js";
import type { Network } from "./network.js";

/** Decides whether to use `exit`. Where that is `NONE`, all are decided and the junction is swept. */
export interface Decision {
  readonly junction: number;
  readonly exit: number;
}

/** A few junctions that are swept together. */
export interface Step {
  readonly decisions: readonly Decision[];
  /** How many junctions are swept after the step. */
  readonly swept: number;
  /** The junction in each slot before and after the step, or `NONE`. */
  readonly before: readonly number[];
  readonly after: readonly number[];
  /** The junctions that the step touches, among those on the frontier before it and after it. */
  readonly reads: readonly number[];
  readonly writes: readonly number[];
}

/** Each decision has a bit in an outcome. */
const MAX_DECISIONS = 30;
/** Few enough that many states agree on all the slots that a step reads. */
const MAX_READS = 4;

/** Cuts an order into steps, and gives slots to the junctions on the frontier. */
export class Steps {
  /** A junction keeps its slot for as long as it is on the frontier. 0 until it gets there. */
  readonly slotOf: Int32Array;
  readonly #network: Network;
  readonly #order: Int32Array;
  readonly #maxForks: number;
  readonly #placeOf: Int32Array;
  #frontier: readonly number[] = [NONE];
  #done = 0;

  constructor(network: Network, order: Int32Array, maxForks = 1) {
    this.#maxForks = maxForks;
    this.#network = network;
    this.#order = order;
    this.slotOf = ints(network.size);
    this.#placeOf = ints(network.size);
    for (let place = 0; place < order.length; place++) this.#placeOf[order[place]] = place;
  }

  /** A step has up to `maxForks` adjacent junctions that multiply the states, and any that leave no choice. */
  next(): Step | undefined {
    const decisions: Decision[] = [];
    const touched: number[] = [];
    const reads: number[] = [];
    const touch = (junction: number): void => {
      if (touched.includes(junction)) return;
      touched.push(junction);
      if (this.slotOf[junction] !== 0) reads.push(junction);
    };
    for (let forks = 0; this.#done < this.#order.length && reads.length < MAX_READS; this.#done++) {
      const junction = this.#order[this.#done];
      const exits = this.#openExits(junction);
      const isLaterFork = exits.length > 1 && forks++ > 0;
      if (isLaterFork && (forks > this.#maxForks || !touched.includes(junction))) break;
      if (decisions.length + exits.length >= MAX_DECISIONS) break;
      touch(junction);
      for (const exit of exits) {
        touch(this.#network.leadsTo[exit]);
        decisions.push({ junction, exit });
      }
      decisions.push({ junction, exit: NONE });
    }
    if (decisions.length === 0) return undefined;
    const before = this.#frontier;
    const writes = touched.filter((junction) => !this.#isSwept(junction));
    return { decisions, swept: this.#done, before, after: this.#moveFrontier(reads, writes), reads, writes };
  }

  /** The junctions on the frontier, from the last that a step will read to the first. */
  lastRead(): number[] {
    const { leadsTo } = this.#network;
    const readAt = (junction: number): number =>
      Math.min(
        this.#placeOf[junction],
        ...this.#openExits(junction).map((exit) => this.#placeOf[leadsTo[exit]]),
      );
    return this.#frontier.filter((junction) => junction !== NONE).sort((a, b) => readAt(b) - readAt(a));
  }

  #isSwept(junction: number): boolean {
    return this.#placeOf[junction] < this.#done;
  }

  #openExits(junction: number): number[] {
    const { firstExit, leadsTo } = this.#network;
    const exits: number[] = [];
    for (let exit = firstExit[junction]; exit < firstExit[junction + 1]; exit++) {
      if (!this.#isSwept(leadsTo[exit])) exits.push(exit);
    }
    return exits;
  }

  #moveFrontier(reads: readonly number[], writes: readonly number[]): readonly number[] {
    const frontier = this.#frontier.slice();
    for (const junction of reads) if (this.#isSwept(junction)) frontier[this.slotOf[junction]] = NONE;
    for (const junction of writes) {
      if (this.slotOf[junction] !== 0) continue;
      const free = frontier.indexOf(NONE, 1);
      this.slotOf[junction] = free < 0 ? frontier.length : free;
      frontier[this.slotOf[junction]] = junction;
    }
    this.#frontier = frontier;
    return frontier;
  }
}
