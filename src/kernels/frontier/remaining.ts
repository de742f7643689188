import { create, createItems, Items } from "../shared/memory";
import { Problem } from "./problem";
import { END, HEAD, MAX_SLOTS, NONE, TAIL } from "./state";
import { Table } from "./table";

/** Row, column, distance from the source and distance from the sink. One move changes each by at most 1. */
const AXES = 4;

/**
 * A lower bound on the moves that a state still needs. A cycle crosses each line across an axis an even number
 * of times, and at least twice if it has ends on both sides. What its pieces do not cross, new moves must:
 *
 *     pieces       +---+   +-----------+
 *                  |   |   |   +---+   |
 *     ends         a   b   c   d   e   f
 *     crossings      1   2   1   0   1      by new moves, at least
 */
@unmanaged
export class RemainingMoves {
  problem: Problem;
  table: Table;
  /** No state of the table gets a larger bound. */
  largest: i32;
  /** The junctions at the ends of each piece of the state at hand, in pairs. */
  ends: Items<i32>;
  /** Where pieces begin (twice the height) and end (one more), in order. */
  events: Items<i32>;

  static create(problem: Problem): RemainingMoves {
    const remaining = create<RemainingMoves>();
    remaining.problem = problem;
    remaining.ends = createItems<i32>(MAX_SLOTS + 2);
    remaining.events = createItems<i32>(MAX_SLOTS + 2);
    return remaining;
  }

  begin(table: Table): void {
    this.table = table;
    this.largest = 0;
    if (changetype<usize>(this.problem.heights) === 0) return;
    let count = this.listLink();
    for (let slot = 1; slot < table.slots; slot++) {
      if (table.junctions[slot] !== NONE) this.ends[count++] = table.junctions[slot];
    }
    const across = this.spreadAlong(0, count) + this.spreadAlong(1, count);
    this.largest = 2 * max(across, max(this.spreadAlong(2, count), this.spreadAlong(3, count)));
  }

  /** The most moves that a state may have so far, given that it has no more than `longest`. */
  @inline
  mostMoves(state: i32, shortest: i32, longest: i32): i32 {
    const maxMoves = this.problem.maxMoves;
    if (longest + this.largest <= maxMoves || this.largest === 0) return min(longest, maxMoves);
    return min(longest, maxMoves - this.boundFor(state, maxMoves - shortest));
  }

  /** It may stop at any bound above `enough`. */
  boundFor(state: i32, enough: i32): i32 {
    const table = this.table;
    const key = table.keyOf(state, this.problem.keyBytes);
    const directions: u8 = changetype<usize>(this.problem.isArc) === 0 ? 0 : HEAD | TAIL;
    let count = this.listLink();
    for (let slot = 1; slot < table.slots; slot++) {
      const mate = ((key[slot] & ~directions) as i32) - END;
      if (mate < slot) continue;
      this.ends[count++] = table.junctions[slot];
      this.ends[count++] = table.junctions[mate];
    }
    let moves = this.movesAlong(0, count) + this.movesAlong(1, count);
    for (let axis = 2; axis < AXES && moves <= enough; axis++)
      moves = max(moves, this.movesAlong(axis, count));
    return moves;
  }

  /** A link that is still to come is a piece like any other. */
  listLink(): i32 {
    this.ends[0] = 0;
    this.ends[1] = 1;
    return this.problem.hasLink && !this.table.holdsLink ? 2 : 0;
  }

  spreadAlong(axis: i32, count: i32): i32 {
    let least = i32.MAX_VALUE;
    let most = 0;
    for (let i = 0; i < count; i++) {
      least = min(least, this.problem.heights[this.ends[i] * AXES + axis]);
      most = max(most, this.problem.heights[this.ends[i] * AXES + axis]);
    }
    return count === 0 ? 0 : most - least;
  }

  movesAlong(axis: i32, count: i32): i32 {
    const heights = this.problem.heights;
    const events = this.events;
    for (let i = 0; i < count; i += 2) {
      const one = heights[this.ends[i] * AXES + axis];
      const other = heights[this.ends[i + 1] * AXES + axis];
      this.insertEvent(i, 2 * min(one, other));
      this.insertEvent(i + 1, 2 * max(one, other) + 1);
    }
    let moves = 0;
    for (let i = 1, crossing = 0; i < count; i++) {
      crossing += 1 - 2 * (events[i - 1] & 1);
      moves += ((events[i] >> 1) - (events[i - 1] >> 1)) * (crossing === 0 ? 2 : crossing & 1);
    }
    return moves;
  }

  @inline
  insertEvent(length: i32, value: i32): void {
    const sorted = this.events;
    let at = length;
    for (; at > 0 && sorted[at - 1] > value; at--) sorted[at] = sorted[at - 1];
    sorted[at] = value;
  }
}
