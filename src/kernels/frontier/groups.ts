import { Growing, Items } from "../shared/memory";
import { DROPPED, Problem } from "./problem";
import { Seam } from "./seam";
import { NONE } from "./state";
import { Table } from "./table";

/** States are sorted again once a group has this many transitions on average, into groups of `SMALL_GROUP`. */
const LARGE_GROUP: i64 = 8192;
const SMALL_GROUP: i64 = 512;
const MAX_DEPTH = 12;

/** Lists the states that are not dropped by their signature. Those of signature s begin at `starts[s]`. */
export function sortBySignature(
  table: Table,
  keyBytes: usize,
  slots: Items<i32>,
  count: i32,
  order: Growing<i32>,
  starts: Growing<i32>,
): void {
  const size = table.size;
  const losses = table.losses.items;
  const sorted = order.reserve(2 * size);
  const signatures = sorted.from(size);
  const next = starts.reserve((1 << count) + 2);
  for (let signature = 0; signature < (1 << count) + 2; signature++) next[signature] = 0;
  for (let state = 0; state < size; state++) {
    if (losses[state] === DROPPED) continue;
    signatures[state] = table.keyOf(state, keyBytes).signature(slots, count);
    next[signatures[state] + 2]++;
  }
  for (let signature = 2; signature <= 1 << count; signature++) next[signature + 1] += next[signature];
  for (let state = 0; state < size; state++) {
    if (losses[state] !== DROPPED) sorted[next[signatures[state] + 1]++] = state;
  }
}

/**
 * Parts the left states into groups by their signature in slots that the join does not touch. States of different
 * groups cannot meet, so each group is joined by itself, in the cache, and the result comes out sorted too.
 *
 * Writes the groups to `result`. Returns whether they are ranges of `order`, and not of the states themselves.
 */
export function formGroups(
  problem: Problem,
  node: i32,
  seam: Seam,
  left: Table,
  fanOut: i32,
  result: Table,
  order: Growing<i32>,
): bool {
  let kept = 0;
  while (kept < left.sortDepth && !seam.touches(left.sortSlots[kept])) kept++;
  const transitions = (left.size as i64) * fanOut;
  if (transitions >> kept > LARGE_GROUP) {
    const wanted = min(64 - (clz<i64>(transitions / SMALL_GROUP) as i32), MAX_DEPTH);
    result.sortDepth = min(listLastTouched(problem, node, seam, result), wanted);
    if (result.sortDepth > kept) {
      sortBySignature(left, problem.keyBytes, result.sortSlots, result.sortDepth, order, result.groupStarts);
      return true;
    }
  }
  result.sortDepth = kept;
  for (let i = 0; i < kept; i++) result.sortSlots[i] = left.sortSlots[i];
  const starts = result.groupStarts.reserve((1 << kept) + 1);
  for (let group = 0; group <= 1 << kept; group++) {
    starts[group] = left.groupStarts.items[group << (left.sortDepth - kept)];
  }
  return false;
}

/** Lists the untouched slots in `sortSlots`, from the last that a later join will touch to the first. */
function listLastTouched(problem: Problem, node: i32, seam: Seam, result: Table): i32 {
  const slots = result.sortSlots;
  let count = 0;
  for (let slot = 1; slot < result.slots; slot++) {
    if (result.junctions[slot] === NONE || seam.touches(slot)) continue;
    const touch = nextTouch(problem, node, result.junctions[slot]);
    let place = count++;
    for (; place > 0 && nextTouch(problem, node, result.junctions[slots[place - 1]]) < touch; place--) {
      slots[place] = slots[place - 1];
    }
    slots[place] = slot;
  }
  return count;
}

function nextTouch(problem: Problem, node: i32, junction: i32): i32 {
  let next = i32.MAX_VALUE;
  for (let i = problem.firstIncident[junction]; i < problem.firstIncident[junction + 1]; i++) {
    const other = problem.nodeOf[problem.incident[i]];
    if (other > node) next = min(next, other);
  }
  return next;
}
