import type { Arena } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import { NONE } from "../graph.js";
import { Front, hashWith, type StateCost } from "./front.js";
import type { Network } from "./network.js";

/** Wider frontiers are hopeless, even where few of their states are kept. */
const MAX_WIDTH = 160;
/** A candidate is its score times `PLACES`, plus `front * SLOTS + slot`, so that a plain sort ranks them. */
const SLOTS = 256;
const PLACES = 2 ** 24;
/** A front's score is its weight, plus this times the logarithm of its cost so far, plus some noise. */
const HISTORY = 30;
/** Without noise, ties go to the children of one front, and the beam fills with near copies of it. */
const NOISE = 40;
const FRONT_BYTES_PER_JUNCTION = 4;
const PROBES_PER_POLL = 65_536;

/** Shared by all searches, so nothing may poll between filling and reading it. */
const weights = new Int32Array(SLOTS);

/** Builds orders. Each search gives up, with `undefined`, once it cannot stay under `maxCost`. */
export class OrderBuilder {
  /** Work done, in probes of a junction. */
  spent = 0;
  readonly #network: Network;
  readonly #stateCost: StateCost;
  readonly #arena: Arena;
  readonly #unused: Front[] = [];
  #nextPoll = PROBES_PER_POLL;

  constructor(network: Network, stateCost: StateCost, arena: Arena) {
    this.#stateCost = stateCost;
    this.#network = network;
    this.#arena = arena;
  }

  leastBy(rank: (junction: number) => number): number {
    let [least, leastRank] = [0, rank(0)];
    for (let junction = 1; junction < this.#network.size; junction++) {
      if (rank(junction) >= leastRank) continue;
      least = junction;
      leastRank = rank(junction);
    }
    this.#spend(this.#network.size >> 2);
    return least;
  }

  /** Sweeps the frontier's junction of least `rank`, unless another is free. */
  straight(first: number, rank: (junction: number) => number, maxCost: number): Front | undefined {
    const front = new Front(this.#network, this.#stateCost);
    front.sweep(first);
    while (front.frontier.length > 0) {
      if (front.cost >= maxCost || front.width > MAX_WIDTH) return undefined;
      const { frontier } = front;
      const free = front.freePlace(weights);
      front.sweep(free === NONE ? frontier.reduce((a, b) => (rank(b) < rank(a) ? b : a)) : frontier[free]);
      this.#spend(front.frontier.length);
    }
    return front;
  }

  /** Grows the `breadth` most promising orders side by side, one junction at a time. */
  beam(first: number, breadth: number, maxCost: number): Front | undefined {
    const candidates = new Float64Array(breadth * MAX_WIDTH);
    const seen = ints(8 << (32 - Math.clz32(breadth)));
    let fronts = [new Front(this.#network, this.#stateCost)];
    fronts[0].sweep(first);
    while (fronts.length > 0 && fronts[0].frontier.length > 0) {
      let count = 0;
      for (let i = 0; i < fronts.length; i++) {
        const front = fronts[i];
        if (front.cost < maxCost && front.width <= MAX_WIDTH) count = offer(front, i, candidates, count);
        this.#spend(front.frontier.length);
      }
      fronts = this.#advance(fronts, candidates.subarray(0, count).sort(), breadth, seen);
    }
    this.#unused.push(...fronts.slice(1));
    return fronts[0];
  }

  #advance(fronts: Front[], candidates: Float64Array, breadth: number, seen: Int32Array): Front[] {
    const chosen: Front[] = [];
    const junctions: number[] = [];
    const isKept = fronts.map(() => false);
    for (let i = 0; i < candidates.length && chosen.length < breadth; i++) {
      const place = candidates[i] & (PLACES - 1);
      const index = (place / SLOTS) | 0;
      let front = fronts[index];
      const junction = front.frontier[place % SLOTS];
      const hash = hashWith(front.hash, junction);
      if (seen[hash & (seen.length - 1)] === hash && chosen.length > 0) continue;
      seen[hash & (seen.length - 1)] = hash;
      if (isKept[index]) front = this.#copy(front);
      isKept[index] = true;
      chosen.push(front);
      junctions.push(junction);
    }
    for (let i = 0; i < fronts.length; i++) if (!isKept[i]) this.#unused.push(fronts[i]);
    for (let i = 0; i < chosen.length; i++) chosen[i].sweep(junctions[i]);
    return chosen;
  }

  #copy(front: Front): Front {
    if (this.#unused.length === 0) this.#arena.claim(this.#network.size * FRONT_BYTES_PER_JUNCTION);
    const copy = this.#unused.pop() ?? new Front(this.#network, this.#stateCost);
    copy.copyFrom(front);
    this.#spend(this.#network.size >> 9);
    return copy;
  }

  #spend(probes: number): void {
    this.spent += probes;
    if (this.spent < this.#nextPoll) return;
    this.#nextPoll = this.spent + PROBES_PER_POLL;
    this.#arena.budget.poll();
  }
}

/** Writes a front's candidates from `count` on, and returns their end. A free junction is the only one. */
function offer(front: Front, index: number, candidates: Float64Array, count: number): number {
  const history = Math.round(HISTORY * Math.log(1 + front.cost));
  const free = front.freePlace(weights);
  const [first, end] = free === NONE ? [0, front.frontier.length] : [free, free + 1];
  for (let slot = first; slot < end; slot++) {
    const score = weights[slot] + history + (hashWith(front.hash, front.frontier[slot]) % NOISE);
    candidates[count++] = score * PLACES + index * SLOTS + slot;
  }
  return count;
}
