// Where a table keeps its numbers. A run of lengths, or the address of a polynomial, is a number of one limb.

import { widen } from "./numbers";
import { Problem } from "./problem";
import { Table } from "./table";

export function numbersBefore(problem: Problem, table: Table, state: i32): i32 {
  return problem.keepsLengthSets() ? table.firstValue.items[state] : state;
}

export function numberAt(table: Table, number: i32): usize {
  return table.values.items.addressOf(number * table.limbs);
}

export function widenTable(table: Table, count: i32, limbs: i32): void {
  if (limbs === table.limbs) return;
  widen(changetype<usize>(table.values.reserve((count as i64) * limbs)), count, table.limbs, limbs);
  table.limbs = limbs;
}

/** Copies the values of `part` to the states of `result` from `first` on. */
export function appendValues(problem: Problem, part: Table, result: Table, first: i32): void {
  const before = first === 0 ? 0 : numbersBefore(problem, result, first);
  const count = numbersBefore(problem, part, part.size);
  widenTable(result, before, part.limbs);
  result.bits = first === 0 ? part.bits : max(result.bits, part.bits);
  result.values.reserve(((before + count) as i64) * part.limbs);
  memory.copy(numberAt(result, before), numberAt(part, 0), numberAt(part, count) - numberAt(part, 0));
  result.store.absorb(part.store);
  if (!problem.keepsLengthSets()) return;
  const firstValue = result.firstValue.reserve(result.size + 1);
  for (let state = 0; state <= part.size; state++)
    firstValue[first + state] = before + part.firstValue.items[state];
}
