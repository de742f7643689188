import { Growing, Items } from "../shared/memory";
import { Join } from "./join";
import { DROPPED, Problem } from "./problem";
import { Seam } from "./seam";
import { NONE } from "./state";
import { Table } from "./table";

/** States are sorted again once the groups have grown by this factor. */
const MAX_GROWTH: i64 = 16;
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
 */
export function formGroups(problem: Problem, seam: Seam, join: Join): void {
  const left = join.left;
  const result = join.result;
  let kept = 0;
  while (kept < left.sortDepth && !seam.touches(left.sortSlots[kept])) kept++;
  const transitions = join.load;
  join.isSorted = false;
  if (transitions >> kept > MAX_GROWTH * problem.groupSize) {
    const wanted = min(64 - (clz<i64>(transitions / problem.groupSize) as i32), MAX_DEPTH);
    result.sortDepth = min(listLastTouched(problem, join.node, seam, result), wanted);
    join.isSorted = result.sortDepth > kept;
  }
  if (join.isSorted) {
    sortBySignature(left, problem.keyBytes, result.sortSlots, result.sortDepth, join.order, join.starts);
  } else {
    result.sortDepth = kept;
    for (let i = 0; i < kept; i++) result.sortSlots[i] = left.sortSlots[i];
    const starts = join.starts.reserve((1 << kept) + 1);
    for (let group = 0; group <= 1 << kept; group++) {
      starts[group] = left.groupStarts.items[group << (left.sortDepth - kept)];
    }
  }
  result.groupStarts.reserve(join.groups() + 1)[0] = 0;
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
