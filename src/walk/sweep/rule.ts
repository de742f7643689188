import type { Arena, Growing } from "../../run/arena.js";
import { ints } from "../../run/arrays.js";
import { NONE } from "../graph.js";
import { LINK, type Network } from "./network.js";
import { CHANGE, LOST, MOVES, TAKEN } from "./records.js";
import { BLANK, CLOSED_SLOT, endField, FULL, MAY_CLOSE, mateSlot, type Packing } from "./state.js";
import type { Step } from "./steps.js";

/** The transitions of the sweep. They depend only on the slots that a step reads. */
export class Rule {
  readonly outcomes: Growing<Int32Array>;
  /** Where the next outcome will be written. */
  end = 0;
  /** The bits of a state that the step reads. */
  readonly readBits: Int32Array;
  /** The bits that are set where a piece ends in any other slot. */
  readonly otherEndBits: Int32Array;
  readonly #network: Network;
  readonly #packing: Packing;
  readonly #slotOf: Int32Array;
  /** The other end of a junction's piece: itself if it has no edge, and `NONE` if it has two. */
  readonly #mate: Int32Array;
  /** The fields that were unpacked, which every outcome clears. */
  readonly #unpacked: Int32Array;
  /** The junctions whose fields every outcome writes. */
  #written: number[] = [];
  #wasClosed = false;
  #mayClose = false;
  #step!: Step;

  constructor(network: Network, packing: Packing, slotOf: Int32Array, arena: Arena) {
    this.#network = network;
    this.#packing = packing;
    this.#slotOf = slotOf;
    this.#mate = arena.ints(network.size);
    for (let junction = 0; junction < network.size; junction++) this.#mate[junction] = junction;
    this.outcomes = arena.growingInts();
    this.readBits = ints(packing.words);
    this.otherEndBits = ints(packing.words);
    this.#unpacked = ints(packing.words);
  }

  begin(step: Step): void {
    const packing = this.#packing;
    this.#step = step;
    this.end = 0;
    for (let word = 0; word < packing.words; word++) this.readBits[word] = this.otherEndBits[word] = 0;
    for (let slot = 0; slot < step.before.length; slot++) {
      const isRead = slot === CLOSED_SLOT || step.reads.includes(step.before[slot]);
      if (isRead) packing.flip(this.readBits, 0, slot, packing.ones);
      else packing.flip(this.otherEndBits, 0, slot, packing.ones - FULL);
    }
  }

  /** Appends the outcomes of the state at `states[at]`. */
  expand(states: Int32Array, at: number): void {
    const { reads, writes, before } = this.#step;
    const packing = this.#packing;
    for (let word = 0; word < packing.words; word++) this.#unpacked[word] = 0;
    this.#written = writes.slice();
    for (const junction of reads) {
      const slot = this.#slotOf[junction];
      const field = packing.read(states, at, slot);
      const mate = field === BLANK ? junction : field === FULL ? NONE : before[mateSlot(slot, field)];
      this.#mate[junction] = mate;
      packing.flip(this.#unpacked, 0, slot, field);
      if (mate === NONE || reads.includes(mate)) continue;
      this.#mate[mate] = junction;
      packing.flip(this.#unpacked, 0, this.#slotOf[mate], endField(this.#slotOf[mate], slot));
      this.#written.push(mate);
    }
    const flags = packing.read(states, at, CLOSED_SLOT);
    this.#wasClosed = (flags & FULL) !== 0;
    this.#mayClose = (flags & MAY_CLOSE) !== 0;
    this.#decide(0, 0, 0, 0, this.#wasClosed);
  }

  #decide(index: number, moves: number, lost: number, taken: number, closed: boolean): void {
    const { decisions } = this.#step;
    if (index === decisions.length) {
      this.#record(moves, lost, taken, closed !== this.#wasClosed);
      return;
    }
    const mate = this.#mate;
    const { junction, exit } = decisions[index];
    const end = mate[junction];
    if (exit === NONE) {
      if (end === NONE) this.#decide(index + 1, moves, lost, taken, closed);
      else if (end === junction) this.#decide(index + 1, moves, lost + 1, taken, closed);
      return;
    }
    const length = this.#network.moves[exit];
    if (length !== LINK) this.#decide(index + 1, moves, lost + length - 1, taken, closed);

    const other = this.#network.leadsTo[exit];
    const otherEnd = mate[other];
    const closes = end === other;
    if (closed || end === NONE || otherEnd === NONE || (closes && !this.#mayClose)) return;
    mate[junction] = mate[other] = NONE;
    if (!closes) {
      mate[end] = otherEnd;
      mate[otherEnd] = end;
    }
    this.#decide(index + 1, moves + length, lost, taken | (1 << index), closes);
    mate[end] = junction;
    mate[otherEnd] = other;
    mate[junction] = end;
    mate[other] = otherEnd;
  }

  #record(moves: number, lost: number, taken: number, closes: boolean): void {
    const packing = this.#packing;
    const at = this.end;
    const outcomes = this.outcomes.reserve(at + CHANGE + packing.words, at);
    for (let word = 0; word < packing.words; word++) outcomes[at + CHANGE + word] = this.#unpacked[word];
    for (const junction of this.#written) {
      const mate = this.#mate[junction];
      if (mate === junction) continue;
      if (closes && mate !== NONE) return;
      const slot = this.#slotOf[junction];
      packing.flip(outcomes, at + CHANGE, slot, mate === NONE ? FULL : endField(slot, this.#slotOf[mate]));
    }
    if (closes) packing.flip(outcomes, at + CHANGE, CLOSED_SLOT, FULL);
    outcomes[at + MOVES] = moves;
    outcomes[at + LOST] = lost;
    outcomes[at + TAKEN] = taken;
    this.end += CHANGE + packing.words;
  }
}
