import { nearestOrigin, shortestWalk } from "../model/distances.js";
import type { Walk } from "../model/walk.js";
import type { Arena } from "../run/arena.js";
import { ints } from "../run/arrays.js";
import type { Budget } from "../run/run.js";
import { Block, type Goal } from "./block.js";
import { shortTour } from "./graph/tours.js";
import { type Presolved, rangeOfBlock } from "./presolve.js";
import { Sumset } from "./sumset.js";

const BYTES_PER_BLOCK = 700;
const BYTES_PER_CELL = 24;
const POLL_MASK = 255;

/** A shortest walk of a chain, or some short tour. */
export function firstWalkOf({ graph, toFinish }: Presolved): Walk {
  return graph.closed ? shortTour(graph) : shortestWalk(graph, toFinish, nearestOrigin(graph, toFinish));
}

/** The blocks of a chain in which the length can vary, and how their answers add up. */
export class Series {
  readonly chain: Presolved;
  readonly blocks: Block[] = [];
  /** The moves outside those blocks. */
  readonly #forcedMoves: number;
  readonly #firstWalk: Walk;
  readonly #budget: Budget;

  constructor(chain: Presolved, arena: Arena) {
    const { graph, joints, toFinish } = chain;
    this.chain = chain;
    this.#budget = arena.budget;
    arena.claim(graph.size * BYTES_PER_CELL);
    this.#firstWalk = firstWalkOf(chain);
    let forcedMoves = chain.least;
    for (let index = 0; index + 1 < joints.length; index++) {
      const range = rangeOfBlock(chain, index);
      if (range.least === range.most) continue;
      arena.claim(BYTES_PER_BLOCK);
      forcedMoves -= range.least;
      const piece = this.#cut(this.#firstWalk, chain.least - toFinish[joints[index]], index);
      if ((this.blocks.push(new Block(chain, index, range, piece)) & POLL_MASK) === 0) arena.budget.poll();
    }
    this.#forcedMoves = forcedMoves;
  }

  /** The length of the longest walk at hand. */
  get longest(): number {
    return this.#total((block) => block.longest);
  }

  /** No walk is longer. */
  get bound(): number {
    return this.#total((block) => block.known.most);
  }

  /** The lengths that are known to have a walk. */
  found(): Sumset {
    return this.#sumset((block, length) => block.known.isFound(length));
  }

  /** The lengths that are not ruled out. */
  possible(): Sumset {
    return this.#sumset((block, length) => !block.known.isRefuted(length));
  }

  /** Asks each block only about the lengths that the others could make up to a total from `least` to `most`. */
  ask({ kind, least, most }: Goal): void {
    const spare = this.bound - least;
    const extra = most - this.#total((block) => block.known.least);
    for (const block of this.blocks) {
      block.goal = { kind, least: block.known.most - spare, most: block.known.least + extra };
    }
  }

  /** Records a proof that no whole walk is longer than `bound`. */
  refuteAbove(bound: number): void {
    const spare = bound - this.longest;
    for (const block of this.blocks) block.known.refuteAbove(block.longest + spare);
  }

  /** The whole walk that crosses each block by `walkOf`. */
  join(walkOf: (block: Block) => Walk): Walk {
    const { joints, toFinish, least } = this.chain;
    if (joints.length === 2) return this.blocks.length > 0 ? walkOf(this.blocks[0]) : this.#firstWalk;
    const whole = ints(this.#total((block) => walkOf(block).length - 1) + 1);
    let filled = 0;
    let step = 0;
    for (const block of this.blocks) {
      const first = joints[block.index];
      while (step < least - toFinish[first]) whole[filled++] = this.#firstWalk[step++];
      const piece = walkOf(block);
      for (let i = 0; i + 1 < piece.length; i++) whole[filled++] = piece[i] + first;
      step = least - toFinish[joints[block.index + 1]];
    }
    whole.set(this.#firstWalk.subarray(step), filled);
    return whole;
  }

  /** Offers each block its piece of a whole walk. */
  offer(whole: Walk): void {
    let step = 0;
    for (const block of this.blocks) {
      step = whole.indexOf(this.chain.joints[block.index], step);
      block.offer(this.#cut(whole, step, block.index));
    }
  }

  #total(lengthOf: (block: Block) => number): number {
    return this.blocks.reduce((sum, block) => sum + lengthOf(block), this.#forcedMoves);
  }

  #sumset(has: (block: Block, length: number) => boolean): Sumset {
    const parts = this.blocks.map((block) => {
      const { least, most, stride } = block.known;
      return { least, most, stride, has: (length: number) => has(block, length) };
    });
    return new Sumset(this.#forcedMoves, parts, this.#budget);
  }

  #cut(whole: Walk, step: number, index: number): Walk {
    const { joints } = this.chain;
    if (joints.length === 2) return whole;
    const piece = ints(whole.indexOf(joints[index + 1], step) - step + 1);
    for (let i = 0; i < piece.length; i++) piece[i] = whole[step + i] - joints[index];
    return piece;
  }
}
