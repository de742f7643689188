import { create, Growing } from "../shared/memory";
import { Numbering } from "./numbering";
import { Outcomes } from "./outcomes";
import { DROPPED, Problem } from "./problem";
import { firstKeyOf } from "./state";
import { Table } from "./table";

/**
 * The transitions of one group. Transition t joins the left state `lefts[t]` and the right state `rights[t]` into
 * `targets[t]`. For the longest cycle, only the best into each state is kept, under that state's number.
 */
@unmanaged
export class Transitions {
  left: Table;
  right: Table;
  result: Table;
  /** The group's first state in the result. */
  firstState: i32;

  count: i32;
  lefts: Growing<i32>;
  rights: Growing<i32>;
  targets: Growing<i32>;

  problem: Problem;
  outcomes: Outcomes;
  numbering: Numbering;
  /** There is room for this many states and transitions. */
  stateRoom: i32;
  room: i32;

  static create(problem: Problem, outcomes: Outcomes): Transitions {
    const transitions = create<Transitions>();
    transitions.problem = problem;
    transitions.outcomes = outcomes;
    transitions.lefts = create<Growing<i32>>();
    transitions.rights = create<Growing<i32>>();
    transitions.targets = create<Growing<i32>>();
    transitions.numbering = Numbering.create();
    return transitions;
  }

  beginJoin(left: Table, right: Table, result: Table): void {
    this.left = left;
    this.right = right;
    this.result = result;
    result.size = 0;
    this.numbering.reset();
  }

  beginGroup(size: i32): void {
    this.firstState = this.result.size;
    this.count = 0;
    this.stateRoom = 0;
    this.numbering.beginGroup(this.firstState, 2 * size);
  }

  /** Joins the left states from `first` up to `end`, or those in these places of `order` unless it is 0. */
  expand(first: i32, end: i32, order: usize): void {
    const keyBytes = this.problem.keyBytes;
    const keepsAll = this.problem.keepsAllTransitions();
    // Constants let the compiler unroll the loops over a key.
    if (keyBytes === 16) this.expandWith(first, end, order, 16, keepsAll);
    else if (keyBytes === 32) this.expandWith(first, end, order, 32, keepsAll);
    else this.expandWith(first, end, order, keyBytes, keepsAll);
  }

  @inline
  expandWith(first: i32, end: i32, order: usize, keyBytes: usize, keepsAll: bool): void {
    const left = this.left;
    const result = this.result;
    const outcomes = this.outcomes;
    const numbering = this.numbering;
    const allowedLoss = this.problem.allowedLoss;
    let size = result.size;
    let count = this.count;
    for (let place = first; place < end; place++) {
      const state = order === 0 ? place : load<i32>(order + 4 * (place as usize));
      const leftLoss = left.losses.items[state];
      if (leftLoss === DROPPED) continue;
      const key = left.keyOf(state, keyBytes);
      const pattern = outcomes.patternOf(key, keyBytes);
      const firstOutcome = outcomes.first.items[pattern];
      const endOutcome = outcomes.first.items[pattern + 1];
      const more = endOutcome - firstOutcome;
      if (size + more >= this.stateRoom || count + more > this.room) this.makeRoom(size, count, more);
      const keys = firstKeyOf(result.keys);
      const losses = result.losses.items;
      for (let outcome = firstOutcome; outcome < endOutcome; outcome++) {
        const loss = leftLoss + outcomes.losses.items[outcome];
        if (loss > allowedLoss) continue;
        const change = firstKeyOf(outcomes.changes).nth(outcome, keyBytes);
        keys.nth(size, keyBytes).setXor(key, change, keyBytes);
        losses[size] = DROPPED;
        const target = numbering.numberOf(keys, size, keyBytes);
        size += i32(target === size);
        const isBetter = loss < losses[target];
        losses[target] = min(loss, losses[target]);
        // The place after the last state takes what need not be kept, which saves a branch.
        const kept = keepsAll ? count : select<i32>(target, size, isBetter);
        this.lefts.items[kept] = state;
        this.rights.items[kept] = outcomes.partners.items[outcome];
        if (keepsAll) this.targets.items[count] = target;
        count++;
      }
    }
    result.size = size;
    this.count = count;
  }

  makeRoom(size: i32, count: i32, more: i32): void {
    const keyBytes = this.problem.keyBytes;
    const numbering = this.numbering;
    if (size + more >= numbering.limit()) {
      numbering.grow(firstKeyOf(this.result.keys), size, size + more + 1, keyBytes);
    }
    this.stateRoom = min(numbering.limit(), size + more + 4096);
    this.result.reserve(this.stateRoom, keyBytes);
    const keepsAll = this.problem.keepsAllTransitions();
    const kept = keepsAll ? count + more : this.stateRoom;
    this.lefts.reserve(kept);
    this.rights.reserve(kept);
    if (keepsAll) this.targets.reserve(kept);
    this.room = keepsAll ? (this.targets.capacity as i32) : i32.MAX_VALUE;
  }
}
