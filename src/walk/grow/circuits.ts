import type { Budget } from "../../run/run.js";
import { NONE } from "../graph.js";
import { reverseSlot } from "../paths.js";
import type { Cover } from "./cover.js";

/** Levels beyond this, either way, are not told apart. */
export const MAX_SPREAD = 7;
const STATES_PER_CELL = 16;
const MAX_STATES = 2 ** 22;
const POLL_MASK = 0x7fff;

function capacityFor(cells: number): number {
  return Math.min(cells * STATES_PER_CELL, MAX_STATES);
}

export function circuitBytes(cells: number): number {
  return 24 * cells + 12 * capacityFor(cells);
}

export interface CircuitRules {
  /** The lowest level to pass through. */
  readonly lowest: number;
  /** A passage is entered once at each level up to this far from 0, and once beyond. */
  readonly spread: number;
  readonly maxStates: number;
  /** For each cell, a bit for each move that the circuit may take. All, if left out. */
  readonly allowed?: Uint8Array;
}

/**
 * Finds circuits: closed tours of passages whose toggling turns one cover into another. A circuit mostly adds
 * and removes passages in turn. Two additions running take in a free cell, and two removals give one up.
 * Its level is the cells taken in less those given up so far. Circuits can be of any length, so they can
 * pair a spare black cell with a spare white one far away, which no local change does.
 */
export class Circuits {
  readonly #cover: Cover;
  readonly #budget: Budget;
  /** The slot of each state, in the order of a breadth-first search. */
  readonly #queue: Int32Array;
  readonly #levels: Int32Array;
  readonly #parents: Int32Array;
  /** For each slot, a bit for each level that it was reached at. */
  readonly #seen: Uint16Array;
  /** For each slot, the first state that took its passage. */
  readonly #earliest: Int32Array;
  /** Varies the order of moves. A call to `Random` for each state would cost more than the state. */
  #noise = 1;

  constructor(cover: Cover, budget: Budget) {
    const { size } = cover.graph;
    this.#cover = cover;
    this.#budget = budget;
    this.#queue = new Int32Array(capacityFor(size));
    this.#levels = new Int32Array(this.#queue.length);
    this.#parents = new Int32Array(this.#queue.length).fill(NONE, 0, 1);
    this.#seen = new Uint16Array(size * 4);
    this.#earliest = new Int32Array(size * 4);
  }

  /** Offers circuits through `first` that add `minGain` moves or more, shortest first, until one is accepted. */
  search(first: number, minGain: number, rules: CircuitRules, accept: (slots: number[]) => boolean): boolean {
    const { links } = this.#cover;
    const { next } = this.#cover.graph;
    const { lowest, spread, allowed } = rules;
    const queue = this.#queue;
    const parents = this.#parents;
    const levels = this.#levels;
    const seen = this.#seen;
    const earliest = this.#earliest;
    const maxStates = Math.min(rules.maxStates, queue.length - 3);
    let noise = this.#noise;
    let accepted = false;
    let tail = 1;
    queue[0] = first;
    seen[first] = 1 << spread;
    earliest[first] = earliest[reverseSlot(next, first)] = 0;
    for (let head = 0; head < tail && tail < maxStates && !accepted; head++) {
      if ((head & POLL_MASK) === POLL_MASK) this.#budget.poll();
      const from = queue[head];
      const level = levels[head];
      const cell = next[from];
      const here = links[cell];
      const back = 8 >> (from & 3);
      const removed = (here & back) !== 0;
      const moves =
        (removed || here === 0 ? 15 : here) & ~back & (allowed === undefined ? 15 : allowed[cell]);
      noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
      for (let turn = 0; turn < 4; turn++) {
        const move = turn ^ (noise >>> 30);
        const slot = cell * 4 + move;
        if ((moves & (1 << move)) === 0 || next[slot] === NONE) continue;
        const givesUp = removed && (here & (1 << move)) !== 0;
        const reached = here === 0 ? level + 1 : givesUp ? level - 1 : level;
        if (slot === first) accepted ||= reached >= minGain && accept(this.#trail(head));
        const levelBit = 1 << (Math.max(-spread, Math.min(reached, spread)) + spread);
        if (slot === first || reached < lowest || (seen[slot] & levelBit) !== 0) continue;
        const reverse = reverseSlot(next, slot);
        if ((seen[slot] | seen[reverse]) === 0) earliest[slot] = earliest[reverse] = tail;
        else if (this.#hasTaken(head, slot, reverse)) continue;
        seen[slot] |= levelBit;
        parents[tail] = head;
        levels[tail] = reached;
        queue[tail++] = slot;
      }
    }
    for (let i = 0; i < tail; i++) seen[queue[i]] = 0;
    this.#noise = noise;
    return accepted;
  }

  /** Whether the way to state `last` has taken this passage already. */
  #hasTaken(last: number, slot: number, reverse: number): boolean {
    const queue = this.#queue;
    const parents = this.#parents;
    for (let index = last, stop = this.#earliest[slot]; index >= stop; index = parents[index]) {
      const taken = queue[index];
      if (taken === slot || taken === reverse) return true;
    }
    return false;
  }

  #trail(last: number): number[] {
    const slots: number[] = [];
    for (let index = last; index !== NONE; index = this.#parents[index]) {
      slots.push(this.#queue[index]);
    }
    return slots;
  }
}
