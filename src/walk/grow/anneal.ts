import { ints } from "../../run/arrays.js";
import type { Random } from "../../run/random.js";
import type { Budget } from "../../run/run.js";
import { reverseSlot } from "../paths.js";
import { BLOCKED, type Cover } from "./cover.js";

export const COLD = 0.3;
const POLL_MASK = 0xffff;
/** Below 1, so that a pass does not just undo the one before. */
const SIDEWAYS_CHANCE = 0.7;
/** A longer face waits for its turn in the pass, as looking at it after every flip beside it would be quadratic. */
const MAX_FOLLOWED_SLOTS = 32;

/** The temperature when a share `done` of the cooling from `hot` is over. */
export function temperatureAt(done: number, hot: number): number {
  return hot * (COLD / hot) ** done;
}

/** Moves a walk's length towards a target by flips, which may lead away from it while the temperature is above 0. */
export class Annealer {
  readonly cover: Cover;
  /** How often it has been round all faces. */
  passes = 0;
  readonly #random: Random;
  readonly #budget: Budget;
  /** Faces beside the latest gains, where more are likely. */
  readonly #leads: Int32Array;
  readonly #isLead: Uint8Array;
  #leadCount = 0;
  #face = 0;
  #turns = 0;

  constructor(cover: Cover, random: Random, budget: Budget) {
    this.cover = cover;
    this.#random = random;
    this.#budget = budget;
    this.#leads = ints(cover.faces.count);
    this.#isLead = new Uint8Array(cover.faces.count);
  }

  /**
   * Tries each face once, going on from the last call, and follows each gain as far as it leads.
   * Stops early, and returns true, at `target` moves. Linear.
   */
  pass(target: number, temperature: number): boolean {
    const { cover } = this;
    const { count } = cover.faces;
    for (let left = count; cover.length !== target && left + this.#leadCount > 0; ) {
      this.#turns = (this.#turns + 1) & POLL_MASK;
      if (this.#turns === 0) this.#budget.poll();
      if (this.#leadCount > 0) {
        const face = this.#leads[--this.#leadCount];
        this.#isLead[face] = 0;
        this.#tryFlip(face, target, 0);
      } else {
        left--;
        if (++this.#face === count) {
          this.#face = 0;
          this.passes++;
        }
        this.#tryFlip(this.#face, target, temperature);
      }
    }
    return cover.length === target;
  }

  #tryFlip(face: number, target: number, temperature: number): void {
    const { cover } = this;
    const gain = cover.flipGain(face);
    if (gain === BLOCKED) return;
    const loss = Math.abs(cover.length + gain - target) - Math.abs(cover.length - target);
    if (loss < 0) {
      cover.flip(face);
      this.#noteLeads(face);
    } else if (temperature > 0 && this.#random() < SIDEWAYS_CHANCE * Math.exp(-loss / temperature)) {
      cover.flip(face);
    }
  }

  #noteLeads(face: number): void {
    const { next } = this.cover.graph;
    const { first, slots, faceOf } = this.cover.faces;
    for (let i = first[face]; i < first[face + 1]; i++) {
      const beside = faceOf[reverseSlot(next, slots[i])];
      if (this.#isLead[beside] === 1 || first[beside + 1] - first[beside] > MAX_FOLLOWED_SLOTS) continue;
      this.#isLead[beside] = 1;
      this.#leads[this.#leadCount++] = beside;
    }
  }
}
