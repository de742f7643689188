// The semirings of counts. A state has one number, or one for each length: `shortest`, `shortest + stride`, …

import { add, addProduct, mostBits } from "./numbers";
import { DROPPED, Problem } from "./problem";
import { RemainingMoves } from "./remaining";
import { Table } from "./table";
import { Transitions } from "./transitions";
import { numberAt, numbersBefore, widenTable } from "./values";

/** Finding and bounding the lengths of a transition takes as long as adding so many limbs. */
const SPAN_LIMBS: f64 = 25;

/** No heap holds so many, so a table that gets here runs out of memory before its index can overflow. */
const TOO_MANY_TERMS = 1 << 30;

export function fillLeafCounts(leaf: Table, moves: i32): void {
  leaf.limbs = 1;
  leaf.bits = 1;
  for (let state = 0; state < 2; state++) {
    leaf.values.reserve(2)[state] = 1;
    leaf.shortest.reserve(2)[state] = state === 0 ? moves : 0;
  }
  for (let state = 0; state <= 2; state++) leaf.firstValue.reserve(3)[state] = state;
}

/** Adds up the totals of a group, and returns how many limbs that took. */
export function addTotals(problem: Problem, transitions: Transitions): f64 {
  const left = transitions.left;
  const right = transitions.right;
  const result = transitions.result;
  makeRoom(problem, transitions, transitions.count);
  const limbs = result.limbs;
  for (let transition = 0; transition < transitions.count; transition++) {
    const target = numberAt(result, transitions.targets.items[transition]);
    const source = numberAt(left, transitions.lefts.items[transition]);
    const factor = transitions.rights.items[transition];
    inline.always(addMultiples(target, source, 1, left, right, factor));
  }
  measure(problem, transitions);
  return (transitions.count as f64) * limbs * halvesOf(right);
}

/** The same for the counts of each length. */
export function addPolynomials(problem: Problem, transitions: Transitions, remaining: RemainingMoves): f64 {
  const left = transitions.left;
  const right = transitions.right;
  const result = transitions.result;
  const mostTerms = findSpans(problem, transitions, remaining);
  makeRoom(problem, transitions, (transitions.count as i64) * mostTerms);
  let sums: f64 = 0;
  for (let transition = 0; transition < transitions.count; transition++) {
    const leftState = transitions.lefts.items[transition];
    const rightState = transitions.rights.items[transition];
    const state = transitions.targets.items[transition];
    const shortest = left.shortest.items[leftState] + right.shortest.items[rightState];
    const first = result.firstValue.items[state];
    const end = result.firstValue.items[state + 1];
    let term = first + (shortest - result.shortest.items[state]) / problem.stride;
    let factor = right.firstValue.items[rightState];
    for (; factor < right.firstValue.items[rightState + 1] && term < end; factor++, term++) {
      const skipped = max(0, first - term);
      const terms = min(termsOf(left, leftState), end - term) - skipped;
      if (terms <= 0) continue;
      const source = numberAt(left, left.firstValue.items[leftState] + skipped);
      const target = numberAt(result, term + skipped);
      inline.always(addMultiples(target, source, terms, left, right, factor));
      sums += terms;
    }
  }
  measure(problem, transitions);
  return sums * result.limbs * halvesOf(right) + SPAN_LIMBS * transitions.count;
}

/** Adds `terms` left numbers, each times the right table's number `factor`. */
function addMultiples(
  target: usize,
  source: usize,
  terms: i32,
  left: Table,
  right: Table,
  factor: i32,
): void {
  const multiplier = numberAt(right, factor);
  const limbs = terms * left.limbs;
  if (right.bits <= 64 && load<u64>(multiplier) === 1) inline.always(add(target, source, limbs));
  else addProduct(target, source, 2 * (terms - 1) * left.limbs + halvesOf(left), multiplier, halvesOf(right));
}

/** Gives each state of a group the lengths that it has and that can still matter. Returns the most of any. */
function findSpans(problem: Problem, transitions: Transitions, remaining: RemainingMoves): i32 {
  const left = transitions.left;
  const right = transitions.right;
  const result = transitions.result;
  const shortest = result.shortest.reserve(result.size);
  // At `state + 1`, this holds the state's longest length until the last loop.
  const firstValue = result.firstValue.reserve(result.size + 1);
  firstValue[0] = 0;
  for (let state = transitions.firstState; state < result.size; state++) {
    shortest[state] = i32.MAX_VALUE;
    firstValue[state + 1] = 0;
  }
  for (let transition = 0; transition < transitions.count; transition++) {
    const leftState = transitions.lefts.items[transition];
    const rightState = transitions.rights.items[transition];
    const state = transitions.targets.items[transition];
    const least = left.shortest.items[leftState] + right.shortest.items[rightState];
    const most = least + problem.stride * (termsOf(left, leftState) + termsOf(right, rightState) - 2);
    shortest[state] = min(shortest[state], least);
    firstValue[state + 1] = max(firstValue[state + 1], most);
  }
  let mostTerms = 1;
  for (let state = transitions.firstState; state < result.size; state++) {
    const longest = firstValue[state + 1];
    // Each move fewer loses 2 more.
    const slack = (problem.allowedLoss - result.losses.items[state]) >> 1;
    if (longest - shortest[state] > slack) shortest[state] = longest - slack + (slack % problem.stride);
    const spread = remaining.mostMoves(state, longest) - shortest[state];
    const terms = spread < 0 ? 0 : spread / problem.stride + 1;
    if (terms === 0) result.losses.items[state] = DROPPED;
    firstValue[state + 1] = min(firstValue[state] + terms, TOO_MANY_TERMS);
    mostTerms = max(mostTerms, terms);
  }
  return mostTerms;
}

/** Makes zeros for a group, wide enough for sums of so many products. The left numbers get the same width. */
function makeRoom(problem: Problem, transitions: Transitions, products: i64): void {
  const left = transitions.left;
  const result = transitions.result;
  const bits = left.bits + transitions.right.bits + 64 - (clz<i64>(products) as i32);
  const limbs = max((bits + 63) >> 6, left.limbs);
  const first = numbersBefore(problem, result, transitions.firstState);
  const end = numbersBefore(problem, result, result.size);
  if (first === 0) result.bits = 1;
  widenTable(left, numbersBefore(problem, left, left.size), limbs);
  widenTable(result, first, limbs);
  result.values.reserve((end as i64) * limbs).clear(first * limbs, end * limbs);
}

function measure(problem: Problem, transitions: Transitions): void {
  const result = transitions.result;
  const first = numbersBefore(problem, result, transitions.firstState);
  const count = numbersBefore(problem, result, result.size) - first;
  result.bits = mostBits(numberAt(result, first), count, result.limbs, result.bits);
}

function termsOf(table: Table, state: i32): i32 {
  return table.firstValue.items[state + 1] - table.firstValue.items[state];
}

function halvesOf(table: Table): i32 {
  return (table.bits + 31) >> 5;
}
