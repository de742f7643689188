import { NONE } from "../../../model/graph.js";
import { LINK } from "../../../model/network.js";
import type { Arena } from "../../../run/arena.js";
import type { Budget } from "../../../run/run.js";
import type { CycleCover } from "../../graph/cycle-cover.js";
import { PRICE_BITS, PRICE_SCALE, reducedGain } from "../../graph/prices.js";

/** Levels beyond this, either way, are not told apart. */
export const MAX_SPREAD = 7;
const STATES_PER_EDGE = 8;
const MAX_STATES = 2 ** 22;
const WORK_PER_STATE = 5e-5;
const POLL_MASK = 0x7fff;

export interface SearchRules {
  /** In moves, the lowest level to pass through. */
  readonly lowest: number;
  /** An edge is entered once at each level up to this far from 0, and once beyond. */
  readonly spread: number;
  readonly maxStates: number;
  /** Only edges may be toggled at which the cover and `point` are more than `difference` apart. */
  readonly guide?: { readonly point: Float64Array; readonly difference: number };
}

/**
 * Finds alternating cycles: closed trails whose toggling turns one cover into another. Such a trail mostly adds
 * and removes edges in turn. Two additions running take in a junction, and two removals give one up. Its level
 * is the gain so far, in reduced costs, which add up to the true gain once it closes. It can be of any length, so it can pair a spare black cell
 * with a spare white one far away, which no local change does.
 *
 * An edge is entered by one of its ends, `2 * edge` or `2 * edge + 1`, and a state is an end at a level.
 */
export class AlternatingSearch {
  readonly #cover: CycleCover;
  readonly #prices: Int32Array;
  readonly #gains: Int32Array;
  readonly #budget: Budget;
  /** The end of each state, in the order of a breadth-first search. */
  readonly #queue: Int32Array;
  readonly #levels: Int32Array;
  readonly #parents: Int32Array;
  /** For each end, a bit for each level that it was reached at. */
  readonly #seen: Uint16Array;
  /** For each edge, the first state that took it. */
  readonly #earliest: Int32Array;
  /** Varies the order of edges. A call to `Random` for each state would cost more than the state. */
  #noise = 1;

  constructor(cover: CycleCover, prices: Int32Array, arena: Arena) {
    const edges = cover.isTaken.length;
    const capacity = Math.min(edges * STATES_PER_EDGE, MAX_STATES);
    this.#cover = cover;
    this.#prices = prices;
    this.#gains = arena.ints(edges).map((_, edge) => reducedGain(cover.network, prices, edge));
    this.#budget = arena.budget;
    this.#queue = arena.ints(capacity);
    this.#levels = arena.ints(capacity);
    this.#parents = arena.ints(capacity).fill(NONE, 0, 1);
    this.#seen = arena.allocate(Uint16Array, 2 * edges);
    this.#earliest = arena.ints(edges);
  }

  /** Offers the cycles through the end `first` that add `minGain` moves or more, shortest first, until one is accepted. */
  search(first: number, minGain: number, rules: SearchRules, accept: (edges: number[]) => boolean): boolean {
    const { isTaken, edgesAt } = this.#cover;
    const { ends, firstIncident, incident, hasLink } = this.#cover.network;
    const { spread, guide } = rules;
    const lowest = rules.lowest * PRICE_SCALE;
    const prices = this.#prices;
    const gains = this.#gains;
    const queue = this.#queue;
    const parents = this.#parents;
    const levels = this.#levels;
    const seen = this.#seen;
    const earliest = this.#earliest;
    const maxStates = Math.min(rules.maxStates, queue.length);
    const link = hasLink ? LINK : NONE;
    if (first >> 1 === link) return false;
    let noise = this.#noise;
    let accepted = false;
    let tail = 1;
    queue[0] = first;
    levels[0] = gains[first >> 1] * (1 - 2 * isTaken[first >> 1]);
    seen[first] = 1 << spread;
    earliest[first >> 1] = 0;
    for (let head = 0; head < tail && tail < maxStates && !accepted; head++) {
      if ((head & POLL_MASK) === POLL_MASK) this.#budget.poll();
      const last = queue[head] >> 1;
      const junction = ends[queue[head] ^ 1];
      const isFree = edgesAt[2 * junction] === NONE;
      const hasRemoved = isTaken[last] === 1;
      const mustRemove = !hasRemoved && !isFree;
      const choices = mustRemove ? edgesAt : incident;
      const begin = mustRemove ? 2 * junction : firstIncident[junction];
      const count = mustRemove ? 2 : firstIncident[junction + 1] - begin;
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      for (let turn = 0, at = ((noise >>> 22) * count) >> 10; turn < count && !accepted; turn++) {
        const edge = choices[begin + at];
        if (++at === count) at = 0;
        if (edge === last || edge === link) continue;
        if (guide && Math.abs(guide.point[edge] - isTaken[edge]) <= guide.difference) continue;
        const end = ends[2 * edge] === junction ? 2 * edge : 2 * edge + 1;
        const removes = isTaken[edge] === 1;
        const passed = levels[head] + (isFree ? 2 : hasRemoved && removes ? -2 : 0) * prices[junction];
        if (end === first) {
          accepted = passed >= minGain * PRICE_SCALE && accept(this.#trail(head));
          continue;
        }
        const level = removes ? passed - gains[edge] : passed + gains[edge];
        const levelBit =
          1 << (Math.max(-spread, Math.min((level + PRICE_SCALE / 2) >> PRICE_BITS, spread)) + spread);
        if (level < lowest || (seen[end] & levelBit) !== 0 || tail === maxStates) continue;
        if ((seen[end] | seen[end ^ 1]) === 0) earliest[edge] = tail;
        else if (this.#hasTaken(head, edge)) continue;
        seen[end] |= levelBit;
        parents[tail] = head;
        levels[tail] = level;
        queue[tail++] = end;
      }
    }
    for (let i = 0; i < tail; i++) seen[queue[i]] = 0;
    this.#noise = noise;
    this.#budget.spend(tail * WORK_PER_STATE);
    return accepted;
  }

  /** Whether the way to state `last` has taken this edge already. */
  #hasTaken(last: number, edge: number): boolean {
    const queue = this.#queue;
    const parents = this.#parents;
    for (let state = last, stop = this.#earliest[edge]; state >= stop; state = parents[state]) {
      if (queue[state] >> 1 === edge) return true;
    }
    return false;
  }

  #trail(last: number): number[] {
    const edges: number[] = [];
    for (let state = last; state !== NONE; state = this.#parents[state]) edges.push(this.#queue[state] >> 1);
    return edges;
  }
}
