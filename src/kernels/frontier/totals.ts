// The semiring of totals: a state has one number.

import { LIMB_WORK } from "../shared/join-work";
import { add, addProduct, mostBits } from "./numbers";
import { Table } from "./table";
import { Transitions } from "./transitions";
import { numberAt, widenTable } from "./values";

export function fillLeafTotals(leaf: Table): void {
  leaf.limbs = 1;
  leaf.bits = 1;
  for (let state = 0; state < 2; state++) leaf.values.reserve(2)[state] = 1;
}

/** Adds up the totals of a group, and returns the work of that. */
export function addTotals(transitions: Transitions): f64 {
  const left = transitions.left;
  const right = transitions.right;
  const result = transitions.result;
  const first = transitions.firstState;
  makeRoom(transitions);
  const limbs = result.limbs;
  for (let transition = 0; transition < transitions.count; transition++) {
    const target = numberAt(result, transitions.targets.items[transition]);
    const source = numberAt(left, transitions.lefts.items[transition]);
    const factor = numberAt(right, transitions.rights.items[transition]);
    if (right.bits <= 64 && load<u64>(factor) === 1) inline.always(add(target, source, limbs));
    else addProduct(target, source, halvesOf(left), factor, halvesOf(right));
  }
  result.bits = mostBits(numberAt(result, first), result.size - first, limbs, result.bits);
  return LIMB_WORK * transitions.count * limbs * halvesOf(right);
}

/** Makes zeros for a group, wide enough for its sums. The left numbers get the same width. */
function makeRoom(transitions: Transitions): void {
  const left = transitions.left;
  const result = transitions.result;
  const first = transitions.firstState;
  const bits = left.bits + transitions.right.bits + 32 - clz<i32>(transitions.count);
  const limbs = max((bits + 63) >> 6, left.limbs);
  if (first === 0) result.bits = 1;
  widenTable(left, left.size, limbs);
  widenTable(result, first, limbs);
  result.values.reserve((result.size as i64) * limbs).clear(first * limbs, result.size * limbs);
}

function halvesOf(table: Table): i32 {
  return (table.bits + 31) >> 5;
}
