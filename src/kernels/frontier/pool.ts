import { Histograms } from "./histograms";
import { LengthSets } from "./lengths";
import { DROPPED, Problem, Semiring } from "./problem";
import { endWith, HEAD, TAIL } from "./state";
import { Table } from "./table";
import { fillLeafTotals } from "./totals";

const LINK = 0;

/** One thread's spare tables, from which it also makes those of single edges. */
@unmanaged
export class Pool {
  problem: Problem;
  free: usize;

  take(): Table {
    if (this.free === 0) return Table.create();
    const table = changetype<Table>(this.free);
    this.free = table.next;
    return table;
  }

  give(table: Table): void {
    table.empty();
    table.store.release(this.problem.pages);
    table.next = this.free;
    this.free = changetype<usize>(table);
  }

  tableOf(child: i32): Table {
    const table = this.frontierOf(child);
    if (child < 0) this.fillLeaf(table, ~child);
    return table;
  }

  /** A child's table, but with no states if it is a leaf. */
  frontierOf(child: i32): Table {
    const problem = this.problem;
    if (child >= 0) return changetype<Table>(problem.tables[child]);
    const leaf = this.take();
    leaf.holdsLink = problem.hasLink && ~child === LINK;
    leaf.slots = 3;
    for (let side = 0; side < 2; side++) {
      const junction = problem.ends[2 * ~child + side];
      leaf.junctions[1 + side] = junction;
      leaf.outside[1 + side] = problem.degreeOf(junction) - 1;
    }
    return leaf;
  }

  /** State 0 takes the edge, and state 1 leaves it out. */
  fillLeaf(leaf: Table, edge: i32): void {
    const problem = this.problem;
    leaf.size = leaf.holdsLink ? 1 : 2;
    leaf.reserve(2, problem.keyBytes);
    const key = leaf.keyOf(0, problem.keyBytes);
    key.setBlank(2 * problem.keyBytes);
    const isArc = problem.directions !== 0 && problem.isArc[edge] !== 0;
    for (let slot = 1; slot <= 2; slot++) {
      key[slot] = endWith(3 - slot) | (isArc ? (slot === 1 ? TAIL : HEAD) : 0);
    }
    for (let state = 0; state < 2; state++) {
      const loss = state === 0 ? problem.takeLoss[edge] : problem.leaveLoss[edge];
      leaf.losses.items[state] = loss > problem.allowedLoss ? DROPPED : loss;
    }
    leaf.sortDepth = 0;
    leaf.groupStarts.reserve(2)[0] = 0;
    leaf.groupStarts.items[1] = leaf.size;
    if (problem.keepsLengthSets()) LengthSets.fillLeaf(leaf, problem.moves[edge]);
    if (problem.semiring === Semiring.Total) fillLeafTotals(leaf);
    if (problem.semiring === Semiring.Polynomial) Histograms.fillLeaf(problem, leaf, problem.moves[edge]);
  }
}
