import { resize } from "../shared/host";
import { add, addMapped, carry, clear, copy, MAX_SUMMANDS, RankMap } from "./numbers";
import { roundedUp, Scratch } from "./scratch";
import { Sweep } from "./sweep";

const MAX_BLOCK_BYTES = 1 << 30;

/**
 * The counts of all states that agree in which slots are ends and which are full. They differ only in how the
 * ends are paired, and a pairing has a rank.
 *
 *     key      63 ... 32   31    30      29 ... 0
 *              full        sink  source  ends
 *
 *     block    slack | term 0: rank 0, rank 1, … | term 1: … | slack
 *                    ^ numbers
 */
@unmanaged
export class Pattern {
  key: u64;
  /** The next with the same hash, and the next that has counts. */
  chain: Pattern | null;
  next: Pattern | null;
  /** 0 while the pattern has no counts. */
  block: usize;
  blockBytes: i32;
  numbers: usize;
  termBytes: i32;
  shortest: i32;
  terms: i32;
  /** No limb is more than the sum of so many carried ones. */
  summands: u32;
  padding: u32;

  /** Takes a block for these terms. It holds anything. */
  allocate(sweep: Sweep, scratch: Scratch, shortest: i32, terms: i32): void {
    const bytes = ((terms + 2 * sweep.slack) as i64) * this.termBytes;
    // The heap refuses this, where a size of 32 bits would overflow.
    if (bytes > MAX_BLOCK_BYTES) resize(0, f64.MAX_SAFE_INTEGER);
    this.blockBytes = roundedUp(bytes as i32);
    this.block = scratch.take(this.blockBytes);
    this.numbers = this.block + sweep.slack * this.termBytes;
    this.shortest = shortest;
    this.terms = terms;
  }

  @inline
  release(scratch: Scratch): void {
    scratch.give(this.block, this.blockBytes);
    this.block = 0;
  }

  /** Takes over the block of `source`, which costs nothing. */
  @inline
  inherit(source: Pattern, moves: i32): void {
    this.block = source.block;
    this.blockBytes = source.blockBytes;
    this.numbers = source.numbers;
    this.shortest = source.shortest + moves;
    this.terms = source.terms;
    this.summands = source.summands;
    source.block = 0;
  }

  /** Adds the first `terms` of `source`, which begin at `shortest` here. Without a map, ranks stay the same. */
  @inline
  addCounts(
    sweep: Sweep,
    scratch: Scratch,
    source: Pattern,
    shortest: i32,
    terms: i32,
    map: RankMap | null,
  ): void {
    if (this.block === 0) {
      this.allocate(sweep, scratch, shortest, terms);
      this.summands = map ? 0 : source.summands;
      if (!map) {
        copy(this.numbers, source.numbers, terms * this.termBytes);
        return;
      }
      clear(this.numbers, terms * this.termBytes);
    }
    let offset = (shortest - this.shortest) >> sweep.spacing;
    if (offset < 0 || offset + terms > this.terms) {
      this.extend(sweep, scratch, max(-offset, 0), max(offset + terms - this.terms, 0));
      offset = max(offset, 0);
    }
    const fanIn = map && !sweep.isBackward ? map.fanIn : 1;
    if (this.summands + fanIn * source.summands > MAX_SUMMANDS) {
      if (fanIn * source.summands > MAX_SUMMANDS / 2) source.carry(sweep);
      if (this.summands > MAX_SUMMANDS / 2) this.carry(sweep);
    }
    this.summands += fanIn * source.summands;
    const target = this.numbers + offset * this.termBytes;
    if (!map) add(target, source.numbers, terms * this.termBytes);
    else {
      const side = sweep.isBackward ? 4 : 0;
      for (let term = 0; term < terms; term++) {
        addMapped(
          target + term * this.termBytes,
          source.numbers + term * source.termBytes,
          map,
          side,
          sweep.limbs,
        );
      }
    }
  }

  /** Puts terms of zeros before and after those that there are. */
  extend(sweep: Sweep, scratch: Scratch, before: i32, after: i32): void {
    const front = before * this.termBytes;
    const kept = this.terms * this.termBytes;
    const back = after * this.termBytes;
    const block = this.block;
    const blockBytes = this.blockBytes;
    const numbers = this.numbers;
    const room = (numbers - block) as i32;
    this.shortest -= before << sweep.spacing;
    this.terms += before + after;
    if (room >= front && room + kept + back <= blockBytes) this.numbers -= front;
    else {
      this.allocate(sweep, scratch, this.shortest, this.terms);
      copy(this.numbers + front, numbers, kept);
      scratch.give(block, blockBytes);
    }
    clear(this.numbers, front);
    clear(this.numbers + front + kept, back);
  }

  carry(sweep: Sweep): void {
    carry(
      this.numbers,
      this.numbers,
      this.terms * sweep.maps.ranksOf(this.key),
      sweep.limbs,
      sweep.wrap,
      false,
    );
    this.summands = 1;
  }
}
