import type { Arena, Growing } from "../../../run/arena.js";
import type { Budget } from "../../../run/run.js";
import type { SweepOrder } from "../order.js";
import { MOVES } from "../records.js";
import { type LengthRange, type Spans, SpanTracker } from "../spans.js";
import type { Layer, Sweep, Tally } from "../sweep.js";
import { LIMB, type Limbs, Numbers } from "./numbers.js";
import type { Polynomial } from "./polynomial.js";

const SUMS_PER_POLL = 4_000_000;
/** A shorter run is added faster than `copyWithin` is called. */
const MIN_COPY = 24;

/** Keeps the number of ways to reach each state. */
export class TotalCounts implements Tally {
  readonly #numbers: Numbers;

  constructor(arena: Arena) {
    this.#numbers = new Numbers(arena);
  }

  get result(): Polynomial {
    return { shortest: 0, counts: [this.#numbers.at(0)] };
  }

  advance(layer: Layer): void {
    this.#numbers.replace(layer.size, (limbs) => addTotals(layer, limbs));
  }
}

function addTotals({ arrows, from, to }: Layer, { floats, source, target, perNumber }: Limbs): number {
  let largest = 0;
  for (let arrow = 0; arrow < arrows; arrow++) {
    let term = (source + Math.imul(from[arrow], perNumber)) | 0;
    let at = (target + Math.imul(to[arrow], perNumber)) | 0;
    for (let left = perNumber; left > 0; left--) {
      const sum = floats[at] + floats[term++];
      floats[at++] = sum;
      if (sum > largest) largest = sum;
    }
  }
  return largest;
}

/** Keeps the number of ways to reach each state with each length. */
export class CountsByLength implements Tally {
  readonly #numbers: Numbers;
  readonly #tracker: SpanTracker;
  /** For each state, a bound on its limbs, which is cheaper to add up than their maximum is to find. */
  #bounds: Growing<Float64Array>;
  #nextBounds: Growing<Float64Array>;
  #states = 1;
  readonly #budget: Budget;

  constructor(order: SweepOrder, range: LengthRange, arena: Arena) {
    this.#numbers = new Numbers(arena);
    this.#tracker = new SpanTracker(order, range, arena);
    this.#bounds = arena.growingFloats();
    this.#nextBounds = arena.growingFloats();
    this.#budget = arena.budget;
  }

  get result(): Polynomial {
    const { shortest, first } = this.#tracker.spans;
    return { shortest: shortest[0], counts: Array.from({ length: first[1] }, (_, i) => this.#numbers.at(i)) };
  }

  advance(layer: Layer, sweep: Sweep): void {
    const older = this.#tracker.spans;
    const newer = this.#tracker.advance(layer, sweep);
    this.#numbers.replace(newer.first[layer.size], (limbs) => this.#addUp(layer, older, newer, limbs));
    [this.#bounds, this.#nextBounds] = [this.#nextBounds, this.#bounds];
    this.#states = layer.size;
  }

  #addUp(layer: Layer, older: Spans, newer: Spans, limbs: Limbs): number {
    const { size, arrows, from, to, outcomeOf, outcomes } = layer;
    const { floats, source, target, perNumber } = limbs;
    const bounds = limbs.areCarried ? this.#bounds.filled(this.#states, LIMB) : this.#bounds.items;
    const nextBounds = this.#nextBounds.filled(size, 0);
    let largest = 0;
    for (let arrow = 0, sums = 0; arrow < arrows; arrow++) {
      const old = from[arrow];
      const state = to[arrow];
      const shortest = older.shortest[old] + outcomes[outcomeOf[arrow] + MOVES];
      const shift = newer.first[state] - older.first[old] + ((shortest - newer.shortest[state]) >> 1);
      const first = Math.max(older.first[old], newer.first[state] - shift);
      const length = (Math.min(older.first[old + 1], newer.first[state + 1] - shift) - first) * perNumber;
      if (length <= 0) continue;
      const term = source + first * perNumber;
      const at = target + (first + shift) * perNumber;
      if (nextBounds[state] === 0 && length >= MIN_COPY) floats.copyWithin(at, term, term + length);
      else addRun(floats, term, at, length);
      nextBounds[state] += bounds[old];
      if (nextBounds[state] > largest) largest = nextBounds[state];
      sums += length;
      if (sums < SUMS_PER_POLL) continue;
      sums = 0;
      this.#budget.poll();
    }
    return largest;
  }
}

/** Adds the `length` floats from `term` to those from `at`. Four at a time is nearly twice as fast. */
function addRun(floats: Float64Array, term: number, at: number, length: number): void {
  const end = at + length;
  for (; at < end - 3; at += 4, term += 4) {
    floats[at] += floats[term];
    floats[at + 1] += floats[term + 1];
    floats[at + 2] += floats[term + 2];
    floats[at + 3] += floats[term + 3];
  }
  while (at < end) floats[at++] += floats[term++];
}
