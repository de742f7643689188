import { spend } from "../shared/host";
import { create, Growing } from "../shared/memory";
import { addPolynomials, addTotals, fillLeafCounts } from "./counts";
import { formGroups } from "./groups";
import { LengthSets } from "./lengths";
import { Log } from "./log";
import { keepBest, recordBestPairs } from "./longest";
import { Outcomes } from "./outcomes";
import { DROPPED, Problem, Semiring } from "./problem";
import { RemainingMoves } from "./remaining";
import { Seam } from "./seam";
import { END, endWith, HEAD, LOOSE, MAX_SLOTS, NONE, TAIL } from "./state";
import { Table } from "./table";
import { Transitions } from "./transitions";

/** Units of work for each thing that a join does. */
const JOIN_WORK = 4e-4;
const PAIR_WORK = 4e-5;
const TRANSITION_WORK = 1.5e-5;
const SUM_WORK = 1e-5;
const LIMB_WORK = 1e-6;
/** A stretch of about this many transitions lies between two looks at the limits. */
const STRETCH = 32_768;
const LINK = 0;

/** One thread's means of making tables. */
@unmanaged
export class Worker {
  problem: Problem;
  seam: Seam;
  outcomes: Outcomes;
  transitions: Transitions;
  remaining: RemainingMoves;
  lengthSets: LengthSets;
  order: Growing<i32>;
  log: Log;
  freeTables: usize;

  /** Work that the host has not been told of, and all the rest. */
  unspent: f64;
  spent: f64;
  states: f64;
  peakStates: i32;

  static create(problem: Problem): Worker {
    const worker = create<Worker>();
    worker.problem = problem;
    worker.seam = Seam.create();
    worker.outcomes = Outcomes.create(problem, worker.seam);
    worker.transitions = Transitions.create(problem, worker.outcomes);
    worker.remaining = RemainingMoves.create(problem);
    if (keepsLengthSets(problem)) worker.lengthSets = LengthSets.create(problem);
    worker.order = create<Growing<i32>>();
    worker.log = create<Log>();
    return worker;
  }

  /** Goes through the joins with frontiers but no states. */
  measureWidth(nodes: i32): i32 {
    const problem = this.problem;
    const maxWidth = (changetype<usize>(problem.isArc) === 0 ? MAX_SLOTS : TAIL) - END - 1;
    problem.keyBytes = MAX_SLOTS;
    let width = 0;
    for (let node = 0; node < nodes; node++) {
      const left = this.frontierOf(problem.children[2 * node]);
      const right = this.frontierOf(problem.children[2 * node + 1]);
      const result = this.takeTable();
      width = max(width, this.seam.describe(problem, left, right, result, maxWidth));
      if (width > maxWidth) return NONE;
      problem.tables[node] = changetype<usize>(result);
      this.giveTable(left);
      this.giveTable(right);
    }
    return width;
  }

  /** Makes a node's table from those of its children. Tells whether the work allowed was enough. */
  join(node: i32): bool {
    const problem = this.problem;
    const transitions = this.transitions;
    const left = this.tableOf(problem.children[2 * node]);
    const right = this.tableOf(problem.children[2 * node + 1]);
    const result = this.takeTable();
    this.seam.describe(problem, left, right, result, MAX_SLOTS);
    this.outcomes.begin(right, problem.keyBytes);
    this.remaining.begin(result);
    const fanOut = this.outcomes.fanOut();
    const isSorted = formGroups(problem, node, this.seam, left, fanOut, result, this.order);
    const order = isSorted ? changetype<usize>(this.order.items) : 0;
    const starts = result.groupStarts.items;
    transitions.beginJoin(left, right, result);
    for (let group = 0, first = 0; group < 1 << result.sortDepth; group++) {
      const end = starts[group + 1];
      if (first < end && !this.joinGroup(first, end, order, max(1, STRETCH / fanOut))) return false;
      starts[group + 1] = result.size;
      first = end;
    }
    this.finish(node, result);
    this.giveTable(left);
    this.giveTable(right);
    return this.charge(JOIN_WORK);
  }

