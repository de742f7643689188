import { BLOCK, copyRow, intersect, sizeOf, splitPoint } from "./rows";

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
const LEAF_NODES: i32 = 2;

/** It lies in the scratch block, before a stack of frames: the states common to a subtree, and its least size. */
@unmanaged
class Builder {
  rowBytes: i32;
  sets: usize;
  end: usize;
  /** The nodes that inner branches may still take beyond their first. */
  spareNodes: i32;
  testsSizes: i32;

  /** Leaves what sets `low..high` share in `frame`, and returns their `below`. */
  build(low: i32, high: i32, frame: usize): usize {
    const rowBytes = this.rowBytes;
    const sets = this.sets;
    if (high - low === 1) return this.leaf(low, frame);
    const middle = inline.always(splitPoint(sets, low, high, rowBytes));
    const other = frame + rowBytes + BLOCK;
    const first = middle - low === 1 ? this.leaf(low, frame) : this.build(low, middle, frame);
    const second = high - middle === 1 ? this.leaf(middle, other) : this.build(middle, high, other);
    const pair = this.end;
    this.end = pair + 2 * NODE;
    this.writeBranch(pair, first, frame, other);
    this.writeBranch(pair + NODE, second, other, frame);
    inline.always(intersect(frame, other, rowBytes));
    store<i32>(frame + rowBytes, min(load<i32>(frame + rowBytes), load<i32>(other + rowBytes)));
    return pair + 2;
  }

  @inline leaf(index: i32, frame: usize): usize {
    const rowBytes = this.rowBytes;
    const row = this.sets + index * rowBytes;
    inline.always(copyRow(frame, row, rowBytes));
    store<i32>(frame + rowBytes, inline.always(sizeOf(row, rowBytes)));
    return row;
  }

  writeBranch(head: usize, below: usize, frame: usize, sibling: usize): void {
    const rowBytes = this.rowBytes;
    const isLeaf = (i32(below) & FAN_OUT) === 0;
    const everybody = i16x8.splat(i16(8 * rowBytes));
    const begin = this.end;
    const limit = begin + NODE * (isLeaf ? LEAF_NODES - 1 : this.spareNodes);
    let end = begin;
    let node = head;
    let slot = node + 4;
    v128.store(node, everybody);
    if (this.testsSizes) {
      store<u16>(slot, 8 * rowBytes + 1 + load<i32>(frame + rowBytes));
      slot += 2;
    }
    for (let at = 0; at < rowBytes; at += 8) {
      for (let rest = load<u64>(frame + at) & ~load<u64>(sibling + at); rest !== 0; rest &= rest - 1) {
        if (slot === node + NODE) {
          if (end === limit) break;
          store<usize>(node, end + 1);
          node = end;
          end += NODE;
          slot = node + 4;
          v128.store(node, everybody);
        }
        store<u16>(slot, 8 * at + i32(ctz<u64>(rest)));
        slot += 2;
      }
    }
    store<usize>(node, below);
    if (!isLeaf) this.spareNodes -= i32(end - begin) >> 4;
    this.end = end;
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
  const frame = changetype<usize>(builder) + 2 * BLOCK;
  const root = tries + index * trieBytes;
  const count = min(chunkSets, total - index * chunkSets);
  const rootNodes = 2 * rowBytes;
  builder.rowBytes = rowBytes;
  builder.sets = sets + index * chunkSets * rowBytes;
  builder.end = root + NODE;
  builder.spareNodes = trieBytes / NODE - (LEAF_NODES + 1) * count - rootNodes;
  builder.testsSizes = testsSizes;
  const below = builder.build(0, count, frame);
  builder.spareNodes += rootNodes;
  const nobody = frame + rowBytes + BLOCK;
  memory.fill(nobody, 0, rowBytes);
  builder.writeBranch(root, below, frame, nobody);
}
