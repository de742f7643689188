import { edgesAt, otherEnd } from "../../../model/contraction.js";
import { type Network, SINK, SOURCE } from "../../../model/network.js";
import { Flow } from "./flow.js";
import { type Cut, degreeRow, MIN_VIOLATION, RowSum, rowOf, type Setting } from "./rows.js";

/** Junctions are taken in this many classes, by how far they are entered. */
const CLASSES = 10;
const WORK_PER_JUNCTION = 4e-4;
const WORK_PER_REACHED = 2.5e-5;
const POLL_REACHED = 20_000;
/** A pocket is sought among this many junctions more than its region has. */
const POCKET_JUNCTIONS = 32;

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
export function subtourCuts({ network, order, budget }: Setting, point: Float64Array): Cut[] {
  const entered = point.subarray(network.moves.length);
  // A junction that has been checked can drain those that need no more than it. Neighbours in turn keep flows short.
  const classes = Array.from({ length: CLASSES + 1 }, (): number[] => []);
  for (const junction of order) classes[Math.round(CLASSES * (1 - entered[junction]))].push(junction);
  const junctions = classes.flat();
  const roots = network.hasLink ? [SOURCE, SINK] : [junctions[0]];
  const flow = new Flow(network, point);
  const sum = new RowSum(network);
  for (const root of roots) flow.drains[root] = 1;
  const cuts: Cut[] = [];
  for (const junction of junctions) {
    if (flow.drains[junction] === 1) continue;
    const demand = 2 * (entered[junction] + entered[roots[0]] - 1 - MIN_VIOLATION);
    const region = flow.bottleneck(junction, demand);
    flow.drainFrom(junction);
    if (region) cuts.push(regionCut(network, withPockets(network, region, roots), [junction, roots[0]], sum));
    if (flow.work < POLL_REACHED) continue;
    budget.spend(flow.work * WORK_PER_REACHED);
    budget.poll();
    flow.work = 0;
  }
  budget.spend(network.size * WORK_PER_JUNCTION);
  return cuts;
}

/** Half the crossings of the border, less 1 if the junction inside and the root are both entered. */
function regionCut(network: Network, inside: Set<number>, [inner, root]: number[], sum: RowSum): Cut {
  const { size, ends, moves, hasLink } = network;
  for (const junction of inside) {
    for (const edge of edgesAt(network, junction))
      if (!inside.has(otherEnd(ends, edge, junction))) sum.addTerm(edge, 0.5);
  }
  sum.addTerm(moves.length + inner, -1);
  if (!hasLink) sum.add(rowOf([moves.length + root], [-1], 1));
  const border = sum.take();
  // Half the equations of either side turn the halves into whole weights.
  const smaller =
    2 * inside.size < size ? inside : [...Array(size).keys()].filter((other) => !inside.has(other));
  sum.add(border);
  for (const junction of smaller) sum.add(degreeRow(network, junction), -0.5);
  const whole = sum.take();
  return { short: border.columns.length <= whole.columns.length ? border : whole, whole, rank: 0 };
}

/** Adds the pockets that a region shuts off from the roots, which only shortens its border. */
function withPockets(network: Network, region: Int32Array, roots: readonly number[]): Set<number> {
  const inside = new Set(region);
  const outside = new Set(roots);
  const neighboursOf = (junction: number): Int32Array =>
    edgesAt(network, junction).map((edge) => otherEnd(network.ends, edge, junction));
  const isShutOff = (pocket: Set<number>): boolean => {
    for (const junction of pocket) {
      if (outside.has(junction) || pocket.size > region.length + POCKET_JUNCTIONS) return false;
      for (const other of neighboursOf(junction)) if (!inside.has(other)) pocket.add(other);
    }
    return true;
  };
  for (const junction of region) {
    for (const other of neighboursOf(junction)) {
      if (inside.has(other)) continue;
      const pocket = new Set([other]);
      const side = isShutOff(pocket) ? inside : outside;
      for (const member of pocket) side.add(member);
    }
  }
  return inside;
}
