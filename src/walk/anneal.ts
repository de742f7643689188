import type { Random } from "../run/random.js";
import type { Budget } from "../run/run.js";
import { ints } from "./arrays.js";
import { BLOCKED, type Cover } from "./cover.js";
import { reverseSlot } from "./paths.js";

const POLL_MASK = 0xffff;
/** Below 1, so that a pass does not just undo the one before. */
const SIDEWAYS_CHANCE = 0.7;

/** Bends the walk outwards, nearest faces first, until it has `target` moves or no bend fits. Linear. */
export function grow(cover: Cover, target: number, budget: Budget): void {
  const { next } = cover.graph;
  const { count, first, slots, faceOf } = cover.faces;
  const queue = ints(count);
  const isQueued = new Uint8Array(count).fill(1);
  for (let face = 0; face < count; face++) queue[face] = face;
  for (let head = 0, tail = count; head < tail && cover.length < target; head++) {
    if ((head & POLL_MASK) === POLL_MASK) budget.poll();
    const face = queue[head % count];
    isQueued[face] = 0;
    const gain = cover.flipGain(face);
    if (gain <= 0 || cover.length + gain > target) continue;
    cover.flip(face);
    for (let i = first[face]; i < first[face + 1]; i++) {
      const beside = faceOf[reverseSlot(next, slots[i])];
      if (isQueued[beside] === 1) continue;
      isQueued[beside] = 1;
      queue[tail++ % count] = beside;
    }
  }
}

/** Moves a walk's length towards a target by random flips, which may lead away from it while it is warm. */
export class Annealer {
  readonly cover: Cover;
  readonly #random: Random;
  readonly #budget: Budget;
  #face = 0;

  constructor(cover: Cover, random: Random, budget: Budget) {
    this.cover = cover;
    this.#random = random;
    this.#budget = budget;
  }

  /** Tries each face once, going on from the last call. Stops early, and returns true, at `target` moves. */
  pass(target: number, temperature: number): boolean {
    const { cover } = this;
    const { count } = cover.faces;
    const random = this.#random;
    let face = this.#face;
    for (let tried = 1; tried <= count && cover.length !== target; tried++) {
      if ((tried & POLL_MASK) === 0) this.#budget.poll();
      face = face + 1 === count ? 0 : face + 1;
      const gain = cover.flipGain(face);
      if (gain === BLOCKED) continue;
      const loss = Math.abs(cover.length + gain - target) - Math.abs(cover.length - target);
      if (loss < 0 || random() < SIDEWAYS_CHANCE * Math.exp(-loss / temperature)) cover.flip(face);
    }
    this.#face = face;
    return cover.length === target;
  }
}
