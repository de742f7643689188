// What tables and joins are likely to cost, in units of work. The figures are fitted to generated mazes.

import { JOIN_WORK, LEFT_WORK, LIMB_WORK, PAIR_WORK, RIGHT_WORK, TRANSITION_WORK } from "../shared/join-work";

/** A frontier's weight adds up over its junctions: this for each edge on the side that has fewer, up to a cap. */
export const EDGE_WEIGHT = 2;
/** No search with a heavier frontier would end, whatever was pruned. */
export const MAX_WEIGHT = 500;

const STATES_SCALE = 0.2;
const GROWTH = 0.44;
/** For each unit of weight that two parts share, this is the logarithm of the share of pairs that fit. */
const FIT = -0.345;

/** The search for a tree spends this on each node or edge that it looks at. */
export const STEP_WORK = 1.2e-5;

/** A sweep has a join for about every two edges, at a frontier that is a little heavier than those at its ends. */
const SWEEP_STEP_WEIGHT = 6;
const SWEEP_BULGE = 2;

@unmanaged
export class CostModel {
  /** Every large table has so many times the states, as where a walk may end anywhere. */
  factor: f64;
  /** For each edge of a part, how much the values of its states grow in terms, and each term in limbs. */
  termsPerEdge: f64;
  limbsPerEdge: f64;

  statesAt(weight: i32): f64 {
    return 1 + this.factor * STATES_SCALE * Math.exp(GROWTH * weight);
  }

  /** No table of this weight is made and used for less. */
  leastWork(weight: i32): f64 {
    return JOIN_WORK + (LEFT_WORK + TRANSITION_WORK) * this.statesAt(weight);
  }

  joinWork(one: i32, oneEdges: i32, other: i32, otherEdges: i32, united: i32): f64 {
    const left = this.statesAt(max(one, other));
    const right = this.statesAt(min(one, other));
    const shared = ((one + other - united) as f64) / 2;
    const pairs = max((left * right * Math.exp(FIT * shared)) / this.factor, this.statesAt(united));
    const patterns = Math.exp((shared / EDGE_WEIGHT) * Math.log(2 + 0.3 * max(one, other)));
    const limbs = this.limbsOf(oneEdges) * this.limbsOf(otherEdges);
    const perPair = TRANSITION_WORK + PAIR_WORK * min(1, patterns / left) + LIMB_WORK * limbs;
    return JOIN_WORK + LEFT_WORK * left + RIGHT_WORK * right + pairs * perPair;
  }

  /** What it takes to add a part to another, by one join or else by a sweep. */
  additionWork(base: i32, baseEdges: i32, part: i32, edges: i32, united: i32): f64 {
    const weight = max(base, united) + SWEEP_BULGE;
    const step = this.joinWork(weight, baseEdges + edges, SWEEP_STEP_WEIGHT, 2, weight);
    // Only the steps near the heavier end count.
    const steps = (edges as f64) / 2 / (1 + GROWTH * abs(base - united));
    return min(this.joinWork(base, baseEdges, part, edges, united), step * max(1, steps));
  }

  limbsOf(edges: i32): f64 {
    return (1 + this.termsPerEdge * edges) * (1 + this.limbsPerEdge * edges);
  }
}
