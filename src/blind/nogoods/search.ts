import { type Automaton, endOf, meetsGoal, NEVER } from "../../model/automaton.js";
import type { Arena, Growing } from "../../run/arena.js";
import { OutOfMemory } from "../../run/run.js";
import type { Turns } from "../../run/scheduler.js";
import { PLAIN_WITNESS } from "../plain-bound.js";
import type { BlindSubject } from "../subject.js";
import { NogoodLearner } from "./learner.js";
import { NogoodStore } from "./store.js";

const MAX_SAMPLE = 1024;
/** Trie edges looked at. */
const WORK_PER_TURN = 100_000;
const WORK_PER_UNIT = 100_000;

/** It shows that no plan exists only where every list of moves soon ends in the dead state. */
export function* searchNogoods(subject: BlindSubject, arena: Arena): Turns {
  const { incumbent } = subject;
  const search = new NogoodSearch(subject, arena);
  for (search.advance(); !search.plan; search.advance()) {
    incumbent.refuteBelow(search.lowerBound === NEVER ? Infinity : search.lowerBound);
    yield;
  }
  incumbent.prove(search.plan);
}

/**
 * Depth-first search that learns a nogood from each failure, with counterexample-guided refinement as in
 * Grastien and Scala's conformant planner CPCES (2020). It plans for a sample of the starts, and adds
 * a start whenever the plan leaves one behind. `lowerBound` is always a bound for the sample alone, so a
 * plan of that length has no idle move, and the first one found is the first in dictionary order.
 */
export class NogoodSearch {
  lowerBound = 0;
  /** The answer, once it is proven. */
  plan: Uint8Array | undefined;
  readonly #automaton: Automaton;
  readonly store: NogoodStore;
  readonly #subject: BlindSubject;
  readonly #learner: NogoodLearner;
  readonly #seenAt: Int32Array;
  #stamp = 0;
  /** The set at depth d is `cells[d * sampleSize ..]`, `counts[d]` long, and `moves[d]` is being tried on it. */
  readonly #cells: Growing<Int32Array>;
  readonly #counts: Growing<Int32Array>;
  readonly #moves: Growing<Int32Array>;
  #sampleSize = 0;
  #depth = -1;
  /** A plan that works for the sample, and how many starts it has passed. */
  #candidate: Uint8Array | undefined;
  #tried = 0;

  constructor(subject: BlindSubject, arena: Arena) {
    const { automaton } = subject;
    const maxSize = Math.max(Math.min(automaton.starts.length, MAX_SAMPLE), PLAIN_WITNESS);
    this.#automaton = automaton;
    this.#subject = subject;
    this.#cells = arena.growingInts();
    this.#counts = arena.growingInts();
    this.#moves = arena.growingInts();
    this.store = new NogoodStore(automaton, arena, maxSize);
    this.#learner = new NogoodLearner(automaton, this.store, maxSize);
    this.#seenAt = arena.ints(automaton.size + 2);
  }

