/**
 * A state says how the edges chosen so far meet the frontier: the junctions that are not swept yet, but
 * have a swept neighbour. Each of those has a slot, and a state is one field for each slot:
 *
 *     swept      +-------+   +---+   +---+
 *                |       |   |   |   |   |
 *     frontier   1   2   3   4   +-5-+   6
 *
 *     slot    0       1     2      3     4     5     6
 *     field   BLANK   to 3  BLANK  to 1  to 6  FULL  to 4
 *
 * A field is BLANK (no edge yet), FULL (two edges), or names the slot at the other end of its piece.
 * Slot 0 has no junction, and is FULL once the cycle is closed.
 */
export const BLANK = 0;
export const FULL = 1;
export const CLOSED_SLOT = 0;
/** In slot 0 of a pattern: no piece ends in a slot outside the pattern, so the cycle may close. */
export const MAY_CLOSE = 2;

/** The field of `slot` when its piece ends at `mate`. No slot names itself, which keeps 15 slots to 4 bits. */
export function endField(slot: number, mate: number): number {
  return mate > slot ? mate : mate + 1;
}

export function mateSlot(slot: number, field: number): number {
  return field > slot ? field : field - 1;
}

/** Packs the fields of a state into `words` integers. */
export class Packing {
  readonly words: number;
  /** Every bit of one field. */
  readonly ones: number;
  readonly #bits: number;
  readonly #perWord: number;

  constructor(width: number) {
    this.#bits = 32 - Math.clz32(width | 2);
    this.#perWord = Math.floor(32 / this.#bits);
    this.words = Math.max(2, Math.ceil((width + 1) / this.#perWord));
    this.ones = (1 << this.#bits) - 1;
  }

  wordOf(slot: number): number {
    return (slot / this.#perWord) | 0;
  }

  shiftOf(slot: number): number {
    return (slot % this.#perWord) * this.#bits;
  }

  read(states: Int32Array, at: number, slot: number): number {
    return (states[at + this.wordOf(slot)] >> this.shiftOf(slot)) & this.ones;
  }

  /** Writes the two slots of each piece to `ends`, and returns how many slots that makes. */
  listPieces(states: Int32Array, at: number, ends: Int32Array): number {
    let count = 0;
    for (let word = 0; word < this.words; word++) {
      let slot = word * this.#perWord;
      for (let fields = states[at + word]; fields !== 0; fields = (fields >>> this.#bits) | 0, slot++) {
        const field = fields & this.ones;
        if (field <= FULL || field <= slot) continue;
        ends[count++] = slot;
        ends[count++] = mateSlot(slot, field);
      }
    }
    return count;
  }

  /** Writes `field` into a blank slot, or blanks a slot that holds it. */
  flip(states: Int32Array, at: number, slot: number, field: number): void {
    states[at + this.wordOf(slot)] ^= field << this.shiftOf(slot);
  }
}
