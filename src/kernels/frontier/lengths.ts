import { create, createItems, Growing, Items } from "../shared/memory";
import { Log, Record } from "./log";
import { DROPPED, Problem, Semiring } from "./problem";
import { RemainingMoves } from "./remaining";
import { NONE } from "./state";
import { Table } from "./table";
import { Transitions } from "./transitions";

/** A run holds the lengths `first`, `first + stride`, … up to `last`. A state's runs are sorted by `first`. */
export function runOf(first: i32, last: i32): u64 {
  return ((last as u64) << 32) | (first as u64);
}

export function firstOf(run: u64): i32 {
  return run as i32;
}

export function lastOf(run: u64): i32 {
  return (run >> 32) as i32;
}

/** The sum of a left state's run and a right state's. */
@unmanaged
export class Sum {
  target: i32;
  first: i32;
  last: i32;
  left: i32;
  leftLast: i32;
  right: i32;
  rightFirst: i32;
}

/**
 * The semiring of sets of lengths. Those of a large part have gaps only near their ends, so a set is a list
 * of runs, and the sum of two runs is a run.
 */
@unmanaged
export class LengthSets {
  problem: Problem;
  /** Lists of the transitions into each state of a group. */
  heads: Growing<i32>;
  nexts: Growing<i32>;
  /** For the state at hand: a bit for each length at which a sum begins, and the longest such sum. */
  begins: Items<u64>;
  sums: usize;
  /** For each remainder by the stride, the latest run that has it. */
  latest: Items<i32>;
  /** The sums that gave each state of the join its lengths. */
  witnesses: Growing<u8>;
  witnessCount: i32;
  /** Sums made since this was last reset. */
  work: i32;

  static create(problem: Problem): LengthSets {
    const sets = create<LengthSets>();
    sets.problem = problem;
    sets.heads = create<Growing<i32>>();
    sets.nexts = create<Growing<i32>>();
    sets.begins = createItems<u64>((problem.maxMoves >> 6) + 1);
    sets.sums = changetype<usize>(create<Growing<u8>>().reserve(offsetof<Sum>() * (problem.maxMoves + 1)));
    sets.latest = createItems<i32>(problem.stride);
    sets.witnesses = create<Growing<u8>>();
    return sets;
  }

  static fillLeaf(leaf: Table, moves: i32): void {
    const runs = leaf.values.reserve(2);
    runs[0] = runOf(moves, moves);
    runs[1] = runOf(0, 0);
    for (let state = 0; state <= 2; state++) leaf.firstValue.reserve(3)[state] = state;
  }

  addGroup(transitions: Transitions, remaining: RemainingMoves): void {
    const result = transitions.result;
    const firstState = transitions.firstState;
    const heads = this.heads.reserve(result.size - firstState);
    const nexts = this.nexts.reserve(transitions.count);
    for (let state = firstState; state < result.size; state++) heads[state - firstState] = NONE;
    for (let transition = 0; transition < transitions.count; transition++) {
      const place = transitions.targets.items[transition] - firstState;
      nexts[transition] = heads[place];
      heads[place] = transition;
    }
    result.firstValue.reserve(result.size + 1)[0] = 0;
    for (let state = firstState; state < result.size; state++) {
      this.unite(transitions, heads[state - firstState], state, remaining);
    }
  }

  /** Hands over the witnesses of the join, after their number. */
  record(log: Log): Record {
    const bytes = (this.witnessCount as usize) * offsetof<Sum>();
    const record = log.add(sizeof<i32>() + bytes);
    store<i32>(record.data(), this.witnessCount);
    memory.copy(record.data() + sizeof<i32>(), changetype<usize>(this.witnesses.items), bytes);
    this.witnessCount = 0;
    return record;
  }

