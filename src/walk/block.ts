import { ints } from "../run/arrays.js";
import type { Walk } from "./paths.js";
import { appendRun, type Runs } from "./runs.js";

/**
 * What is asked of a block: its longest walk, which lengths in a range it has, or a walk of one length,
 * which is then both `least` and `most`.
 */
export type Goal =
  | { readonly kind: "longest" }
  | { readonly kind: "lengths" | "walk"; readonly least: number; readonly most: number };

const OPEN = 0;
const FOUND = 1;
const REFUTED = 2;

/** What is known of the walks across one block of the chain. Its cells are numbered as in `blockGraph`. */
export class Block {
  /** Its place in the chain. */
  readonly index: number;
  readonly size: number;
  readonly shortest: number;
  /** No walk is longer. */
  bound: number;
  /** The longest walk at hand. */
  best: Walk;
  /** The walk that the goal `walk` asks for, once found. */
  witness: Walk | undefined;
  #goal: Goal;
  /** For each length from `shortest`, in steps of two. */
  readonly #verdicts: Int32Array;

  constructor(index: number, size: number, shortestWalk: Walk, bound: number, goal: Goal) {
    this.index = index;
    this.size = size;
    this.shortest = shortestWalk.length - 1;
    this.bound = bound;
    this.best = shortestWalk;
    this.#goal = goal;
    this.#verdicts = ints((bound - this.shortest) / 2 + 1);
    this.offer(shortestWalk);
  }

  get longest(): number {
    return this.best.length - 1;
  }

  /** The share of the bound that the best walk lacks. Narrow places make it wide, and they suit the sweep. */
  get gap(): number {
    return 1 - this.longest / this.bound;
  }

  get goal(): Goal {
    return this.#goal;
  }

  set goal(goal: Goal) {
    this.#goal = goal;
    this.offer(this.best);
  }

  /** Whether the goal still needs a verdict on some length. */
  get isOpen(): boolean {
    return this.nextOpen(this.shortest, 2) !== undefined;
  }

  /** Whether the goal needs a longer walk than the best, or a lower bound. */
  get isOpenAbove(): boolean {
    return this.nextOpen(this.longest + 2, 2) !== undefined;
  }

  /** Whether the goal needs a verdict on a length below that of the best walk. */
  get isOpenBelow(): boolean {
    return this.nextOpen(this.longest - 2, -2) !== undefined;
  }

  /** The first length that the goal still needs a verdict on, going from `from` in steps of 2 or −2. */
  nextOpen(from: number, step: number): number | undefined {
    const goal = this.#goal;
    if (this.witness) return undefined;
    const least = goal.kind === "longest" ? this.longest + 2 : Math.max(goal.least, this.shortest);
    const most = goal.kind === "longest" ? this.bound : Math.min(goal.most, this.bound);
    const first = step > 0 ? Math.max(from, least) : Math.min(from, most);
    for (let length = first; length >= least && length <= most; length += step) {
      const verdict = this.#verdicts[(length - this.shortest) >> 1];
      if (verdict === OPEN || (verdict === FOUND && goal.kind !== "lengths")) return length;
    }
    return undefined;
  }

  offer(walk: Walk): void {
    const length = walk.length - 1;
    if (length > this.longest) this.best = walk;
    if (this.#goal.kind === "walk" && length === this.#goal.least) this.witness = walk;
    this.confirm(length);
  }

  /** Records that a walk of this length exists. */
  confirm(length: number): void {
    this.#verdicts[(length - this.shortest) >> 1] = FOUND;
  }

  /** Records a proof that no walk has this length. */
  refute(length: number): void {
    this.#verdicts[(length - this.shortest) >> 1] = REFUTED;
    while (this.#verdicts[(this.bound - this.shortest) >> 1] === REFUTED) this.bound -= 2;
  }

  /** Records a proof that lengths differ by multiples of `step`. */
  keepMultiples(step: number): void {
    for (let length = this.bound; step > 2 && length > this.shortest; length -= 2) {
      if ((length - this.shortest) % step !== 0) this.refute(length);
    }
  }

  /** Records a proof that no walk is longer than `bound`, which may have any parity or a fraction. */
  cap(bound: number): void {
    while (this.bound > bound) this.refute(this.bound);
  }

  /** The lengths that are known to have a walk. */
  found(): Runs {
    return this.#runsOf((verdict) => verdict === FOUND);
  }

  /** The lengths that are not ruled out. */
  possible(): Runs {
    return this.#runsOf((verdict) => verdict !== REFUTED);
  }

  #runsOf(counts: (verdict: number) => boolean): Runs {
    const runs: number[] = [];
    for (let length = this.shortest; length <= this.bound; length += 2) {
      if (counts(this.#verdicts[(length - this.shortest) >> 1])) appendRun(runs, length, length);
    }
    return runs;
  }
}
