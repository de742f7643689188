import type { Random } from "../../run/random.js";
import type { Budget } from "../../run/run.js";
import { Flow } from "./flow.js";
import { type Cut, type Form, FormSum, formOf, MIN_VIOLATION, TOLERANCE } from "./forms.js";
import { type Network, TERMINALS } from "./network.js";

/** What the finders of cuts work with. */
export interface Setting {
  readonly network: Network;
  /** From `degreeForms`. */
  readonly equations: readonly Form[];
  readonly random: Random;
  readonly budget: Budget;
}

const OUTSIDE = 0;
const INSIDE = 1;
const BARRIER = 2;

/** A walk that takes an edge enters both of its ends. */
export function edgeCuts({ edges, ends }: Network, point: Float64Array): Cut[] {
  const cuts: Cut[] = [];
  for (let end = 0; end < ends.length; end++) {
    if (point[edges + ends[end]] - point[end >> 1] > -MIN_VIOLATION) continue;
    const form = formOf([edges + ends[end], end >> 1], [1, -1], 0);
    cuts.push({ short: form, whole: form, rank: 0 });
  }
  return cuts;
}

/**
 * Cuts against loops: a walk that enters a node crosses, twice or more, the border of any region that holds
 * that node and neither start nor door. The regions that `point` breaks this for are found by maximum flow.
 */
export function loopCuts(setting: Setting, point: Float64Array): Cut[] {
  const { network, random, budget } = setting;
  const flow = new Flow(network, point);
  const sum = new FormSum(network);
  const entered = point.subarray(network.edges);
  // A node that has been checked can drain those that need no more than it. A random order keeps flows short.
  const keys = entered.map((share) => share + random() * TOLERANCE);
  const order = [...keys.keys()].slice(TERMINALS).sort((a, b) => keys[b] - keys[a]);
  const cuts: Cut[] = [];
  for (const node of order) {
    if (flow.drains[node] === 1) continue;
    const region = flow.bottleneck(node, 2 * (entered[node] - MIN_VIOLATION));
    flow.drainAlong(node);
    if (!region) continue;
    cuts.push(regionCut(setting, enclose(network, region), node, sum));
    budget.poll();
  }
  return cuts;
}

/** Half the crossings of the border, less 1 if `node` is entered. */
function regionCut({ network, equations }: Setting, sides: Uint8Array, node: number, sum: FormSum): Cut {
  const { nodes, edges, ends } = network;
  for (let edge = 0; edge < edges; edge++) {
    if (sides[ends[2 * edge]] !== sides[ends[2 * edge + 1]]) sum.addTerm(edge, 0.5);
  }
  sum.addTerm(edges + node, -1);
  const short = sum.take();
  // Half the equations of either side turn the halves into whole weights.
  let inside = 0;
  for (let other = 0; other < nodes; other++) inside += sides[other];
  const smaller = 2 * inside < nodes ? INSIDE : OUTSIDE;
  sum.add(short);
  for (let other = 0; other < nodes; other++) if (sides[other] === smaller) sum.add(equations[other], -0.5);
  return { short, whole: sum.take(), rank: 0 };
}

/** Takes as inside the region and all that it shuts off from start and door, which only shortens its border. */
function enclose({ nodes, ends, endsAt }: Network, region: Int32Array): Uint8Array {
  const sides = new Uint8Array(nodes).fill(INSIDE, TERMINALS);
  for (const node of region) sides[node] = BARRIER;
  const outside = [0, 1];
  for (const node of outside) {
    for (const end of endsAt[node]) {
      if (sides[ends[end ^ 1]] !== INSIDE) continue;
      sides[ends[end ^ 1]] = OUTSIDE;
      outside.push(ends[end ^ 1]);
    }
  }
  for (const node of region) sides[node] = INSIDE;
  return sides;
}
