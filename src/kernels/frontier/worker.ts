import { JOIN_WORK, LEFT_WORK, PAIR_WORK, RIGHT_WORK, SUM_WORK, TRANSITION_WORK } from "../shared/join-work";
import { create } from "../shared/memory";
import { Meter } from "../shared/meter";
import { formGroups } from "./groups";
import { Histograms } from "./histograms";
import { Join } from "./join";
import { LengthSets } from "./lengths";
import { Log } from "./log";
import { recordBestPairs } from "./longest";
import { forgetMates, keepBest } from "./narrow";
import { Outcomes } from "./outcomes";
import { Pool } from "./pool";
import { Problem, Semiring } from "./problem";
import { RemainingMoves } from "./remaining";
import { Seam } from "./seam";
import { END, MAX_SLOTS, NONE, TAIL } from "./state";
import { Table } from "./table";
import { addTotals } from "./totals";
import { Transitions } from "./transitions";
import { widenTable } from "./values";

/** A stretch of about this many transitions lies between two looks at the limits. */
const STRETCH = 32_768;
const SPINS_PER_POLL = 65_536;
/** No sum of a group has more products than 2 to this. */
const PRODUCT_BITS = 31;

/** One thread's means of making tables. */
@unmanaged
export class Worker {
  problem: Problem;
  pool: Pool;
  join: Join;
  seam: Seam;
  outcomes: Outcomes;
  transitions: Transitions;
  remaining: RemainingMoves;
  lengthSets: LengthSets;
  histograms: Histograms;
  log: Log;
  /** Where it makes its parts of a shared join, and the node that it is ready to make them for. */
  part: Table;
  partNode: i32;

  meter: Meter;
  states: f64;
  peakStates: i32;

  static create(problem: Problem): Worker {
    const worker = create<Worker>();
    worker.problem = problem;
    worker.pool = create<Pool>();
    worker.pool.problem = problem;
    worker.join = Join.create();
    worker.seam = Seam.create();
    worker.outcomes = Outcomes.create(problem, worker.seam);
    worker.transitions = Transitions.create(problem, worker.outcomes);
    worker.remaining = RemainingMoves.create(problem);
    if (problem.keepsLengthSets()) worker.lengthSets = LengthSets.create(problem);
    if (problem.semiring === Semiring.Polynomial) worker.histograms = Histograms.create(problem);
    worker.log = create<Log>();
    worker.meter = create<Meter>();
    worker.partNode = NONE;
    return worker;
  }

  /** Goes through the joins with frontiers but no states. */
  measureWidth(nodes: i32): i32 {
    const problem = this.problem;
    const maxWidth = (problem.directions === 0 ? MAX_SLOTS : TAIL) - END - 1;
    problem.keyBytes = MAX_SLOTS;
    let width = 0;
    for (let node = 0; node < nodes; node++) {
      const left = this.pool.frontierOf(problem.children[2 * node]);
      const right = this.pool.frontierOf(problem.children[2 * node + 1]);
      const result = this.pool.take();
      width = max(width, this.seam.describe(problem, left, right, result, maxWidth));
      if (width > maxWidth) return NONE;
      problem.tables[node] = changetype<usize>(result);
      this.pool.give(left);
      this.pool.give(right);
    }
    return width;
  }

  /** Makes the missing tables of these nodes, and returns 0, or else the parts of a join that is to be shared. */
  joinNodes(first: i32, end: i32, shares: bool): i32 {
    const problem = this.problem;
    const join = this.join;
    for (let node = first; node < end && !problem.hasGivenUp; node++) {
      if (problem.tables[node] !== 0) continue;
      this.beginJoin(node);
      if (shares && join.partsWorthMaking(this.problem) > 1) return this.share();
      if (!this.joinGroups(join, 0, join.groups(), join.result)) break;
      this.record(join, 0);
      this.finishJoin();
    }
    return 0;
  }

  beginJoin(node: i32): void {
    const problem = this.problem;
    const join = this.join;
    join.node = node;
    join.left = this.pool.tableOf(problem.children[2 * node]);
    join.right = this.pool.tableOf(problem.children[2 * node + 1]);
    join.result = this.pool.take();
    this.prepare(join, join.result);
    join.fanOut = this.outcomes.fanOut();
    join.load = (join.left.size as i64) * join.fanOut;
    if (problem.semiring === Semiring.Polynomial) join.load += Histograms.loadOf(join);
    formGroups(problem, this.seam, join);
  }

  prepare(join: Join, target: Table): void {
    this.seam.describe(this.problem, join.left, join.right, target, MAX_SLOTS);
    this.outcomes.begin(join.right, this.problem.keyBytes);
    this.remaining.begin(target);
  }

