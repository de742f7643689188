// Sorted sets are the leaves of a binary trie. It is walked from the leaves up, with a stack, as a Cartesian tree of
// the states at which neighbours first differ.
import { BLOCK, highestDifference } from "./rows";

/** A frame of the stack. Room for a row follows it. */
@unmanaged
export class Subtree {
  /** The row of the states that all its sets hold. */
  common: usize;
  /** The highest state on which it differs from the next set. */
  split: i32;
  /** Its sets are `low..high`. */
  low: i32;
  high: i32;
  /** For the trie's builder. */
  below: usize;
  leastSize: i32;
  /** For the pricer of merges. */
  weight: f32;
  dearest: f32;
}

const HEADER: i32 = 2 * BLOCK;

export interface Visitor {
  leaf(leaf: Subtree): void;
  /** What it learns of their union goes in `first`. */
  join(first: Subtree, second: Subtree): void;
}

/** Visits the subtrees of the sorted, distinct sets `low..high`, and returns the whole. `stack` needs a frame for each state. */
export function visitSubtrees<Kind extends Visitor>(
  visitor: Kind,
  sets: usize,
  low: i32,
  high: i32,
  rowBytes: i32,
  stack: usize,
): Subtree {
  const stride = HEADER + rowBytes;
  changetype<Subtree>(stack).split = i32.MAX_VALUE;
  let top = stack;
  for (let set = low; set < high; set++) {
    const row = sets + set * rowBytes;
    const split =
      set + 1 < high ? inline.always(highestDifference(row, row + rowBytes, rowBytes)) : 8 * rowBytes;
    top += stride;
    const leaf = changetype<Subtree>(top);
    leaf.common = row;
    leaf.low = set;
    leaf.high = set + 1;
    visitor.leaf(leaf);
    for (; changetype<Subtree>(top - stride).split < split; top -= stride) {
      const first = changetype<Subtree>(top - stride);
      const second = changetype<Subtree>(top);
      const own = top - stride + HEADER;
      visitor.join(first, second);
      for (let at = 0; at < rowBytes; at += BLOCK) {
        v128.store(own + at, v128.and(v128.load(first.common + at), v128.load(second.common + at)));
      }
      first.common = own;
      first.high = second.high;
    }
    changetype<Subtree>(top).split = split;
  }
  return changetype<Subtree>(top);
}
