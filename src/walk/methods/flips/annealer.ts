import { type Graph, NONE, reverseSlot } from "../../../model/graph.js";
import type { Arena } from "../../../run/arena.js";
import type { Random } from "../../../run/random.js";
import type { Budget } from "../../../run/run.js";
import type { Faces } from "../../graph/faces.js";
import { BLOCKED, Passages } from "./passages.js";

// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) over flips.

export const COLD = 0.3;
const WORK_PER_TRY = 3e-5;
/** What a long face adds to that, for each slot. */
const WORK_PER_SLOT = 2e-6;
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
  readonly passages: Passages;
  /** How often it has been round all faces. */
  passes = 0;
  readonly #random: Random;
  readonly #budget: Budget;
  /** Faces beside the latest gains, where more are likely. */
  readonly #leads: Int32Array;
  readonly #isLead: Uint8Array;
  #leadCount = 0;
  #face = 0;

  constructor(graph: Graph, faces: Faces, random: Random, arena: Arena) {
    arena.claim(graph.size);
    this.passages = new Passages(graph, faces);
    this.#random = random;
    this.#budget = arena.budget;
    this.#leads = arena.ints(faces.count);
    this.#isLead = arena.allocate(Uint8Array, faces.count);
  }

  /**
   * Tries each face once, going on from the last call, and follows each gain as far as it leads.
   * Stops early, and returns true, at `target` moves. Linear.
   */
  pass(target: number, temperature: number): boolean {
    const { passages } = this;
    const { count, first } = passages.faces;
    let tries = 0;
    let longSlots = 0;
    for (let left = count; passages.length !== target && left + this.#leadCount > 0; ) {
      if ((++tries & POLL_MASK) === 0) this.#budget.poll();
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
        const slots = first[this.#face + 1] - first[this.#face];
        if (slots > MAX_FOLLOWED_SLOTS) longSlots += slots;
        this.#tryFlip(this.#face, target, temperature);
      }
    }
    this.#budget.spend(tries * WORK_PER_TRY + longSlots * WORK_PER_SLOT);
    return passages.length === target;
  }

  #tryFlip(face: number, target: number, temperature: number): void {
    const { passages } = this;
    const gain = passages.flipGain(face);
    if (gain === BLOCKED) return;
    const loss = Math.abs(passages.length + gain - target) - Math.abs(passages.length - target);
    if (loss < 0) {
      passages.flip(face);
      this.#noteLeads(face);
    } else if (temperature > 0 && this.#random() < SIDEWAYS_CHANCE * Math.exp(-loss / temperature)) {
      passages.flip(face);
    }
  }

  #noteLeads(face: number): void {
    const { next } = this.passages.graph;
    const { first, slots, faceOf } = this.passages.faces;
    for (let i = first[face]; i < first[face + 1]; i++) {
      const beside = faceOf[reverseSlot(next, slots[i])];
      if (beside === NONE || this.#isLead[beside] === 1) continue;
      if (first[beside + 1] - first[beside] > MAX_FOLLOWED_SLOTS) continue;
      this.#isLead[beside] = 1;
      this.#leads[this.#leadCount++] = beside;
    }
  }
}
