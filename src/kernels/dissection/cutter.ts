import { create, Growing, Items } from "../shared/memory";
import { Meter } from "../shared/meter";
import { CostModel, STEP_WORK } from "./cost";
import { Flow, Role } from "./flow";
import { Random } from "./random";
import { Region } from "./region";

/** The share of the edges at each end of a ranking that is held to its side: at first, then more, up to a half. */
const FIRST_SHARE = 0.1;
const SHARE_STEP = 0.12;
const LAST_SHARE = 0.47;
/** A cut that leaves this share on its smaller side is even enough. */
const EVEN = 0.4;
/** In a cut's score, what it is worth to have any cut at all. */
const ALLOWANCE = 8.0;
const MAX_RANKINGS = 6;
/** For each edge. */
const RANKING_WORK = 4e-4;

/**
 * Cuts a region in two, so that the base and the first side have a light frontier. It ranks the edges along some
 * direction, holds both ends of the ranking to their sides, and finds the least cut between them. That is Inertial
 * Flow (Schild and Sommer, 2015). As in FlowCutter (Hamann and Strasser, 2018), the smaller side's held edges
 * then grow and the flow goes on, which gives ever more even cuts.
 */
@unmanaged
export class Cutter {
  region: Region;
  model: CostModel;
  random: Random;
  flow: Flow;

  /** The best cut: 0 or 1 for each edge, how many have 0, and the weight of those with the base. */
  sides: Items<i32>;
  firstSideEdges: i32;
  cutWeight: i32;
  score: f64;
  /** How much evenness counts. */
  evenness: f64;

  ranking: Items<i32>;
  keys: Items<i32>;
  starts: Items<i32>;
  memory: Growing<i32>;

  static create(region: Region, model: CostModel, random: Random, meter: Meter): Cutter {
    const cutter = create<Cutter>();
    cutter.region = region;
    cutter.model = model;
    cutter.random = random;
    cutter.flow = Flow.create(meter);
    cutter.memory = create<Growing<i32>>();
    return cutter;
  }

  /** Tries a few rankings, and tells whether one gave a cut of at most `maxWeight`. */
  cut(maxWeight: i32): bool {
    const edges = this.region.edges;
    this.sides = this.memory.reserve(4 * (edges as i64) + 2);
    this.ranking = this.sides.from(edges);
    this.keys = this.sides.from(2 * edges);
    this.starts = this.sides.from(3 * edges);
    this.score = Infinity;
    this.evenness = 0.3 + 0.4 * this.random.fraction();
    this.region.buildFlow(this.flow);
    const turn = this.random.below(8);
    for (let i = 0; i === 0 || i < this.rankingsWorthTrying(); i++) {
      // A step of three eighths of a turn keeps the first few directions well apart.
      if (i === 0) this.rankByDistance();
      else this.rankAlong((turn + 3 * i) & 7);
      this.cutRanking(maxWeight);
    }
    return this.score < Infinity;
  }

  /** More where the tables are large beside the region. Later cuts will bulge about as much again. */
  rankingsWorthTrying(): f64 {
    if (this.score === Infinity) return MAX_RANKINGS;
    const bulge = max(0, this.cutWeight - this.baseline());
    const heaviest = max(this.cutWeight, max(this.region.baseWeight, this.region.unitedWeight));
    const stake = this.model.leastWork(heaviest + (bulge as i32)) / (RANKING_WORK * (this.region.edges + 4));
    return min(Math.floor(1 + 2 * Math.log2(1 + stake)), MAX_RANKINGS);
  }

  /** Moves the first side to the front of the region. */
  apply(): void {
    const layout = this.region.layout;
    const first = this.region.first;
    for (let edge = 0; edge < this.region.edges; edge++) this.keys[edge] = layout.order[first + edge];
    for (let edge = 0, early = first, late = first + this.firstSideEdges; edge < this.region.edges; edge++) {
      const position = this.sides[edge] === 0 ? early++ : late++;
      layout.order[position] = this.keys[edge];
      layout.positionOf[this.keys[edge]] = position;
    }
  }