  /** Searches for one turn, or until the plan is found. */
  advance(): void {
    const { store } = this;
    const { budget } = this.#subject;
    const before = store.work;
    const limit = before + WORK_PER_TURN;
    while (store.work < limit && !this.plan && this.lowerBound < NEVER) {
      if (this.#candidate) this.#tryOnOtherStarts(this.#candidate);
      else if (this.#depth < 0) this.#restart();
      else this.#descend(limit);
    }
    budget.spend((store.work - before) / WORK_PER_UNIT);
    budget.count("nogoods", this.#learner.learned);
    this.#learner.learned = 0;
  }

  #restart(): void {
    const size = this.#sampleSize;
    if (meetsGoal(this.#automaton, this.#cells.items, size)) this.#candidate = new Uint8Array(0);
    else {
      const bound = this.store.find(this.#cells.items, 0, size, this.lowerBound);
      if (bound > 0) this.lowerBound = bound;
      else {
        this.#reserve();
        this.#counts.items[0] = size;
        this.#moves.items[0] = -1;
        this.#depth = 0;
      }
    }
  }

  #descend(workLimit: number): void {
    const automaton = this.#automaton;
    const { store } = this;
    const cells = this.#cells.items;
    const counts = this.#counts.items;
    const moves = this.#moves.items;
    const stride = this.#sampleSize;
    let depth = this.#depth;
    while (depth >= 0 && store.work < workLimit) {
      const from = depth * stride;
      const movesLeft = this.lowerBound - depth;
      const move = ++moves[depth];
      if (move === 4) {
        this.#learner.learn(cells, from, from + counts[depth--], movesLeft);
        continue;
      }
      const image = from + stride;
      const count = this.#move(from, from + counts[depth], move, image);
      if (count < 0) continue;
      if (meetsGoal(automaton, cells, count, image)) {
        this.#depth = -1;
        this.#candidate = new Uint8Array(moves.subarray(0, depth + 1));
        return;
      }
      if (store.find(cells, image, image + count, movesLeft - 1) > 0) continue;
      counts[++depth] = count;
      moves[depth] = -1;
    }
    this.#depth = depth;
  }

  /** Writes the set's image at `image`. Returns its size, or -1 if the move changes nothing. */
  #move(from: number, to: number, move: number, image: number): number {
    const { next, size } = this.#automaton;
    const cells = this.#cells.items;
    const seenAt = this.#seenAt;
    if (this.#stamp === 2 ** 30) this.#stamp = seenAt.fill(0)[0];
    const stamp = ++this.#stamp;
    seenAt[size] = stamp;
    let end = image;
    let changed = 0;
    for (let i = from; i < to; i++) {
      const cell = next[4 * cells[i] + move];
      changed |= cell ^ cells[i];
      if (seenAt[cell] !== stamp) cells[end++] = cell;
      seenAt[cell] = stamp;
    }
    return changed === 0 ? -1 : end - image;
  }

  /**
   * Replays the sample's plan on the starts not yet tried. Accepts it if it works for all, and otherwise
   * adds to the sample the start that it leaves farthest from the goal, among those that there is time for.
   */
  #tryOnOtherStarts(candidate: Uint8Array): void {
    const { next, starts, distance, kind } = this.#automaton;
    const { length } = candidate;
    if (this.#isKnownToWork(candidate)) this.#tried = starts.length;
    const meetingCell =
      kind === "meet" && this.#sampleSize > 0 ? endOf(next, this.#cells.items[0], candidate) : -1;
    const end = Math.min(starts.length, this.#tried + Math.ceil(WORK_PER_TURN / (length + 1)));
    let worstStart = -1;
    let worstDistance = 0;
    for (let i = this.#tried; i < end; i++) {
      const cell = endOf(next, starts[i], candidate);
      const left = kind === "meet" ? Number(cell !== meetingCell) : distance[cell];
      if (left > worstDistance) {
        worstDistance = left;
        worstStart = starts[i];
      }
    }
    this.store.work += (end - this.#tried) * (length + 1);
    this.#tried = end;
    if (worstStart >= 0) {
      if (this.#sampleSize++ === MAX_SAMPLE) throw new OutOfMemory();
      this.#reserve();
      this.#cells.items[this.#sampleSize - 1] = worstStart;
      this.#candidate = undefined;
      this.#tried = 0;
    } else if (end === starts.length) this.plan = candidate;
  }

  /** Replaying a long plan on every start of a long corridor would take quadratic time. */
  #isKnownToWork(candidate: Uint8Array): boolean {
    const best = this.#subject.incumbent.shortest;
    return best?.length === candidate.length && best.every((move, i) => move === candidate[i]);
  }

  /** Makes room for the sample at every depth. */
  #reserve(): void {
    const depths = this.lowerBound + 1;
    this.#counts.reserve(depths);
    this.#moves.reserve(depths);
    this.#cells.reserve(depths * this.#sampleSize, this.#sampleSize);
  }
}
