import { createItems, Items } from "../shared/memory";
import { witnessOf } from "./lengths";
import { Record } from "./log";
import { bestPair } from "./longest";
import { Problem, Semiring } from "./problem";

/**
 * Follows the records from a state of the root down to the leaves, and marks the edges of its cycle with 1.
 * `length` matters only to witnesses.
 */
export function trace(problem: Problem, root: i32, state: i32, length: i32, isTaken: Items<u8>): void {
  const states = createItems<i32>(root + 1);
  const lengths = createItems<i32>(root + 1);
  states[root] = state;
  lengths[root] = length;
  for (let node = root; node >= 0; node--) {
    let record = changetype<Record>(problem.records[node]);
    while (states[node] < record.firstState) record = changetype<Record>(record.previous);
    const own = states[node] - record.firstState;
    let pair: u64 = 0;
    let leftLength = 0;
    if (problem.semiring === Semiring.Longest) {
      pair = bestPair(record.data(), own);
    } else {
      const sum = witnessOf(record.data(), own, lengths[node], problem.stride);
      pair = ((sum.left as u64) << 32) | (sum.right as u64);
      leftLength = min(sum.leftLast, lengths[node] - sum.rightFirst);
    }
    for (let side = 0; side < 2; side++) {
      const child = problem.children[2 * node + side];
      const childState = (side === 0 ? pair >> 32 : pair) as i32;
      if (child < 0) {
        isTaken[~child] = childState === 0 ? 1 : 0;
      } else {
        states[child] = childState;
        lengths[child] = side === 0 ? leftLength : lengths[node] - leftLength;
      }
    }
  }
}