  cutRanking(maxWeight: i32): void {
    const region = this.region;
    const flow = this.flow;
    const edges = region.edges;
    flow.reset();
    flow.assign(region.baseNode(), Role.Source);
    flow.assign(region.baseNode() + 1, Role.Sink);
    let sources = 0;
    let sinks = 0;
    let sourceShare = FIRST_SHARE;
    let sinkShare = FIRST_SHARE;
    while (max(sourceShare, sinkShare) < LAST_SHARE) {
      for (; sources < sourceShare * edges; sources++) flow.assign(this.ranking[sources], Role.Source);
      for (; sinks < sinkShare * edges && sources + sinks < edges; sinks++) {
        flow.assign(this.ranking[edges - 1 - sinks], Role.Sink);
      }
      if (!flow.maximize(this.heaviestWorthwhile(maxWeight) - region.fixedWeight)) return;
      let reached = 0;
      for (let edge = 0; edge < edges; edge++) reached += i32(flow.isReached(edge));
      this.consider(reached);
      if (min(reached, edges - reached) >= Math.floor(EVEN * edges + 0.5)) return;
      if (2 * reached < edges) sourceShare += SHARE_STEP;
      else sinkShare += SHARE_STEP;
    }
  }

  /** A cut's score is how far it bulges beyond the frontiers before and after the region, for its evenness. */
  consider(reached: i32): void {
    const region = this.region;
    const weight = region.fixedWeight + this.flow.value;
    const share = (reached as f64) / region.edges;
    const bulge = weight - this.baseline() + ALLOWANCE;
    const evenness = (4 * share * (1 - share)) ** this.evenness;
    const score = bulge > 0 ? bulge / evenness : bulge * evenness;
    if (score >= this.score) return;
    this.score = score;
    this.cutWeight = weight;
    this.firstSideEdges = reached;
    for (let edge = 0; edge < region.edges; edge++) this.sides[edge] = i32(!this.flow.isReached(edge));
  }

  heaviestWorthwhile(maxWeight: i32): i32 {
    return min(maxWeight as f64, Math.ceil(this.score + this.baseline() - ALLOWANCE) - 1) as i32;
  }

  baseline(): f64 {
    return ((this.region.baseWeight + this.region.unitedWeight) as f64) / 2;
  }

  /** Ranks the edges by breadth-first search, from the base or else from a random edge. */
  rankByDistance(): void {
    const flow = this.flow;
    const region = this.region;
    const search = ++flow.search;
    const outside = region.baseNode() + 1;
    const offset = this.random.below(region.edges);
    flow.reachedIn[outside] = search;
    let ranked = 0;
    for (let root = -1, end = 0, i = 0; ranked < region.edges; root++) {
      const node = root < 0 ? region.baseNode() : (root + offset) % region.edges;
      if (flow.reachedIn[node] === search) continue;
      flow.reachedIn[node] = search;
      for (flow.queue[end++] = node; i < end; i++) {
        if (flow.queue[i] < region.edges) this.ranking[ranked++] = flow.queue[i];
        for (let arc = flow.firstArc[flow.queue[i]]; arc >= 0; arc = flow.nextArc[arc]) {
          if (flow.reachedIn[flow.heads[arc]] === search) continue;
          flow.reachedIn[flow.heads[arc]] = search;
          flow.queue[end++] = flow.heads[arc];
        }
      }
    }
    flow.meter.charge(STEP_WORK * flow.nodes);
  }

  /** Ranks the edges along one of eight directions, by a bucket sort. */
  rankAlong(direction: i32): void {
    const layout = this.region.layout;
    const edges = this.region.edges;
    const down = stepOf(direction);
    const right = stepOf(direction + 2);
    let least = i32.MAX_VALUE;
    let most = i32.MIN_VALUE;
    for (let edge = 0; edge < edges; edge++) {
      const original = layout.order[this.region.first + edge];
      this.keys[edge] = down * layout.places[2 * original] + right * layout.places[2 * original + 1];
      least = min(least, this.keys[edge]);
      most = max(most, this.keys[edge]);
    }
    const scale = (edges as f64) / (most - least + 1);
    for (let bucket = 0; bucket <= edges; bucket++) this.starts[bucket] = 0;
    for (let edge = 0; edge < edges; edge++) {
      this.keys[edge] = ((this.keys[edge] - least) * scale) as i32;
      this.starts[this.keys[edge] + 1]++;
    }
    for (let bucket = 0; bucket < edges; bucket++) this.starts[bucket + 1] += this.starts[bucket];
    for (let edge = 0; edge < edges; edge++) this.ranking[this.starts[this.keys[edge]]++] = edge;
    this.flow.meter.charge(STEP_WORK * edges);
  }
}

/** The sign of the sine of so many eighths of a turn. */
function stepOf(eighths: i32): i32 {
  return (eighths & 3) === 0 ? 0 : (eighths & 4) === 0 ? 1 : -1;
}
