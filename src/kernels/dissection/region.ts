import { create, createItems, Growing, Items } from "../shared/memory";
import { EDGE_WEIGHT } from "./cost";
import { Flow } from "./flow";

export const NONE = -1;

/** A network as the dissection sees it. */
@unmanaged
export class Layout {
  edges: i32;
  /** `NONE` at a junction that lies on every frontier anyway. */
  ends: Items<i32>;
  firstIncident: Items<i32>;
  incident: Items<i32>;
  /** The most that each junction adds to a frontier's weight. */
  caps: Items<i32>;
  /** A row and a column for each edge. */
  places: Items<i32>;

  /** The edges in the order of the tree's leaves, and the place of each in that. */
  order: Items<i32>;
  positionOf: Items<i32>;
}

/**
 * A range of the order that is to be added to the range just before it, its base:
 *
 *     order     . . . . | base . . . . | region . . . . . . | . . . .
 *                       low            first                end
 *
 * Its edges and junctions are numbered from 0.
 */
@unmanaged
export class Region {
  layout: Layout;
  first: i32;
  edges: i32;
  junctions: i32;
  /** The weights of the frontiers of the base, the region, and both together. */
  baseWeight: i32;
  weight: i32;
  unitedWeight: i32;
  /** The part of the base's weight that lies at junctions which the region lacks. */
  fixedWeight: i32;

  ends: Items<i32>;
  /** For each junction: its number in the network, and its edges in the base, in the region, and in all. */
  originals: Items<i32>;
  inBase: Items<i32>;
  inRegion: Items<i32>;
  degrees: Items<i32>;
  tally: Items<i32>;
  /** For each junction of the network, its number here if `originals` agrees. */
  numbers: Items<i32>;
  memory: Growing<i32>;

  static create(layout: Layout, junctions: i32): Region {
    const region = create<Region>();
    region.layout = layout;
    region.numbers = createItems<i32>(junctions);
    region.memory = create<Growing<i32>>();
    return region;
  }

  describe(low: i32, first: i32, end: i32, baseWeight: i32): void {
    const layout = this.layout;
    const ends = 2 * (end - first);
    this.ends = this.memory.reserve(6 * (ends as i64));
    this.originals = this.ends.from(ends);
    this.inBase = this.ends.from(2 * ends);
    this.inRegion = this.ends.from(3 * ends);
    this.degrees = this.ends.from(4 * ends);
    this.tally = this.ends.from(5 * ends);
    this.first = first;
    this.edges = end - first;
    this.junctions = 0;
    for (let i = 0; i < ends; i++) {
      const junction = layout.ends[2 * layout.order[first + (i >> 1)] + (i & 1)];
      this.ends[i] = junction === NONE ? NONE : this.countEdgeAt(junction);
    }
    this.baseWeight = baseWeight;
    this.fixedWeight = baseWeight;
    this.weight = 0;
    let touchedWeight = 0;
    for (let junction = 0; junction < this.junctions; junction++) {
      this.inBase[junction] = 0;
      if (this.inRegion[junction] === this.degrees[junction]) continue;
      this.inBase[junction] = this.edgesWithin(this.originals[junction], low, first);
      this.fixedWeight -= this.weightAt(junction, this.inBase[junction]);
      this.weight += this.weightAt(junction, this.inRegion[junction]);
      touchedWeight += this.weightAt(junction, this.inBase[junction] + this.inRegion[junction]);
    }
    this.unitedWeight = this.fixedWeight + touchedWeight;
  }

  /** The weight of the frontier of the edges that have this side. */
  weightOfSide(sides: Items<i32>, side: i32): i32 {
    for (let junction = 0; junction < this.junctions; junction++) this.tally[junction] = 0;
    for (let i = 0; i < 2 * this.edges; i++) {
      if (this.ends[i] !== NONE && sides[i >> 1] === side) this.tally[this.ends[i]]++;
    }
    let weight = 0;
    for (let junction = 0; junction < this.junctions; junction++) {
      weight += this.weightAt(junction, this.tally[junction]);
    }
    return weight;
  }

  /** The node that stands for the base in `buildFlow`. The next stands for all that lies outside. */
  @inline
  baseNode(): i32 {
    return this.edges + 2 * this.junctions;
  }

  /**
   * Makes a network whose cuts have the weights of frontiers. It has a node for each edge, and two for each
   * junction, an entrance and an exit with the cap between them. One does where the cap cannot be reached.
   */
  buildFlow(flow: Flow): void {
    const base = this.baseNode();
    flow.begin(base + 2, 4 * this.edges + 3 * this.junctions);
    const exits = this.tally;
    for (let junction = 0; junction < this.junctions; junction++) {
      const entrance = this.edges + 2 * junction;
      const cap = this.layout.caps[this.originals[junction]];
      const outside = this.degrees[junction] - this.inRegion[junction] - this.inBase[junction];
      exits[junction] = EDGE_WEIGHT * (this.degrees[junction] >> 1) > cap ? entrance + 1 : entrance;
      if (exits[junction] !== entrance) flow.connect(entrance, entrance + 1, cap, 0);
      if (this.inBase[junction] > 0) flow.connect(base, entrance, EDGE_WEIGHT * this.inBase[junction], 0);
      if (outside > 0) flow.connect(exits[junction], base + 1, EDGE_WEIGHT * outside, 0);
    }
    for (let i = 0; i < 2 * this.edges; i++) {
      if (this.ends[i] === NONE) continue;
      const entrance = this.edges + 2 * this.ends[i];
      const exit = exits[this.ends[i]];
      flow.connect(i >> 1, entrance, EDGE_WEIGHT, exit === entrance ? EDGE_WEIGHT : 0);
      if (exit !== entrance) flow.connect(exit, i >> 1, EDGE_WEIGHT, 0);
    }
  }

  @inline
  countEdgeAt(original: i32): i32 {
    let junction = this.numbers[original];
    if (junction >= this.junctions || this.originals[junction] !== original) {
      junction = this.junctions++;
      this.numbers[original] = junction;
      this.originals[junction] = original;
      this.inRegion[junction] = 0;
      this.degrees[junction] = this.layout.firstIncident[original + 1] - this.layout.firstIncident[original];
    }
    this.inRegion[junction]++;
    return junction;
  }

  edgesWithin(original: i32, first: i32, end: i32): i32 {
    const layout = this.layout;
    let count = 0;
    for (let i = layout.firstIncident[original]; i < layout.firstIncident[original + 1]; i++) {
      const position = layout.positionOf[layout.incident[i]];
      count += i32(position >= first && position < end);
    }
    return count;
  }

  @inline
  weightAt(junction: i32, inside: i32): i32 {
    const fewer = min(inside, this.degrees[junction] - inside);
    return min(EDGE_WEIGHT * fewer, this.layout.caps[this.originals[junction]]);
  }
}
