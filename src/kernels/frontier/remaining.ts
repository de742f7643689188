import { create, Growing } from "../shared/memory";
import { Problem } from "./problem";
import { END, FULL, HEAD, NONE, TAIL } from "./state";
import { Table } from "./table";

/** A vector has a lane for each axis: row, column, distance from the source and distance from the sink. */
const VECTOR_BYTES = 16;
const LINES_PER_VECTOR = 32;
/** Lines beyond these are left out, which only weakens the bound. */
const MAX_VECTORS = 64;

/**
 * A lower bound on the moves that a state still needs. One move changes the height on each axis by at most 1. A
 * cycle crosses each line across an axis an even number of times, and at least twice if it has ends on both sides.
 * What its pieces do not cross, new moves must:
 *
 *     pieces       +---+   +-----------+
 *                  |   |   |   +---+   |
 *     ends         a   b   c   d   e   f
 *     crossings      1   2   1   0   1      by new moves, at least
 *
 * Each slot has a bit for each line below it, so a piece crosses the lines in which its ends differ.
 */
@unmanaged
export class RemainingMoves {
  problem: Problem;
  table: Table;
  /** No state of the table gets a larger bound. */
  largest: i32;
  /** For each 32 lines, a vector for each slot, and two more for the ends of a link that is still to come. */
  linesBelow: Growing<u8>;
  vectors: i32;
  awaitsLink: bool;

  static create(problem: Problem): RemainingMoves {
    const remaining = create<RemainingMoves>();
    remaining.problem = problem;
    remaining.linesBelow = create<Growing<u8>>();
    return remaining;
  }

  begin(table: Table): void {
    this.table = table;
    this.largest = 0;
    if (changetype<usize>(this.problem.heights) === 0) return;
    this.awaitsLink = this.problem.hasLink && !table.holdsLink;
    let lowest = i32x4.splat(i32.MAX_VALUE);
    let highest = i32x4.splat(0);
    for (let slot = 1; slot < table.slots + 2; slot++) {
      if (this.junctionAt(slot) === NONE) continue;
      lowest = i32x4.min_s(lowest, this.heightsAt(slot));
      highest = i32x4.max_s(highest, this.heightsAt(slot));
    }
    const spread = i32x4.max_s(i32x4.sub(highest, lowest), i32x4.splat(0));
    this.largest = 2 * movesOf(spread);
    this.vectors = min((this.largest / 2 + LINES_PER_VECTOR - 1) / LINES_PER_VECTOR, MAX_VECTORS);
    this.linesBelow.reserve(this.vectors * (table.slots + 2) * VECTOR_BYTES);
    for (let slot = 1; slot < table.slots + 2; slot++) {
      if (this.junctionAt(slot) === NONE) continue;
      const heights = i32x4.sub(this.heightsAt(slot), lowest);
      for (let vector = 0; vector < this.vectors; vector++) {
        const lines = i32x4.sub(heights, i32x4.splat(vector * LINES_PER_VECTOR));
        v128.store(this.linesOf(vector) + slot * VECTOR_BYTES, lowestBits(lines));
      }
    }
  }

  /** The most moves that a state may have so far, given that it has no more than `longest`. */
  @inline
  mostMoves(state: i32, longest: i32): i32 {
    const maxMoves = this.problem.maxMoves;
    if (longest + this.largest <= maxMoves || this.largest === 0) return min(longest, maxMoves);
    return min(longest, maxMoves - this.boundFor(state));
  }

  boundFor(state: i32): i32 {
    const slots = this.table.slots;
    const key = this.table.keyOf(state, this.problem.keyBytes);
    const mateBits: u8 = changetype<usize>(this.problem.isArc) === 0 ? 255 : ~(HEAD | TAIL);
    let crossings = i32x4.splat(0);
    for (let vector = 0; vector < this.vectors; vector++) {
      const lines = this.linesOf(vector);
      let odd = i32x4.splat(0);
      let belowSome = i32x4.splat(0);
      let belowAll = i32x4.splat(-1);
      if (this.awaitsLink) {
        const source = v128.load(lines + slots * VECTOR_BYTES);
        const sink = v128.load(lines + (slots + 1) * VECTOR_BYTES);
        odd = v128.xor(source, sink);
        belowSome = v128.or(source, sink);
        belowAll = v128.and(source, sink);
      }
      let crossed = odd;
      for (let first = 0; first < slots; first += VECTOR_BYTES) {
        let ends = i8x16.bitmask(i8x16.gt_u(key.vector(first), i8x16.splat(FULL)));
        for (; ends !== 0; ends &= ends - 1) {
          const slot = first + ctz(ends);
          const below = v128.load(lines + slot * VECTOR_BYTES);
          const mate = ((key[slot] & mateBits) as i32) - END;
          odd = v128.xor(odd, below);
          crossed = v128.or(crossed, v128.xor(below, v128.load(lines + mate * VECTOR_BYTES)));
          belowSome = v128.or(belowSome, below);
          belowAll = v128.and(belowAll, below);
        }
      }
      const twice = i8x16.popcnt(v128.andnot(v128.andnot(belowSome, belowAll), crossed));
      const sums = i8x16.add(i8x16.popcnt(odd), i8x16.add(twice, twice));
      crossings = i32x4.add(crossings, i32x4.extadd_pairwise_i16x8_u(i16x8.extadd_pairwise_i8x16_u(sums)));
    }
    return inline.always(movesOf(crossings));
  }

  @inline
  junctionAt(slot: i32): i32 {
    if (slot < this.table.slots) return this.table.junctions[slot];
    return this.awaitsLink ? slot - this.table.slots : NONE;
  }

  @inline
  heightsAt(slot: i32): v128 {
    return v128.load(changetype<usize>(this.problem.heights) + this.junctionAt(slot) * VECTOR_BYTES);
  }

  @inline
  linesOf(vector: i32): usize {
    return changetype<usize>(this.linesBelow.items) + vector * (this.table.slots + 2) * VECTOR_BYTES;
  }
}

/** A move crosses a row or a column, and may cross a line of each distance as well. */
function movesOf(crossings: v128): i32 {
  const across = i32x4.extract_lane(crossings, 0) + i32x4.extract_lane(crossings, 1);
  return max(across, max(i32x4.extract_lane(crossings, 2), i32x4.extract_lane(crossings, 3)));
}

function lowestBits(counts: v128): v128 {
  return i32x4(
    maskOf(i32x4.extract_lane(counts, 0)),
    maskOf(i32x4.extract_lane(counts, 1)),
    maskOf(i32x4.extract_lane(counts, 2)),
    maskOf(i32x4.extract_lane(counts, 3)),
  );
}

function maskOf(bits: i32): i32 {
  return bits >= LINES_PER_VECTOR ? -1 : (1 << max(bits, 0)) - 1;
}
