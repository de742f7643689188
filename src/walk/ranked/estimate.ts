import { INNER_SHIFT, LIMB_BITS, MAX_WIDTH, SLOTS, TERMINAL_CASES } from "../../kernels/ranked/terms.js";
import type { Network } from "../../model/network.js";
import { countPairings, type Family } from "./pairings.js";

/** What is to be counted. Without `lengths`, all walks are counted together. */
export interface Tally {
  readonly lengths?: { readonly least: number; readonly most: number; readonly shortest: number };
  /** Only the walks that use every cell of the network. */
  readonly cover?: Cover;
}

/** Tells which edges have cells inside them, which a covering walk must enter. */
export type Cover = (edge: number) => boolean;

/** Units of work for one pattern in one step, for one limb that is added, and for one that is read and written. */
export const WORK = { visit: 2.2e-5, addition: 9e-7, transfer: 1.6e-6 };
/** A step of the estimate visits each pattern about this often. */
export const PATTERN_WORK = 1.3 * WORK.visit;

/** An open floor has about this many bits of walks for each face. */
const BITS_PER_FACE = 0.8;
const BITS_PER_MOVE = 1.3;
/** Every second length has a term, and a pattern has most of them. */
const TERMS_PER_MOVE = 0.37;
/** The limbs of a layer hold its sum, and what a phase may add. */
const SPARE_BITS = 12;
/** Passes carry all limbs from early on, and as many as the bound on the count asks for. */
const PASSES_FACTOR = 2.5;

/** How much of the memory that is left can hold a layer. The kernels address 4 GB, and the rest is scratch. */
export function roomIn(memory: number): number {
  return 0.85 * Math.min(memory, 2 ** 32);
}

export function familyOf(terminals: number, isTour: boolean): Family {
  const countOf = (bits: number): number => (bits & 1) + ((bits >> 1) & 1);
  return { stars: countOf(terminals), innerStars: countOf(terminals & (terminals >> INNER_SHIFT)), isTour };
}

let knownStates: Float32Array | undefined;

/** The most states of a frontier, at `(terminals * SLOTS + width) * SLOTS + slots that can be full`. */
export function statesByShape(): Float32Array {
  if (knownStates) return knownStates;
  knownStates = new Float32Array(TERMINAL_CASES * SLOTS * SLOTS);
  for (let terminals = 0; terminals < TERMINAL_CASES; terminals++) {
    if (((terminals >> INNER_SHIFT) & ~terminals) !== 0) continue;
    const family = familyOf(terminals, false);
    // Each slot is blank or an end, so the sums over all patterns are those of Pascal's triangle.
    const sums = Array.from({ length: MAX_WIDTH + 1 }, (_, ends) => countPairings(family, ends));
    for (let width = 0; width <= MAX_WIDTH; width++) {
      const at = (terminals * SLOTS + width) * SLOTS;
      knownStates[at] = Math.max(sums[0], 1);
      for (let full = at + 1; full <= at + width; full++) {
        knownStates[full] = knownStates[full - 1] + knownStates[full - 1 - SLOTS];
      }
      for (let ends = 0; ends < MAX_WIDTH - width; ends++) sums[ends] += sums[ends + 1];
    }
  }
  return knownStates;
}

/** How the numbers of a state grow as a sweep goes on. */
export class Growth {
  readonly #bits: number;
  readonly #terms: number;
  readonly #maxTerms: number;

  constructor({ size, moves }: Network, { lengths }: Tally) {
    const faces = moves.length - size + 1;
    const cells = moves.reduce((sum, length) => sum + length, 0) - faces;
    this.#bits = Math.min(BITS_PER_FACE * faces, BITS_PER_MOVE * (lengths?.most ?? Infinity));
    this.#terms = lengths ? TERMS_PER_MOVE * cells : 0;
    this.#maxTerms = lengths ? 1 + TERMS_PER_MOVE * (lengths.most - lengths.shortest) : 1;
  }

  limbsAt(share: number): number {
    return Math.max(1, 0.3 + (SPARE_BITS + share * this.#bits) / LIMB_BITS);
  }

  termsAt(share: number): number {
    return Math.min(1 + share * this.#terms, this.#maxTerms);
  }

  /** What a sweep needs that has these states after each junction. With less memory than whole numbers take, it makes several passes. */
  estimate(states: readonly number[], work: number, memory: number): { work: number; bytes: number } {
    let [bytes, wholeBytes] = [0, 0];
    for (const [place, count] of states.entries()) {
      const numbers = count * this.termsAt(place / states.length);
      bytes = Math.max(bytes, 8 * numbers);
      wholeBytes = Math.max(wholeBytes, 8 * numbers * this.limbsAt(place / states.length));
    }
    return { work: wholeBytes > roomIn(memory) ? PASSES_FACTOR * work : work, bytes };
  }

  /** The work of one state in one step, once this share of the junctions is swept. */
  workAt(share: number): number {
    return 0.8 * (WORK.addition + WORK.transfer / 4) * this.limbsAt(share) * this.termsAt(share);
  }
}
