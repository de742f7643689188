import { create, createItems, Growing, Items } from "../shared/memory";
import { Join, Tree } from "./tree";

/** The joins are weighed again after this much work, and this much more for each edge. */
const ROUND_WORK = 0.2;
const EDGE_WORK = 1e-4;
const MIN_EDGES = 4;
/** Stretches twice as long get this many times the work. */
const SCALE_BIAS = 1.3;

/** Large-neighbourhood search: builds the tree anew around a costly join, and keeps that if it is no worse. */
@unmanaged
export class Improver {
  tree: Tree;
  /** The work of all joins up to each position. */
  cumulative: Growing<f64>;
  /** The work on stretches of each scale, a power of two. */
  spentAt: Items<f64>;
  savedOrder: Growing<i32>;
  savedJoins: Growing<u8>;

  static create(tree: Tree): Improver {
    const improver = create<Improver>();
    improver.tree = tree;
    improver.cumulative = create<Growing<f64>>();
    improver.spentAt = createItems<f64>(32);
    improver.savedOrder = create<Growing<i32>>();
    improver.savedJoins = create<Growing<u8>>();
    return improver;
  }

  /** Makes a few tries, and returns the work of the whole tree. */
  round(): f64 {
    const edges = this.tree.layout.edges;
    const cumulative = this.cumulative.reserve(edges);
    cumulative[0] = 0;
    for (let position = 1; position < edges; position++) {
      cumulative[position] = cumulative[position - 1] + this.tree.joinAt(position).work;
    }
    const tree = this.tree;
    const end = tree.meter.spent + ROUND_WORK + EDGE_WORK * edges;
    while (tree.meter.spent < end) {
      const position = firstAbove(cumulative, edges, tree.random.fraction() * cumulative[edges - 1]);
      const scale = this.leastTriedScale();
      const before = tree.meter.spent;
      this.rebuildAround(position, MIN_EDGES << scale);
      this.spentAt[scale] += (tree.meter.spent - before) / SCALE_BIAS ** scale;
    }
    return this.workOf(1, edges);
  }

  leastTriedScale(): i32 {
    let least = 0;
    for (let scale = 1; MIN_EDGES << scale < 2 * this.tree.layout.edges; scale++) {
      if (this.spentAt[scale] < this.spentAt[least]) least = scale;
    }
    return least;
  }

  /** Takes a stretch of about `size` edges, up the tree from a join and down its bases. */
  rebuildAround(position: i32, size: i32): void {
    const tree = this.tree;
    let top = position;
    let first = position;
    const above = tree.random.below(size);
    while (tree.joinAt(top).end - position < above || tree.joinAt(top).end - tree.joinAt(top).low < size) {
      const join = tree.joinAt(top);
      if (join.end - join.low === tree.layout.edges) break;
      const isBase = join.end < tree.layout.edges && tree.joinAt(join.end).low === join.low;
      top = isBase ? join.end : join.low;
      if (!isBase) first = top;
    }
    const low = tree.joinAt(top).low;
    const end = tree.joinAt(top).end;
    while (first > low && end - first < size) {
      do first--;
      while (first > low && tree.joinAt(first).low !== low);
    }
    this.rebuild(low, first, end);
  }

  rebuild(low: i32, first: i32, end: i32): void {
    const tree = this.tree;
    const layout = tree.layout;
    const firstJoin = max(first, low + 1);
    const joinBytes = ((end - firstJoin) as usize) * offsetof<Join>();
    const savedJoins = changetype<usize>(this.savedJoins.reserve(joinBytes as i64));
    const savedOrder = this.savedOrder.reserve(end - first);
    memory.copy(savedJoins, changetype<usize>(tree.joinAt(firstJoin)), joinBytes);
    for (let position = first; position < end; position++)
      savedOrder[position - first] = layout.order[position];
    const baseWeight = low < first ? tree.joinAt(first).baseWeight : 0;
    if (tree.build(low, first, end, baseWeight, this.workOf(firstJoin, end)) < Infinity) return;
    memory.copy(changetype<usize>(tree.joinAt(firstJoin)), savedJoins, joinBytes);
    for (let position = first; position < end; position++) {
      layout.order[position] = savedOrder[position - first];
      layout.positionOf[layout.order[position]] = position;
    }
  }

  workOf(first: i32, end: i32): f64 {
    let work = 0.0;
    for (let position = first; position < end; position++) work += this.tree.joinAt(position).work;
    return work;
  }
}

function firstAbove(ascending: Items<f64>, length: i32, value: f64): i32 {
  let low = 0;
  let high = length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (ascending[middle] > value) high = middle;
    else low = middle;
  }
  return high;
}
