import { edgesAt, otherEnd } from "../../../model/contraction.js";
import { type Network, SINK, SOURCE } from "../../../model/network.js";
import { Flow } from "./flow.js";
import { type Cut, MIN_VIOLATION, RowSum, rowOf, type Setting, TOLERANCE } from "./rows.js";

const OUTSIDE = 0;
const INSIDE = 1;
const BARRIER = 2;
const WORK_PER_EDGE = 1e-5;

/** A walk that takes an edge enters both of its ends. Of the arcs into a junction it takes one, and so of those out. */
export function edgeCuts(network: Network, point: Float64Array): Cut[] {
  const { size, ends, moves, isArc } = network;
  const cuts: Cut[] = [];
  const addIfBroken = (junction: number, edges: readonly number[]): void => {
    const taken = edges.reduce((sum, edge) => sum + point[edge], 0);
    if (point[moves.length + junction] - taken > -MIN_VIOLATION) return;
    const row = rowOf([moves.length + junction, ...edges], [1, ...edges.map(() => -1)], 0);
    cuts.push({ short: row, whole: row, rank: 0 });
  };
  for (let end = 0; end < ends.length; end++) {
    if (point[end >> 1] > point[moves.length + ends[end]]) addIfBroken(ends[end], [end >> 1]);
  }
  for (let junction = 0; isArc && junction < size; junction++) {
    const arcs = [...edgesAt(network, junction)].filter((edge) => isArc[edge] === 1);
    for (const side of [0, 1])
      addIfBroken(
        junction,
        arcs.filter((edge) => ends[2 * edge + side] === junction),
      );
  }
  return cuts;
}

/**
 * Subtour elimination: a cycle that enters a junction inside a region and a root outside it crosses the border
 * twice or more. The roots are the source and the sink, or else the junction that `point` enters most. The
 * regions that `point` breaks this for are found by maximum flow.
 */
export function subtourCuts(setting: Setting, point: Float64Array): Cut[] {
  const { network, random, budget } = setting;
  const entered = point.subarray(network.moves.length);
  // A junction that has been checked can drain those that need no more than it. A random order keeps flows short.
  const keys = entered.map((share) => share + random() * TOLERANCE);
  const order = [...keys.keys()].sort((a, b) => keys[b] - keys[a]);
  const roots = network.hasLink ? [SOURCE, SINK] : [order[0]];
  const flow = new Flow(network, point);
  const sum = new RowSum(network);
  for (const root of roots) flow.drains[root] = 1;
  const cuts: Cut[] = [];
  for (const junction of order) {
    if (flow.drains[junction] === 1) continue;
    const region = flow.bottleneck(junction, 2 * (entered[junction] + entered[roots[0]] - 1 - MIN_VIOLATION));
    flow.drainAlong(junction);
    if (!region) continue;
    cuts.push(regionCut(setting, enclose(network, region, roots), [junction, roots[0]], sum));
    budget.spend(network.moves.length * WORK_PER_EDGE);
    budget.poll();
  }
  return cuts;
}

/** Half the crossings of the border, less 1 if the junction inside and the root are both entered. */
function regionCut(
  { network, equations }: Setting,
  sides: Uint8Array,
  [inner, root]: number[],
  sum: RowSum,
): Cut {
  const { size, ends, moves, hasLink } = network;
  for (let edge = 0; edge < moves.length; edge++) {
    if (sides[ends[2 * edge]] !== sides[ends[2 * edge + 1]]) sum.addTerm(edge, 0.5);
  }
  sum.addTerm(moves.length + inner, -1);
  if (!hasLink) sum.add(rowOf([moves.length + root], [-1], 1));
  const border = sum.take();
  // Half the equations of either side turn the halves into whole weights.
  let inside = 0;
  for (let junction = 0; junction < size; junction++) inside += sides[junction];
  const smaller = 2 * inside < size ? INSIDE : OUTSIDE;
  sum.add(border);
  for (let junction = 0; junction < size; junction++)
    if (sides[junction] === smaller) sum.add(equations[junction], -0.5);
  const whole = sum.take();
  return { short: border.columns.length <= whole.columns.length ? border : whole, whole, rank: 0 };
}

/** Takes as inside the region and all that it shuts off from the roots, which only shortens its border. */
function enclose(network: Network, region: Int32Array, roots: readonly number[]): Uint8Array {
  const { size, ends, firstIncident, incident } = network;
  const sides = new Uint8Array(size).fill(INSIDE);
  for (const junction of region) sides[junction] = BARRIER;
  const outside = [...roots];
  for (const root of roots) sides[root] = OUTSIDE;
  for (const junction of outside) {
    for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
      const other = otherEnd(ends, incident[i], junction);
      if (sides[other] !== INSIDE) continue;
      sides[other] = OUTSIDE;
      outside.push(other);
    }
  }
  for (const junction of region) sides[junction] = INSIDE;
  return sides;
}