  share(): i32 {
    const join = this.join;
    const left = join.left;
    // Threads only read the left table, so its numbers get their room now.
    if (this.problem.semiring === Semiring.Total) {
      const limbs = max(left.limbs, (left.bits + join.right.bits + PRODUCT_BITS + 63) >> 6);
      widenTable(left, left.size, limbs);
    }
    join.result.size = 0;
    join.appended = 0;
    join.parts = join.partsWorthMaking(this.problem);
    return join.parts;
  }

  joinPart(join: Join, index: i32): void {
    if (this.partNode === NONE) this.part = Table.create();
    if (this.partNode !== join.node) this.prepare(join, this.part);
    this.partNode = join.node;
    const firstGroup = join.firstGroupOf(index);
    const endGroup = join.firstGroupOf(index + 1);
    if (this.problem.hasGivenUp || !this.joinGroups(join, firstGroup, endGroup, this.part)) return;
    for (let spins = 1; !join.isTurnOf(index); spins++) {
      if (spins % SPINS_PER_POLL === 0) this.meter.report();
      if (this.problem.hasGivenUp) return;
    }
    this.record(join, join.result.size);
    join.append(this.problem, this.part, firstGroup, endGroup);
  }

  /** Makes `target` of the states of these groups. Tells whether the work allowed was enough. */
  joinGroups(join: Join, firstGroup: i32, endGroup: i32, target: Table): bool {
    const starts = join.starts.items;
    this.transitions.beginJoin(join.left, join.right, target);
    for (let group = firstGroup; group < endGroup; group++) {
      if (starts[group] < starts[group + 1] && !this.joinGroup(join, starts[group], starts[group + 1]))
        return false;
      join.result.groupStarts.items[group + 1] = target.size;
    }
    return true;
  }

  joinGroup(join: Join, first: i32, end: i32): bool {
    const problem = this.problem;
    const transitions = this.transitions;
    const order = join.isSorted ? changetype<usize>(join.order.items) : 0;
    const stretch = max(1, STRETCH / join.fanOut);
    transitions.beginGroup(end - first);
    for (let place = first; place < end; place += stretch) {
      const before = transitions.count;
      const lefts = min(stretch, end - place);
      transitions.expand(place, place + lefts, order);
      const work =
        lefts * LEFT_WORK + (transitions.count - before) * TRANSITION_WORK + this.outcomes.pairs * PAIR_WORK;
      this.outcomes.pairs = 0;
      if (!this.charge(work)) return false;
    }
    if (problem.semiring === Semiring.Total) return this.charge(addTotals(transitions));
    if (problem.semiring === Semiring.Polynomial) return this.addHistograms();
    if (!problem.keepsLengthSets()) return true;
    this.lengthSets.work = 0;
    this.lengthSets.addGroup(transitions, this.remaining);
    return this.charge(this.lengthSets.work * SUM_WORK);
  }

  addHistograms(): bool {
    const transitions = this.transitions;
    this.histograms.beginGroup(transitions);
    for (let state = transitions.firstState; state < transitions.result.size; state++) {
      if (!this.charge(this.histograms.addState(transitions, state, this.remaining))) return false;
    }
    return true;
  }

  /** Keeps the way back to the states just made, which the result has from `firstState` on. */
  record(join: Join, firstState: i32): void {
    const problem = this.problem;
    const isLongest = problem.semiring === Semiring.Longest;
    if (!isLongest && problem.semiring !== Semiring.Witnesses) return;
    const record = isLongest ? recordBestPairs(this.transitions, this.log) : this.lengthSets.record(this.log);
    record.firstState = firstState;
    record.previous = problem.records[join.node];
    problem.records[join.node] = changetype<usize>(record);
  }

  finishJoin(): void {
    const problem = this.problem;
    const join = this.join;
    const result = join.result;
    this.states += result.size;
    this.peakStates = max(this.peakStates, result.size);
    if (result.size > problem.maxStates) {
      if (problem.semiring === Semiring.Bound)
        forgetMates(result, problem.keyBytes, this.transitions.numbering);
      else keepBest(result, problem.maxStates, join.order);
    }
    problem.tables[join.node] = changetype<usize>(result);
    join.parts = 0;
    this.charge(JOIN_WORK + join.right.size * RIGHT_WORK);
    this.pool.give(join.left);
    this.pool.give(join.right);
  }

  /** Counts work, and tells whether more is allowed. */
  @inline
  charge(work: f64): bool {
    this.meter.charge(work);
    if (this.meter.spent > this.problem.maxWork) this.problem.hasGivenUp = true;
    return !this.problem.hasGivenUp;
  }
}
