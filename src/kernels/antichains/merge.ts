// Node merging: runs of a sorted list are replaced by the states that they share. The runs are subtrees of its trie.
import { BLOCK } from "./rows";
import { Subtree, visitSubtrees } from "./subtrees";

/** It lies in the scratch block, before the stack of subtrees. */
@unmanaged
class Pricer {
  rowBytes: i32;
  /** 16 bits for each byte of a row: the weight of one of its states. */
  weights: usize;
  costs: usize;
  /** The chunk's first set is never merged, as it might then sort before sets of the last chunk. */
  first: i32;

  @inline leaf(leaf: Subtree): void {
    leaf.weight = this.weighShared(leaf.common, leaf.common);
    leaf.dearest = select<f32>(Infinity, 0, leaf.low === this.first);
  }

  @inline join(first: Subtree, second: Subtree): void {
    const kept = this.weighShared(first.common, second.common);
    const lost =
      (first.weight - kept) * sqrt(f32(first.high - first.low)) +
      (second.weight - kept) * sqrt(f32(second.high - second.low));
    first.dearest = max(lost, max(first.dearest, second.dearest));
    first.weight = kept;
    store<f32>(this.costs + 4 * second.low, first.dearest);
  }

  @inline weighShared(row: usize, other: usize): f32 {
    let sums = i32x4.splat(0);
    for (let at = 0; at < this.rowBytes; at += BLOCK) {
      const counts = i8x16.popcnt(v128.and(v128.load(row + at), v128.load(other + at)));
      const weights = this.weights + 2 * at;
      sums = i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.extend_low_i8x16_u(counts), v128.load(weights)));
      sums = i32x4.add(sums, i32x4.dot_i16x8_s(i16x8.extend_high_i8x16_u(counts), v128.load(weights, 16)));
    }
    sums = i32x4.add(sums, v128.shuffle<u64>(sums, sums, 1, 0));
    return f32(i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1));
  }
}

/**
 * For each set of one chunk, writes what it costs to merge it with the set before: the weight that is lost, and no
 * less than any merge below it in the trie.
 */
export function priceMerges(
  index: i32,
  worker: i32,
  scratch: usize,
  scratchBytes: i32,
  rowBytes: i32,
  sets: usize,
  total: i32,
  chunkSets: i32,
  weights: usize,
  costs: usize,
): void {
  const pricer = changetype<Pricer>(scratch + worker * scratchBytes);
  const first = index * chunkSets;
  const end = min(total, first + chunkSets);
  pricer.rowBytes = rowBytes;
  pricer.weights = weights;
  pricer.costs = costs;
  pricer.first = first;
  store<f32>(costs + 4 * first, Infinity);
  visitSubtrees<Pricer>(pricer, sets, first, end, rowBytes, changetype<usize>(pricer) + 2 * BLOCK);
}

/** Makes the merges that cost at most `limit`, in place. The sets stay sorted and distinct. Returns their number. */
export function mergeCheap(rowBytes: i32, sets: usize, count: i32, costs: usize, limit: f32): i32 {
  let last = sets;
  for (let set = 1; set < count; set++) {
    const isNew = -i32(load<f32>(costs + 4 * set) > limit);
    const next = last + (rowBytes & isNew);
    for (let at = 0; at < rowBytes; at += BLOCK) {
      const kept = v128.or(v128.load(last + at), i32x4.splat(isNew));
      v128.store(next + at, v128.and(kept, v128.load(sets + set * rowBytes + at)));
    }
    last = next;
  }
  return i32((last - sets) / rowBytes) + 1;
}
