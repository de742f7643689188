// Enforced hill-climbing (Hoffmann and Nebel, 2001), over a sample of the runners that counterexamples refine.

import { endOf, meetsGoal } from "../../../model/automaton.js";
import type { Growing } from "../../../run/arena.js";
import { randomBelow } from "../../../run/random.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Belief } from "../belief/belief.js";
import { Mover } from "../belief/mover.js";
import type { Workspace } from "../workspace.js";

/** What a set costs besides its runners, in steps, and what remembering it takes in bytes. */
const SET_OVERHEAD = 40;
const BYTES_PER_SET = 64;
const MOST_SETS = 2 ** 22;

/**
 * Finds moves that rid a belief state of one runner, or solve it, where steering a single runner is not enough.
 * It plans for a few runners at once, and adds each runner that its moves would lose or leave off a door.
 */
export class Escort {
  /** The steps that one search may take. */
  patience = 2e6;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  /** Each set of the search is `4 * parent + move`, and then the sample's states. */
  readonly #sets: Growing<Int32Array>;
  #mostSets = 0;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.#sets = workspace.arena.growingInts();
  }

  /** `sample` holds runners of `belief`, and grows. Gives nothing at a dead end, or when patience runs out. */
  *route(belief: Belief, sample: number[]): Turns<Uint8Array | undefined> {
    for (;;) {
      const found = yield* this.#search(sample);
      if (!found) return undefined;
      const counterexample = yield* this.#counterexample(belief, found.route, found.isFewer);
      if (counterexample === undefined) return found.route;
      sample.push(counterexample);
    }
  }

  /** A runner that `route` loses or, if it merges none, leaves short of the goal. */
  *#counterexample(
    { states, count }: Belief,
    route: Uint8Array,
    isFewer: boolean,
  ): Turns<number | undefined> {
    const { size, next, distance } = this.#workspace.automaton;
    for (let i = 0; i < count; i++) {
      const end = endOf(next, states[i], route);
      if (end > size || (!isFewer && distance[end] > 0)) return states[i];
      if (this.#workspace.spend(route.length + 1)) yield;
    }
    return undefined;
  }

  /** Greedy best-first search for moves after which the sample is smaller, or at the goal. */
  *#search(sample: readonly number[]): Turns<{ route: Uint8Array; isFewer: boolean } | undefined> {
    const workspace = this.#workspace;
    const { automaton } = workspace;
    const count = sample.length;
    const stride = count + 1;
    let sets = this.#sets.reserve(stride);
    sets.set(sample, 1);
    if (meetsGoal(automaton, sets, count, 1)) return { route: new Uint8Array(0), isFewer: false };

    const affordable = workspace.allowance / (BYTES_PER_SET + 4 * stride);
    const most = Math.min(this.patience / (count + SET_OVERHEAD), affordable, MOST_SETS);
    const seen = new Set([hashOf(sets, 1, stride)]);
    const open = new BucketQueue();
    const firstMove = randomBelow(workspace.random, 4);
    let used = stride;
    workspace.arena.claim(BYTES_PER_SET * Math.max(0, most - this.#mostSets));
    this.#mostSets = Math.max(most, this.#mostSets);
    for (let set: number | undefined = 0; set !== undefined && seen.size < most; set = open.take()) {
      sets = this.#sets.reserve(used + 4 * stride, used);
      for (let turn = 0; turn < 4; turn++) {
        const move = firstMove ^ turn;
        sets[used] = 4 * set + move;
        const end = this.#mover.move(sets, set * stride + 1, (set + 1) * stride, move, sets, used + 1);
        if (this.#mover.has(automaton.size + 1)) continue;
        const isFewer = end < used + stride;
        if (isFewer || meetsGoal(automaton, sets, count, used + 1)) {
          return { route: trace(sets, stride, used), isFewer };
        }
        if (seen.size === seen.add(hashOf(sets, used + 1, end)).size) continue;
        open.add(used / stride, this.#estimate(sets, used + 1, end));
        used = end;
      }
      if (workspace.spend(4 * (count + SET_OVERHEAD))) yield;
    }
    return undefined;
  }

  /** One runner that gets out is enough, but all must stand on doors. */
  #estimate(sets: Int32Array, from: number, to: number): number {
    const { kind, distance } = this.#workspace.automaton;
    const pick = kind === "escape" ? Math.min : Math.max;
    let estimate = distance[sets[from]];
    for (let i = from + 1; i < to; i++) estimate = pick(estimate, distance[sets[i]]);
    return estimate;
  }
}

/** Gives the item of least priority, and the oldest of those. */
class BucketQueue {
  readonly #buckets: ({ items: number[]; taken: number } | undefined)[] = [];
  #least = Infinity;

  add(item: number, priority: number): void {
    this.#buckets[priority] ??= { items: [], taken: 0 };
    this.#buckets[priority].items.push(item);
    this.#least = Math.min(this.#least, priority);
  }

  take(): number | undefined {
    for (; this.#least < this.#buckets.length; this.#least++) {
      const bucket = this.#buckets[this.#least];
      if (bucket && bucket.taken < bucket.items.length) return bucket.items[bucket.taken++];
    }
    return undefined;
  }
}

/** The same for any order of the states. Two sets that collide cost a route at worst. */
function hashOf(states: Int32Array, from: number, to: number): number {
  let hash = 0;
  for (let i = from; i < to; i++) {
    const mixed = Math.imul(states[i] + 1, 0x9e3779b1);
    hash = (hash + Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)) | 0;
  }
  return hash >> 1;
}

function trace(sets: Int32Array, stride: number, last: number): Uint8Array {
  const moves: number[] = [];
  for (let at = last; at > 0; at = (sets[at] >> 2) * stride) moves.push(sets[at] & 3);
  return Uint8Array.from(moves.reverse());
}