  unite(transitions: Transitions, head: i32, state: i32, remaining: RemainingMoves): void {
    const left = transitions.left;
    const right = transitions.right;
    let shortest = i32.MAX_VALUE;
    let longest = 0;
    let lastBegin = 0;
    for (let transition = head; transition !== NONE; transition = this.nexts.items[transition]) {
      const leftState = transitions.lefts.items[transition];
      const rightState = transitions.rights.items[transition];
      for (let j = right.firstValue.items[rightState]; j < right.firstValue.items[rightState + 1]; j++) {
        const rightRun = right.values.items[j];
        for (let i = left.firstValue.items[leftState]; i < left.firstValue.items[leftState + 1]; i++) {
          const run = left.values.items[i] + rightRun;
          if (firstOf(run) > this.problem.maxMoves) break;
          shortest = min(shortest, firstOf(run));
          longest = max(longest, lastOf(run));
          lastBegin = max(lastBegin, firstOf(run));
          this.offer(run, leftState, rightState, rightRun);
        }
      }
    }
    const result = transitions.result;
    const most = longest < shortest ? NONE : remaining.mostMoves(state, longest);
    result.firstValue.items[state + 1] = this.collect(result, state, shortest, lastBegin, most);
    if (most < shortest) result.losses.items[state] = DROPPED;
  }

  @inline
  offer(run: u64, left: i32, right: i32, rightRun: u64): void {
    const first = firstOf(run);
    const bit = (1 as u64) << first;
    const sum = this.sumAt(first);
    this.work++;
    if ((this.begins[first >> 6] & bit) !== 0 && sum.last >= lastOf(run)) return;
    this.begins[first >> 6] |= bit;
    sum.last = lastOf(run);
    sum.left = left;
    sum.leftLast = lastOf(run - rightRun);
    sum.right = right;
    sum.rightFirst = firstOf(rightRun);
  }

  /** Merges the sums into runs of at most `most` moves, and returns where the state's runs end. */
  collect(result: Table, state: i32, shortest: i32, lastBegin: i32, most: i32): i32 {
    const stride = this.problem.stride;
    const firstRun = result.firstValue.items[state];
    let end = firstRun;
    for (let word = shortest >> 6; word <= lastBegin >> 6; word++) {
      for (let bits = this.begins[word]; bits !== 0; bits &= bits - 1) {
        const first = (word << 6) + (ctz<u64>(bits) as i32);
        if (first > most) break;
        const sum = this.sumAt(first);
        const last = sum.last <= most ? sum.last : most - ((most - first) % stride);
        const runs = result.values.reserve(end + 1);
        const remainder = first % stride;
        const latest = this.latest[remainder];
        const isOwn = latest >= firstRun && latest < end && firstOf(runs[latest]) % stride === remainder;
        if (isOwn && last <= lastOf(runs[latest])) continue;
        if (isOwn && first <= lastOf(runs[latest]) + stride) {
          runs[latest] = runOf(firstOf(runs[latest]), last);
        } else {
          this.latest[remainder] = end;
          runs[end++] = runOf(first, last);
        }
        if (this.problem.semiring === Semiring.Witnesses) this.keepWitness(sum, state, first);
      }
      this.begins[word] = 0;
    }
    return end;
  }

  keepWitness(sum: Sum, target: i32, first: i32): void {
    const witnesses = this.witnesses.reserve((++this.witnessCount as i64) * offsetof<Sum>());
    const witness = changetype<Sum>(changetype<usize>(witnesses) + (this.witnessCount - 1) * offsetof<Sum>());
    witness.target = target;
    witness.first = first;
    witness.last = sum.last;
    witness.left = sum.left;
    witness.leftLast = sum.leftLast;
    witness.right = sum.right;
    witness.rightFirst = sum.rightFirst;
  }

  @inline
  sumAt(first: i32): Sum {
    return changetype<Sum>(this.sums + (first as usize) * offsetof<Sum>());
  }
}

/** The sum in a record that gives `state` this length. */
export function witnessOf(data: usize, state: i32, length: i32, stride: i32): Sum {
  for (let i = 0; i < load<i32>(data); i++) {
    const sum = changetype<Sum>(data + sizeof<i32>() + (i as usize) * offsetof<Sum>());
    const isWithin = sum.target === state && sum.first <= length && length <= sum.last;
    if (isWithin && (length - sum.first) % stride === 0) return sum;
  }
  return changetype<Sum>(0);
}
