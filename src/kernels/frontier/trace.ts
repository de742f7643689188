import { createItems, Items } from "../shared/memory";
import { witnessOf } from "./lengths";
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
    let pair: u64 = 0;
    let leftLength = 0;
    if (problem.semiring === Semiring.Longest) {
      pair = bestPair(problem.records[node], states[node]);
    } else {
      const sum = witnessOf(problem.records[node], states[node], lengths[node], problem.stride);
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
