import { BLOCK, copyRow, intersect, sizeOf, splitPoint } from "./rows";

/**
 * A sorted list of sets is cut into chunks, and each chunk has a trie: a pointer to its root, and then branches.
 * A branch names states that all sets below it hold, and that not all sets below its parent do.
 *
 *     BELOW (32 bits) | BYTES (16) | SIZE (16) | state, state, state, state | …
 *
 * BELOW points to two branches that lie end to end, or for a leaf to its set's row, plus 1. BYTES is the branch's
 * length. SIZE is the batch column for the least size below. A branch may leave states out, as a search checks the
 * row of each leaf that it reaches.
 */
export const BYTES: i32 = 4;
export const SIZE: i32 = 6;
export const HEADER: i32 = 8;
export const GROUP: i32 = 8;
const LEAF_STATES: i32 = 24;
/** Two headers and a leaf's states are needed for each set, and the rest of its bytes are spare. */
const NEEDED_BYTES: i32 = 64;

/** A builder lies in the scratch block, before a stack of frames: the states common to a subtree, and its least size. */
@unmanaged
class Builder {
  rowBytes: i32;
  sets: usize;
  end: usize;
  spareBytes: i32;

  /** Leaves what sets `low..high` share in `frame`, and returns their BELOW. */
  build(low: i32, high: i32, frame: usize): usize {
    const rowBytes = this.rowBytes;
    const sets = this.sets;
    if (high - low === 1) return this.leaf(low, frame);
    const middle = inline.always(splitPoint(sets, low, high, rowBytes));
    const other = frame + rowBytes + BLOCK;
    const first = middle - low === 1 ? this.leaf(low, frame) : this.build(low, middle, frame);
    const second = high - middle === 1 ? this.leaf(middle, other) : this.build(middle, high, other);
    const pair = this.end;
    this.writeBranch(first, frame, other);
    this.writeBranch(second, other, frame);
    inline.always(intersect(frame, other, rowBytes));
    store<i32>(frame + rowBytes, min(load<i32>(frame + rowBytes), load<i32>(other + rowBytes)));
    return pair;
  }

  @inline leaf(index: i32, frame: usize): usize {
    const rowBytes = this.rowBytes;
    const row = this.sets + index * rowBytes;
    inline.always(copyRow(frame, row, rowBytes));
    store<i32>(frame + rowBytes, inline.always(sizeOf(row, rowBytes)));
    return row + 1;
  }

  writeBranch(below: usize, frame: usize, sibling: usize): void {
    const rowBytes = this.rowBytes;
    const branch = this.end;
    const isLeaf = (below & 1) !== 0;
    const limit = branch + HEADER + (isLeaf ? 2 * LEAF_STATES : this.spareBytes);
    let end = branch + HEADER;
    for (let at = 0; at < rowBytes && end < limit; at += 8) {
      for (let rest = load<u64>(frame + at) & ~load<u64>(sibling + at); rest !== 0 && end < limit; end += 2) {
        store<u16>(end, u16(8 * at + i32(ctz<u64>(rest))));
        rest &= rest - 1;
      }
    }
    // The last group is filled up with the SIZE column, which is tested anyway.
    const size = u16(8 * rowBytes + load<i32>(frame + rowBytes));
    store<u64>(end, u64(size) * 0x0001000100010001);
    const bytes = (i32(end - branch) + GROUP - 1) & ~(GROUP - 1);
    if (!isLeaf) this.spareBytes -= bytes - HEADER;
    store<usize>(branch, below);
    store<u16>(branch + BYTES, u16(bytes));
    store<u16>(branch + SIZE, size);
    this.end = branch + bytes;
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
): void {
  const builder = changetype<Builder>(scratch + worker * scratchBytes);
  const frame = changetype<usize>(builder) + BLOCK;
  const trie = tries + index * trieBytes;
  const count = min(chunkSets, total - index * chunkSets);
  const rootBytes = 16 * rowBytes;
  builder.rowBytes = rowBytes;
  builder.sets = sets + index * chunkSets * rowBytes;
  builder.end = trie + HEADER;
  builder.spareBytes = trieBytes - NEEDED_BYTES * count - rootBytes - 2 * HEADER;
  const below = builder.build(0, count, frame);
  builder.spareBytes += rootBytes;
  store<usize>(trie, builder.end);
  const nobody = frame + rowBytes + BLOCK;
  memory.fill(nobody, 0, rowBytes);
  builder.writeBranch(below, frame, nobody);
}
