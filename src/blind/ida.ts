import { UNLIMITED } from "../run/run.js";
import type { Turns } from "../run/scheduler.js";
import { pairDistances, pairSpace } from "./pairs.js";
import type { BlindSubject } from "./subject.js";

/** A set is two 32-bit words, `low` and `high`, with cell c at bit `c & 31`. */
export const MAX_IDA_STATES = 64;
const MAX_MOVES = 64;
const MAX_NODES = 500_000;
const NODES_PER_UNIT = 5000;
const MEMO_BITS = 14;

// Contest files hold thousands of mazes that each take microseconds, so the tables are made once.
// Nothing may poll while they are in use, since a progress callback could solve another maze.
/** At `(moves * 64 + cell) * 2`: the cells that cannot finish together with `cell` within `moves` moves. */
const clashes = new Int32Array(MAX_MOVES * 64 * 2);
/** Slots of `low`, `high`, and `maze * MAX_MOVES + moves` for a set that failed with that many moves. */
const memo = new Int32Array(3 << MEMO_BITS);
const pairScratch = new Int32Array(pairSpace(MAX_IDA_STATES));
const plan = new Uint8Array(MAX_MOVES);
let maze = 0;
let nodesLeft = 0;

/**
 * Iterative deepening on one machine word or two, pruned by pair distances and by remembered failures.
 * It is the quickest search on contest-sized mazes, and gives up early on any that is not easy.
 */
export function* searchIda({ automaton, incumbent, budget }: BlindSubject): Turns {
  let low = 0;
  let high = 0;
  for (const cell of automaton.starts) {
    if (cell < 32) low |= 1 << cell;
    else high |= 1 << cell;
  }
  if (++maze === 2 ** 24) maze = memo.fill(0)[0] + 1;
  const pairs = pairDistances(automaton, pairScratch, UNLIMITED);
  nodesLeft = MAX_NODES;
  let tabled = 0;
  let length = incumbent.least;
  let isFound = false;
  for (; length < MAX_MOVES; length++) {
    for (; tabled < length; tabled++) tableClashes(pairs, automaton.size, tabled);
    isFound = finishes(automaton.next, automaton.size, low, high, length);
    if (isFound || nodesLeft < 0) break;
  }
  budget.count("nodes", MAX_NODES - nodesLeft);
  budget.spend((MAX_NODES - nodesLeft) / NODES_PER_UNIT);
  if (isFound) incumbent.prove(plan.slice(0, length).reverse());
  else incumbent.refuteBelow(length);
  yield;
}

function tableClashes(pairs: Int32Array, size: number, moves: number): void {
  for (let cell = 0; cell < size; cell++) {
    const at = (moves * 64 + cell) * 2;
    for (let word = 0; word < 2; word++) {
      const every = size >= 32 * word + 32 ? -1 : size > 32 * word ? (1 << size) - 1 : 0;
      let kept = moves === 0 ? every : clashes[at - 128 + word];
      for (let rest = kept; rest !== 0; rest &= rest - 1) {
        const bit = rest & -rest;
        if (pairs[cell * (size + 1) + 32 * word + 31 - Math.clz32(bit)] <= moves) kept ^= bit;
      }
      clashes[at + word] = kept;
    }
  }
}

/**
 * Whether a set without a clash can finish in `moves` moves, which are then in `plan`, last first.
 * No plan is shorter than the one sought, so a set that fails cannot finish in fewer moves either.
 */
function finishes(next: Int32Array, out: number, low: number, high: number, moves: number): boolean {
  if (moves === 0) return true;
  const slot = 3 * (Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - MEMO_BITS));
  const failure = maze * MAX_MOVES + moves;
  if (memo[slot] === low && memo[slot + 1] === high && memo[slot + 2] >= failure) return false;
  if (--nodesLeft < 0) return false;

  const row = (moves - 1) * 128;
  for (let move = 0; move < 4; move++) {
    let imageLow = 0;
    let imageHigh = 0;
    let clash = 0;
    for (let rest = low, restHigh = high; clash === 0 && (rest | restHigh) !== 0; ) {
      let cell: number;
      if (rest !== 0) {
        cell = 31 - Math.clz32(rest & -rest);
        rest &= rest - 1;
      } else {
        cell = 63 - Math.clz32(restHigh & -restHigh);
        restHigh &= restHigh - 1;
      }
      const target = next[4 * cell + move];
      if (target >= out) {
        clash = target - out;
        continue;
      }
      if (target < 32) imageLow |= 1 << target;
      else imageHigh |= 1 << target;
      clash = (clashes[row + 2 * target] & imageLow) | (clashes[row + 2 * target + 1] & imageHigh);
    }
    if (clash !== 0 || (imageLow === low && imageHigh === high)) continue;
    plan[moves - 1] = move;
    if (finishes(next, out, imageLow, imageHigh, moves - 1)) return true;
  }
  memo[slot] = low;
  memo[slot + 1] = high;
  memo[slot + 2] = failure;
  return false;
}
