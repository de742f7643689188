import { Items } from "../shared/memory";
import { PagePool } from "../shared/page-pool";

/** What is kept for each state, beside its least loss. */
export enum Semiring {
  /** Nothing. */
  Bound,
  /** The way to it that loses least. */
  Longest,
  /** The set of its lengths. */
  Lengths,
  /** The same, with a way to each length. */
  Witnesses,
  /** The number of ways to it. */
  Total,
  /** The same for each length. */
  Polynomial,
}

/** The loss of a state that is to go no further. */
export const DROPPED = 1 << 29;

/** What all threads read. The network is that of `model/network.ts`, and an array that it lacks is 0. */
@unmanaged
export class Problem {
  hasLink: bool;
  ends: Items<i32>;
  moves: Items<i32>;
  isArc: Items<u8>;
  /** The bits of a field that give its direction: none unless there are arcs. */
  directions: u8;
  firstIncident: Items<i32>;
  incident: Items<i32>;
  twinOf: Items<i32>;

  /** What a cycle loses by taking each edge, by leaving it out, and by leaving out each junction. */
  takeLoss: Items<i32>;
  leaveLoss: Items<i32>;
  skipLoss: Items<i32>;
  allowedLoss: i32;

  /** Node n joins `children[2 * n]` and `children[2 * n + 1]`: earlier nodes, or `~e` for edge e. */
  children: Items<i32>;
  /** The node that has each edge as a child. */
  nodeOf: Items<i32>;
  keyBytes: usize;
  /** The transitions of a group, just after its table is sorted. */
  groupSize: i64;

  semiring: Semiring;
  /** A table with more states is narrowed. */
  maxStates: i32;
  /** Longer cycles do not matter. */
  maxMoves: i32;
  /** The usual difference between two lengths of one state. */
  stride: i32;
  /** For `remaining.ts`, or 0. */
  heights: Items<i32>;
  /** Each thread gives up after this much work, and then all do. */
  maxWork: f64;
  hasGivenUp: bool;

  /** Each node's table, until its parent is made. */
  tables: Items<usize>;
  /** What each node has recorded for the way back. */
  records: Items<usize>;
  /** For polynomials. */
  pages: PagePool;

  keepsAllTransitions(): bool {
    return this.semiring > Semiring.Longest;
  }

  keepsLengthSets(): bool {
    return this.semiring === Semiring.Lengths || this.semiring === Semiring.Witnesses;
  }

  @inline
  degreeOf(junction: i32): i32 {
    return this.firstIncident[junction + 1] - this.firstIncident[junction];
  }
}
