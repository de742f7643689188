import { LIMB_BITS, PRODUCT_WORK } from "../../kernels/ranked/terms.js";
import type { Network } from "../../model/network.js";
import type { Lengths } from "../counting/problem.js";

/** What is to be counted. Without `lengths`, all walks are counted together. */
export interface Tally {
  readonly lengths?: Lengths;
  /** Only the walks that use every cell of the network. */
  readonly cover?: Cover;
}

/** Tells which edges have cells inside them, which a covering walk must enter. */
export type Cover = (edge: number) => boolean;

/** Units of work for one pattern in one step, for one limb that is added, and for one that is read and written. */
export const WORK = { visit: 2.2e-5, addition: 9e-7, transfer: 1.6e-6 };
/** A step of the estimate visits each pattern about this often. */
export const PATTERN_WORK = 1.3 * WORK.visit;

/** The system takes this long to provide a byte of fresh memory. */
const BYTE_WORK = 6e-7;

/** An open floor has about this many bits of walks for each face. */
const BITS_PER_FACE = 0.8;
const BITS_PER_MOVE = 1.3;
/** Every second length has a term, and a pattern has most of them. */
const TERMS_PER_MOVE = 0.37;
/** The limbs of a layer hold its sum, and what a phase may add. */
const SPARE_BITS = 12;
/** Passes carry all limbs from early on, and as many as the bound on the count asks for. */
const PASSES_FACTOR = 2.5;
const STATES_PER_PATTERN = 20;
/** The digits of a limb, less those that are 0. */
const DIGITS_PER_LIMB = 1.4;

/** What an order needs if the legs of a pass meet after so many of its junctions. */
export interface Plan {
  readonly meeting: number;
  readonly work: number;
  /** With numbers of one limb. */
  readonly bytes: number;
}

/** How much of the memory that is left can hold a layer. The rest is scratch. */
export function roomIn(memory: number): number {
  return 0.85 * memory;
}

/** How the numbers of a state grow as a leg goes on. */
export class Growth {
  readonly #bits: number;
  readonly #terms: number;
  readonly #maxTerms: number;

  constructor({ size, moves }: Network, { lengths }: Tally) {
    const faces = moves.length - size + 1;
    // The edges to a free start or end take no moves, and hold no cells.
    const cells = moves.reduce((sum, length) => sum + Math.max(0, length - 1), size - 1);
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

  /**
   * The best meeting for an order that has these states after each junction, and that takes `work` if the legs meet
   * halfway. With less memory than whole numbers take, there are several passes.
   */
  plan(states: readonly number[], work: number, memory: number): Plan {
    const forward = this.#needsAlong(states);
    const backward = this.#needsAlong(states.toReversed()).reverse();
    const halfway = states.length >> 1;
    const scale = work / (forward[halfway].work + backward[halfway].work);
    let best = { meeting: states.length, work: Infinity, bytes: Infinity };
    let bestScore = Infinity;
    for (let meeting = states.length; meeting > 0; meeting--) {
      const [share, count] = [meeting / states.length, states[meeting - 1]];
      const [before, after] = [forward[meeting], backward[meeting]];
      const kept = 8 * count * this.termsAt(share);
      const wholeBytes = Math.max(before.wholeBytes, kept * this.limbsAt(share) + after.wholeBytes);
      const products = count * this.#digitsAt(share) * this.#digitsAt(1 - share);
      const once = scale * (before.work + after.work) + PRODUCT_WORK * products + BYTE_WORK * wholeBytes;
      const bytes = Math.max(before.bytes, kept + after.bytes);
      const total = wholeBytes > roomIn(memory) ? PASSES_FACTOR * once : once;
      // A meeting that does not fit even with one limb is the worse for that.
      const score = total * Math.max(1, bytes / roomIn(memory));
      if (score < bestScore) [best, bestScore] = [{ meeting, work: total, bytes }, score];
    }
    return best;
  }

  /** For each number of junctions that a leg takes: its work, and its largest layer with one limb and with all. */
  #needsAlong(states: readonly number[]): { work: number; bytes: number; wholeBytes: number }[] {
    const needs = [{ work: 0, bytes: 0, wholeBytes: 0 }];
    for (const [place, count] of states.entries()) {
      const share = place / states.length;
      const { work, bytes, wholeBytes } = needs[place];
      const layerBytes = 8 * count * this.termsAt(share);
      needs.push({
        work: work + count * (this.workAt(share) + PATTERN_WORK / STATES_PER_PATTERN),
        bytes: Math.max(bytes, layerBytes),
        wholeBytes: Math.max(wholeBytes, layerBytes * this.limbsAt(share)),
      });
    }
    return needs;
  }

  #digitsAt(share: number): number {
    return DIGITS_PER_LIMB * this.limbsAt(share) * this.termsAt(share);
  }

  /** The work of one state in one step, once its leg has swept this share of the junctions. */
  workAt(share: number): number {
    return 0.8 * (WORK.addition + WORK.transfer / 4) * this.limbsAt(share) * this.termsAt(share);
  }
}
