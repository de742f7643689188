import { BLOCK, sizeOf } from "./rows";
import { Subtree, visitSubtrees } from "./subtrees";

/**
 * A sorted list of sets is cut into chunks, and each chunk has a trie, which begins with its root. A branch tests
 * the states that all sets below it hold, and that not all sets below its parent do. It is a chain of nodes:
 *
 *     below + fan-out (32 bits) | column | column | column | column | column | column (16 bits each)
 *
 * `below` points to as many nodes as the fan-out says, end to end, or with a fan-out of 0 to a set's row. A branch
 * may leave states out, as a search checks each row that it reaches.
 */
export const NODE: i32 = 16;
export const FAN_OUT: i32 = 3;
/** The bytes of a node's columns. */
const TESTS: i32 = 12;
/** This many states of each word are listed without a branch. A leaf's branch leaves out any more. */
const SURE_STATES: i32 = 3;

/** Lists the lowest state of `rest`, which is the word at byte `at`, and returns the others. */
function listLowest(slot: usize, at: i32, rest: u64): u64 {
  store<u16>(slot, 8 * at + i32(ctz<u64>(rest)));
  return rest & (rest - 1);
}

/** It lies in the scratch block, before a list of columns and the stack of subtrees. */
@unmanaged
class Builder {
  rowBytes: i32;
  end: usize;
  /** The bytes that branches may still take beyond their first node. */
  spareBytes: i32;
  testsSizes: i32;

  @inline leaf(leaf: Subtree): void {
    const row = leaf.common;
    const rowBytes = this.rowBytes;
    leaf.below = row;
    leaf.leastSize = inline.always(sizeOf(row, rowBytes));
  }

  @inline join(first: Subtree, second: Subtree): void {
    const pair = this.end;
    this.end = pair + 2 * NODE;
    this.writeBranch(pair, first, second.common);
    this.writeBranch(pair + NODE, second, first.common);
    first.below = pair + 2;
    first.leastSize = min(first.leastSize, second.leastSize);
  }

  @inline writeBranch(head: usize, subtree: Subtree, sibling: usize): void {
    const rowBytes = this.rowBytes;
    const common = subtree.common;
    const ifInner = -i64((i32(subtree.below) & FAN_OUT) !== 0);
    let columns = changetype<usize>(this) + 2 * BLOCK;
    store<u16>(columns, 8 * rowBytes + 1 + subtree.leastSize);
    let end = columns + 2 * this.testsSizes;
    for (let at = 0; at < rowBytes; at += 8) {
      let rest = load<u64>(common + at) & ~load<u64>(sibling + at);
      const sure = min(i32(popcnt<u64>(rest)), SURE_STATES);
      rest = listLowest(end + 4, at, listLowest(end + 2, at, listLowest(end, at, rest)));
      end += 2 * sure;
      for (rest &= ifInner; rest !== 0; end += 2) rest = listLowest(end, at, rest);
    }
    v128.store(end, i16x8.splat(i16(8 * rowBytes)));
    let node = head;
    for (; (i32(end - columns) & i32(ifInner)) > TESTS && this.spareBytes >= NODE; columns += TESTS) {
      v128.store(node, i32x4.replace_lane(v128.load(columns - 4), 0, i32(this.end) + 1));
      node = this.end;
      this.end += NODE;
      this.spareBytes -= NODE;
    }
    v128.store(node, i32x4.replace_lane(v128.load(columns - 4), 0, i32(subtree.below)));
  }
}

/** Builds the trie of one chunk of `sets`, which are sorted and distinct, in `trieBytes` bytes. */
export function buildTrie(
  index: i32,
  worker: i32,
  scratch: usize,
  scratchBytes: i32,
  rowBytes: i32,
  sets: usize,
  total: i32,
  chunkSets: i32,
  tries: usize,
  trieBytes: i32,
  testsSizes: i32,
): void {
  const builder = changetype<Builder>(scratch + worker * scratchBytes);
  const stack = changetype<usize>(builder) + 4 * BLOCK + 16 * rowBytes;
  const root = tries + index * trieBytes;
  const first = index * chunkSets;
  const end = min(total, first + chunkSets);
  const rootBytes = 2 * rowBytes * NODE;
  builder.rowBytes = rowBytes;
  builder.end = root + NODE;
  builder.spareBytes = trieBytes - 2 * NODE * (end - first) - rootBytes;
  builder.testsSizes = testsSizes;
  const whole = visitSubtrees<Builder>(builder, sets, first, end, rowBytes, stack);
  builder.spareBytes += rootBytes;
  // The bottom frame is free by now, and serves as a sibling that holds nothing.
  memory.fill(stack, 0, rowBytes);
  builder.writeBranch(root, whole, stack);
}