  joinGroup(first: i32, end: i32, order: usize, stretch: i32): bool {
    const problem = this.problem;
    const transitions = this.transitions;
    transitions.beginGroup(end - first);
    for (let place = first; place < end; place += stretch) {
      const before = transitions.count;
      transitions.expand(place, min(end, place + stretch), order);
      const work = (transitions.count - before) * TRANSITION_WORK + this.outcomes.pairs * PAIR_WORK;
      this.outcomes.pairs = 0;
      if (!this.charge(work)) return false;
    }
    if (problem.semiring === Semiring.Total) return this.charge(addTotals(problem, transitions) * LIMB_WORK);
    if (problem.semiring === Semiring.Polynomial) {
      return this.charge(addPolynomials(problem, transitions, this.remaining) * LIMB_WORK);
    }
    if (!keepsLengthSets(problem)) return true;
    this.lengthSets.work = 0;
    this.lengthSets.addGroup(transitions, this.remaining);
    return this.charge(this.lengthSets.work * SUM_WORK);
  }

  finish(node: i32, result: Table): void {
    const problem = this.problem;
    problem.tables[node] = changetype<usize>(result);
    if (problem.semiring === Semiring.Longest)
      problem.records[node] = recordBestPairs(this.transitions, this.log);
    if (problem.semiring === Semiring.Witnesses) problem.records[node] = this.lengthSets.record(this.log);
    if (result.size > problem.maxStates) keepBest(result, problem.maxStates, this.order);
    this.states += result.size;
    this.peakStates = max(this.peakStates, result.size);
  }

  /** Counts work, and tells whether more is allowed. */
  @inline
  charge(work: f64): bool {
    this.unspent += work;
    return this.unspent < 1 || this.settleWork();
  }

  settleWork(): bool {
    const work = this.unspent;
    this.spent += work;
    this.unspent = 0;
    spend(work);
    if (this.spent > this.problem.maxWork) this.problem.hasGivenUp = true;
    return !this.problem.hasGivenUp;
  }

  frontierOf(child: i32): Table {
    const problem = this.problem;
    if (child >= 0) return changetype<Table>(problem.tables[child]);
    const leaf = this.takeTable();
    leaf.holdsLink = problem.hasLink && ~child === LINK;
    leaf.slots = 3;
    for (let side = 0; side < 2; side++) {
      const junction = problem.ends[2 * ~child + side];
      leaf.junctions[1 + side] = junction;
      if (junction !== NONE) leaf.outside[1 + side] = problem.degreeOf(junction) - 1;
    }
    return leaf;
  }

  tableOf(child: i32): Table {
    const table = this.frontierOf(child);
    if (child < 0) this.fillLeaf(table, ~child);
    return table;
  }

  /** The table of one edge. State 0 takes it, and state 1 leaves it out. */
  fillLeaf(leaf: Table, edge: i32): void {
    const problem = this.problem;
    leaf.size = leaf.holdsLink ? 1 : 2;
    leaf.reserve(2, problem.keyBytes);
    const key = leaf.keyOf(0, problem.keyBytes);
    key.setBlank(2 * problem.keyBytes);
    const isArc = changetype<usize>(problem.isArc) !== 0 && problem.isArc[edge] !== 0;
    for (let slot = 1; slot <= 2; slot++) {
      if (leaf.junctions[slot] === NONE) continue;
      const mate = leaf.junctions[3 - slot] === NONE ? LOOSE : 3 - slot;
      key[slot] = endWith(mate) | (isArc ? (slot === 1 ? TAIL : HEAD) : 0);
    }
    leaf.losses.items[0] = this.unlessTooLarge(problem.takeLoss[edge]);
    leaf.losses.items[1] = this.unlessTooLarge(problem.leaveLoss[edge]);
    leaf.sortDepth = 0;
    leaf.groupStarts.reserve(2)[0] = 0;
    leaf.groupStarts.items[1] = leaf.size;
    if (keepsLengthSets(problem)) LengthSets.fillLeaf(leaf, problem.moves[edge]);
    else if (problem.semiring !== Semiring.Longest) fillLeafCounts(leaf, problem.moves[edge]);
  }

  @inline
  unlessTooLarge(loss: i32): i32 {
    return loss > this.problem.allowedLoss ? DROPPED : loss;
  }

  takeTable(): Table {
    if (this.freeTables === 0) return Table.create();
    const table = changetype<Table>(this.freeTables);
    this.freeTables = table.next;
    return table;
  }

  giveTable(table: Table): void {
    table.empty();
    table.next = this.freeTables;
    this.freeTables = changetype<usize>(table);
  }
}

function keepsLengthSets(problem: Problem): bool {
  return problem.semiring === Semiring.Lengths || problem.semiring === Semiring.Witnesses;
}
