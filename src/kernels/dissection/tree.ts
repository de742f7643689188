import { create, createItems, Growing, Items } from "../shared/memory";
import { Meter } from "../shared/meter";
import { CostModel, MAX_WEIGHT, STEP_WORK } from "./cost";
import { Cutter } from "./cutter";
import { Random } from "./random";
import { Layout, Region } from "./region";

/** The join at position p of the order unites the range from `low` up to p with that from p up to `end`. */
@unmanaged
export class Join {
  low: i32;
  end: i32;
  baseWeight: i32;
  weight: i32;
  work: f64;
}

/** What a region costs beside its cuts, in steps, and how many more for each edge. */
const REGION_STEPS = 70;
const EDGE_STEPS = 4;
/** The numbers of a task: low, first, end and the base's weight. */
const TASK = 4;

/**
 * A branch decomposition, built by nested dissection. A region is added to its base either in one join, as a
 * subtree of its own, or in two halves, one after the other. Where it is always halves, the tree is a sweep.
 */
@unmanaged
export class Tree {
  layout: Layout;
  model: CostModel;
  random: Random;
  region: Region;
  cutter: Cutter;
  joins: usize;
  /** Work done on the tree itself. */
  meter: Meter;

  /** A ring of the regions that wait. Large ones come first, so that a bad try is seen early. */
  tasks: Items<i32>;
  firstTask: i32;
  endTask: i32;

  static create(layout: Layout, junctions: i32, model: CostModel): Tree {
    const tree = create<Tree>();
    tree.layout = layout;
    tree.model = model;
    tree.random = create<Random>();
    tree.random.state = 0x2545_f491;
    tree.region = Region.create(layout, junctions);
    tree.meter = create<Meter>();
    tree.cutter = Cutter.create(tree.region, model, tree.random, tree.meter);
    tree.joins = changetype<usize>(create<Growing<u8>>().reserve((layout.edges as i64) * offsetof<Join>()));
    tree.tasks = createItems<i32>(TASK * (layout.edges + 1));
    return tree;
  }

  @inline
  joinAt(position: i32): Join {
    return changetype<Join>(this.joins + (position as usize) * offsetof<Join>());
  }

  /** Makes the joins that add a region to its base, and returns their work, or `Infinity` above `maxWork`. */
  build(low: i32, first: i32, end: i32, baseWeight: i32, maxWork: f64): f64 {
    let maxWeight = 0;
    while (maxWeight < MAX_WEIGHT && this.model.leastWork(maxWeight + 1) <= maxWork) maxWeight++;
    this.firstTask = 0;
    this.endTask = 0;
    this.push(low, first, end, baseWeight);
    let work = 0.0;
    while (this.firstTask !== this.endTask && work <= maxWork) {
      const task = this.tasks.from(TASK * this.firstTask);
      this.firstTask = (this.firstTask + 1) % (this.layout.edges + 1);
      work += this.divide(task[0], task[1], task[2], task[3], maxWeight);
      this.meter.charge(STEP_WORK * (REGION_STEPS + EDGE_STEPS * this.region.edges));
    }
    return work <= maxWork ? work : Infinity;
  }

  /** Takes one step with a region, and returns the work of the join that it made, if any. */
  divide(low: i32, first: i32, end: i32, baseWeight: i32, maxWeight: i32): f64 {
    const region = this.region;
    const cutter = this.cutter;
    region.describe(low, first, end, baseWeight);
    const work = this.model.joinWork(
      baseWeight,
      first - low,
      region.weight,
      end - first,
      region.unitedWeight,
    );
    const hasBase = low < first;
    const isCheap = hasBase && work < 1.5 * this.model.leastWork(max(baseWeight, region.unitedWeight));
    const isCut = end - first > 1 && !isCheap && cutter.cut(maxWeight);
    if (isCut && (!hasBase || this.prefersHalves(first - low, work))) {
      cutter.apply();
      this.push(low, first, first + cutter.firstSideEdges, baseWeight);
      this.push(low, first + cutter.firstSideEdges, end, cutter.cutWeight);
      return 0;
    }
    if (!hasBase) return Infinity;
    const join = this.joinAt(first);
    join.low = low;
    join.end = end;
    join.baseWeight = baseWeight;
    join.weight = region.weight;
    join.work = work;
    this.push(first, first, end, 0);
    return work;
  }

  /** Whether the cutter's halves are better added one by one than joined to each other first. */
  prefersHalves(baseEdges: i32, joinWork: f64): bool {
    const model = this.model;
    const region = this.region;
    const cutter = this.cutter;
    const earlyEdges = cutter.firstSideEdges;
    const lateEdges = region.edges - earlyEdges;
    const early = region.weightOfSide(cutter.sides, 0);
    const late = region.weightOfSide(cutter.sides, 1);
    const together = joinWork + model.additionWork(early, earlyEdges, late, lateEdges, region.weight);
    const oneByOne =
      model.additionWork(region.baseWeight, baseEdges, early, earlyEdges, cutter.cutWeight) +
      model.additionWork(cutter.cutWeight, baseEdges + earlyEdges, late, lateEdges, region.unitedWeight);
    return oneByOne * (0.6 + this.random.fraction()) < together;
  }

  push(low: i32, first: i32, end: i32, baseWeight: i32): void {
    if (end - low < 2) return;
    const task = this.tasks.from(TASK * this.endTask);
    this.endTask = (this.endTask + 1) % (this.layout.edges + 1);
    task[0] = low;
    task[1] = first;
    task[2] = end;
    task[3] = baseWeight;
  }
}
