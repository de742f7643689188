import { UNLIMITED } from "../run/run.js";
import { type PairDistances, pairDistances, pairSpace } from "./pairs.js";
import type { BlindSubject } from "./subject.js";

/** A set is two 32-bit words, `low` and `high`, with cell c at bit `c & 31`. */
export const MAX_IDA_STATES = 64;
const MAX_MOVES = 64;
const MAX_NODES = 500_000;
const NODES_PER_UNIT = 5000;
const MEMO_BITS = 14;
/** A row of a table has two words for each cell, and then for out and the dead state. */
const OUT = 2 * MAX_IDA_STATES;
const DEAD = OUT + 2;
const ROW = DEAD + 2;

// Contest files hold thousands of mazes that each take microseconds, so the tables are made once.
// Nothing may poll while they are in use, since a progress callback could solve another maze.
/** At `moves * ROW + 2 * cell`: the cells that cannot finish together with `cell` within `moves` moves. */
const clashes = new Int32Array(MAX_MOVES * ROW);
for (let row = 0; row < clashes.length; row += ROW) clashes[row + DEAD] = -1;
/** At `2 * cell`: the set of that cell alone. Out has no bit, and any will do for the dead state. */
const bits = new Int32Array(ROW);
for (let cell = 0; cell < MAX_IDA_STATES; cell++) bits[2 * cell + (cell >> 5)] = 1 << cell;
bits[DEAD] = 1;
/** The automaton's transitions, as places in those tables. */
const targets = new Int32Array(4 * MAX_IDA_STATES);
/** Slots of `low`, `high`, and `maze * MAX_MOVES + moves` for a set that failed with that many moves. */
const memo = new Int32Array(3 << MEMO_BITS);
const pairScratch = new Int32Array(pairSpace(MAX_IDA_STATES));
const plan = new Uint8Array(MAX_MOVES);
let maze = 0;
let nodesLeft = 0;

/**
 * IDA* (Korf, 1985) on one machine word or two, pruned by pair distances and by remembered failures.
 * It is the quickest search on contest-sized mazes, and gives up early on any that is not easy.
 */
export function searchIda({ automaton, incumbent, budget }: BlindSubject): void {
  const { size, next, starts } = automaton;
  let low = 0;
  let high = 0;
  for (let i = 0; i < starts.length; i++) {
    const cell = starts[i];
    if (cell < 32) low |= 1 << cell;
    else high |= 1 << cell;
  }
  for (let at = 0; at < 4 * size; at++)
    targets[at] = next[at] < size ? 2 * next[at] : next[at] === size ? OUT : DEAD;
  if (++maze === 2 ** 24) maze = memo.fill(0)[0] + 1;
  const pairs = pairDistances(automaton, pairScratch, UNLIMITED);
  nodesLeft = MAX_NODES;
  let tabled = 0;
  let pairsTabled = 0;
  let length = incumbent.least;
  let isFound = false;
  for (; length < MAX_MOVES; length++) {
    for (; tabled < length; tabled++) pairsTabled = tableClashes(pairs, size, tabled, pairsTabled);
    isFound = finishes(low, high, length);
    if (isFound || nodesLeft < 0) break;
  }
  budget.count("nodes", MAX_NODES - nodesLeft);
  budget.spend((MAX_NODES - nodesLeft) / NODES_PER_UNIT);
  if (isFound) incumbent.prove(plan.slice(0, length).reverse());
  else incumbent.refuteBelow(length);
}

/** Fills the table for `moves` from the one before. `order` is tabled up to `from`, and the result says how far now. */
function tableClashes({ table, order }: PairDistances, size: number, moves: number, from: number): number {
  const row = moves * ROW;
  for (let at = row; at < row + 2 * size; at++) clashes[at] = moves === 0 ? -1 : clashes[at - ROW];
  let index = from;
  for (; index < order.length; index++) {
    const a = order[index] >> 16;
    const b = order[index] & 0xffff;
    if (table[a * (size + 1) + b] > moves) break;
    if (a === size || b === size) continue;
    clashes[row + 2 * a + (b >> 5)] &= ~(1 << b);
    clashes[row + 2 * b + (a >> 5)] &= ~(1 << a);
  }
  return index;
}

/**
 * Whether a set without a clash can finish in `moves` moves, which are then in `plan`, last first.
 * No plan is shorter than the one sought, so a set that fails cannot finish in fewer moves either.
 */
function finishes(low: number, high: number, moves: number): boolean {
  if (moves === 0) return true;
  const slot = 3 * (Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - MEMO_BITS));
  const failure = maze * MAX_MOVES + moves;
  if (memo[slot] === low && memo[slot + 1] === high && memo[slot + 2] >= failure) return false;
  if (--nodesLeft < 0) return false;

  const row = (moves - 1) * ROW;
  for (let move = 0; move < 4; move++) {
    let imageLow = 0;
    let imageHigh = 0;
    let clash = 0;
    for (let rest = low; rest !== 0 && clash === 0; rest &= rest - 1) {
      const target = targets[4 * (31 - Math.clz32(rest & -rest)) + move];
      imageLow |= bits[target];
      imageHigh |= bits[target + 1];
      clash = (clashes[row + target] & imageLow) | (clashes[row + target + 1] & imageHigh);
    }
    for (let rest = high; rest !== 0 && clash === 0; rest &= rest - 1) {
      const target = targets[4 * (63 - Math.clz32(rest & -rest)) + move];
      imageLow |= bits[target];
      imageHigh |= bits[target + 1];
      clash = (clashes[row + target] & imageLow) | (clashes[row + target + 1] & imageHigh);
    }
    if (clash !== 0 || (imageLow === low && imageHigh === high)) continue;
    plan[moves - 1] = move;
    if (finishes(imageLow, imageHigh, moves - 1)) return true;
  }
  memo[slot] = low;
  memo[slot + 1] = high;
  memo[slot + 2] = failure;
  return false;
}
