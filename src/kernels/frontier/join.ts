import { create, Growing } from "../shared/memory";
import { Problem } from "./problem";
import { Table } from "./table";
import { appendValues } from "./values";

/** A join is shared among threads in parts of about this many groups of the usual size. */
const PART: i64 = 64;

/** One node's join, once its left states are in groups. */
@unmanaged
export class Join {
  node: i32;
  left: Table;
  right: Table;
  result: Table;
  /** About how many right states go with a left one. */
  fanOut: i32;
  /** About how many transitions there are, counting one of large polynomials as many. */
  load: i64;

  /** Group g has the places from `starts[g]` up to `starts[g + 1]`: of `order` if `isSorted`, or else of `left`. */
  starts: Growing<i32>;
  order: Growing<i32>;
  isSorted: bool;

  /** The parts are appended to the result in order, so it is the same on any number of threads. */
  parts: i32;
  appended: i32;

  static create(): Join {
    const join = create<Join>();
    join.starts = create<Growing<i32>>();
    join.order = create<Growing<i32>>();
    return join;
  }

  groups(): i32 {
    return 1 << this.result.sortDepth;
  }

  partsWorthMaking(problem: Problem): i32 {
    return min(this.load / (PART * problem.groupSize), this.groups()) as i32;
  }

  firstGroupOf(part: i32): i32 {
    if (part === this.parts) return this.groups();
    const place = ((this.starts.items[this.groups()] as i64) * part) / this.parts;
    let group = 0;
    while (this.starts.items[group] < place) group++;
    return group;
  }

  isTurnOf(part: i32): bool {
    return atomic.load<i32>(changetype<usize>(this), offsetof<Join>("appended")) === part;
  }

  /** Adds a table that holds the states of these groups to the result, and passes the turn on. */
  append(problem: Problem, part: Table, firstGroup: i32, endGroup: i32): void {
    const result = this.result;
    const first = result.size;
    const keyBytes = problem.keyBytes;
    for (let group = firstGroup; group < endGroup; group++) result.groupStarts.items[group + 1] += first;
    result.size += part.size;
    result.reserve(result.size, keyBytes);
    const keys = changetype<usize>(result.keyOf(first, keyBytes));
    memory.copy(keys, changetype<usize>(part.keys.items), (part.size as usize) * keyBytes);
    part.losses.items.copyTo(result.losses.items.from(first), part.size);
    if (part.size > 0 && problem.keepsAllTransitions()) appendValues(problem, part, result, first);
    atomic.add<i32>(changetype<usize>(this), 1, offsetof<Join>("appended"));
  }
}
