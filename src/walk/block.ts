import { blockGraph } from "../model/blocks.js";
import { replayWalk, type Walk } from "../model/walk.js";
import { Incumbent, type LengthRange } from "../run/incumbent.js";
import type { Presolved } from "./presolve.js";

/**
 * What is asked of a block, about the lengths from `least` to `most`: its longest walk, which of them it has,
 * or a walk of one length, which is then both `least` and `most`.
 */
export interface Goal {
  readonly kind: "longest" | "lengths" | "walk";
  readonly least: number;
  readonly most: number;
}

export const UP = 1;
export const DOWN = -1;

/** One block of a chain: what is known of its walks, and what is still asked. Cells are numbered as in `blockGraph`. */
export class Block {
  readonly chain: Presolved;
  readonly index: number;
  readonly known: Incumbent<Walk>;
  /** The walk that the goal `walk` asks for, once found. */
  witness: Walk | undefined;
  #goal: Goal = { kind: "longest", least: 0, most: Infinity };
  /** No length outside these is open. They close in as they are read. */
  #lowest = 0;
  #highest = Infinity;

  constructor(chain: Presolved, index: number, range: LengthRange, firstWalk: Walk) {
    this.chain = chain;
    this.index = index;
    this.known = new Incumbent((walk) => replayWalk(blockGraph(chain, index), walk), range);
    this.offer(firstWalk);
  }

  get size(): number {
    return this.chain.joints[this.index + 1] - this.chain.joints[this.index] + 1;
  }

  /** The longest walk at hand, and its length. */
  get best(): Walk {
    return this.known.longest as Walk;
  }

  get longest(): number {
    return this.known.longestLength;
  }

  /** The share of the bound that the best walk lacks. */
  get gap(): number {
    return 1 - this.longest / this.known.most;
  }

  get goal(): Goal {
    return this.#goal;
  }

  set goal(goal: Goal) {
    this.#goal = goal;
    this.#lowest = goal.least;
    this.#highest = goal.most;
    const atHand = [this.witness, this.known.shortest, this.best];
    this.witness = atHand.find((walk) => walk && this.#isWitness(walk.length - 1));
  }

  /** The least length that the goal still needs a verdict on, or `Infinity`. */
  get lowestOpen(): number {
    this.#lowest = this.nextOpen(this.#lowest, UP) ?? Infinity;
    return this.#lowest;
  }

  /** The greatest such length, or `-Infinity`. */
  get highestOpen(): number {
    this.#highest = this.nextOpen(this.#highest, DOWN) ?? -Infinity;
    return this.#highest;
  }

  get isOpen(): boolean {
    return this.highestOpen >= 0;
  }

  /** Whether the goal needs a longer walk than the best, or a lower bound. */
  get isOpenAbove(): boolean {
    return this.highestOpen > this.longest;
  }

  get isOpenBelow(): boolean {
    return this.lowestOpen < this.longest;
  }

  /** The least length above the best walk's that the goal needs. Methods may ignore all shorter walks. */
  get lengthToBeat(): number {
    return this.nextOpen(this.longest + 1, UP) ?? this.longest + 1;
  }

  /** The first length that the goal still needs a verdict on, from `from` on. */
  nextOpen(from: number, direction: typeof UP | typeof DOWN): number | undefined {
    if (this.witness) return undefined;
    const { known } = this;
    const { kind } = this.#goal;
    const least = Math.max(this.#lowest, kind === "longest" ? this.longest + 1 : known.least);
    const most = Math.min(this.#highest, known.most);
    const first = direction === UP ? Math.max(from, least) : Math.min(from, most);
    for (let length = first; length >= least && length <= most; length += direction) {
      if (!known.isRefuted(length) && (kind !== "lengths" || !known.isFound(length))) return length;
    }
    return undefined;
  }

  offer(walk: Walk): void {
    if (this.#isWitness(this.known.offer(walk))) this.witness = walk;
  }

  /** Records what an exact method says of one length: a walk, null for none, or undefined if it gave up. */
  decide(length: number, walk: Walk | null | undefined): void {
    if (walk) this.offer(walk);
    else if (walk === null) this.known.refute(length);
  }

  /** Records that a method has a walk of this length. The walk is built only if it has to be kept. */
  reach(length: number, build: () => Walk): void {
    if (length > this.longest || this.#isWitness(length)) this.offer(build());
    else this.known.confirm(length);
  }

  #isWitness(length: number): boolean {
    return this.#goal.kind === "walk" && length === this.#goal.least;
  }
}
