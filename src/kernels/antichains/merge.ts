// Node merging: runs of a sorted list are replaced by the states that they share. The runs are subtrees of its trie.
import { copyRow, intersect, splitPoint } from "./rows";

/** It lies in the scratch block, before a stack of rows: the states common to a subtree. */
@unmanaged
class Pricer {
  rowBytes: i32;
  sets: usize;
  weights: usize;
  costs: usize;

  /** Prices the merges within sets `low..high`, leaves their common states in `common`, and returns the dearest. */
  price(low: i32, high: i32, common: usize): f32 {
    const rowBytes = this.rowBytes;
    const sets = this.sets;
    if (high - low === 1) {
      inline.always(copyRow(common, sets + low * rowBytes, rowBytes));
      return 0;
    }
    const middle = inline.always(splitPoint(sets, low, high, rowBytes));
    const other = common + rowBytes;
    const dearestBelow = max(this.price(low, middle, common), this.price(middle, high, other));
    const loss =
      this.weighExcess(common, other) * sqrt(f32(middle - low)) +
      this.weighExcess(other, common) * sqrt(f32(high - middle));
    const cost = max(loss, dearestBelow);
    store<f32>(this.costs + 4 * middle, cost);
    inline.always(intersect(common, other, rowBytes));
    return cost;
  }

  /** The weight of the states that `row` holds and `other` lacks. */
  @inline weighExcess(row: usize, other: usize): f32 {
    let sum: f32 = 0;
    for (let at = 0; at < this.rowBytes; at += 8) {
      const weights = this.weights + 32 * at;
      for (let rest = load<u64>(row + at) & ~load<u64>(other + at); rest !== 0; rest &= rest - 1) {
        sum += load<f32>(weights + 4 * i32(ctz<u64>(rest)));
      }
    }
    return sum;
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
  pricer.rowBytes = rowBytes;
  pricer.sets = sets;
  pricer.weights = weights;
  pricer.costs = costs;
  store<f32>(costs + 4 * first, Infinity);
  pricer.price(first, min(total, first + chunkSets), changetype<usize>(pricer) + offsetof<Pricer>());
}

/** Makes the merges that cost at most `limit`, in place. Returns how many sets are left. */
export function mergeCheap(rowBytes: i32, sets: usize, count: i32, costs: usize, limit: f32): i32 {
  let kept = 0;
  for (let set = 0; set < count; set++) {
    const row = sets + set * rowBytes;
    if (load<f32>(costs + 4 * set) > limit) copyRow(sets + kept++ * rowBytes, row, rowBytes);
    else intersect(sets + (kept - 1) * rowBytes, row, rowBytes);
  }
  return kept;
}
