import { Maze } from "../../../src/maze/maze.js";
import { floorOf, walkGraphOf } from "../../../src/maze/walk-graph.js";
import { blockGraph, chainsOf } from "../../../src/model/blocks.js";
import { networkOf } from "../../../src/model/network-of.js";
import { randomBelow } from "../../../src/run/random.js";
import { Run, UNLIMITED } from "../../../src/run/run.js";

export const freeBudget = (options = {}) => new Run({ methods: {} }, {}, { timeLimit: Infinity, ...options });

/** The network of each block, with its graph. */
export function blocksOf(maze, rules = {}) {
  const graph = walkGraphOf(floorOf(Maze.gridOf(maze), rules), UNLIMITED);
  return chainsOf(graph, UNLIMITED)
    .flatMap((chain) => Array.from(chain.joints.subarray(1), (_, index) => blockGraph(chain, index)))
    .map((block) => ({ graph: block, network: networkOf(block, UNLIMITED) }));
}

/** Any tree over the edges, however poor. Its joins are said to be dear, so that it has many branches. */
export function randomDecomposition(network, random) {
  const edges = Array.from(network.moves.keys());
  const reach = 1 + randomBelow(random, 8);
  for (let i = 1; i < edges.length; i++) {
    const other = Math.max(0, i - randomBelow(random, reach));
    [edges[i], edges[other]] = [edges[other], edges[i]];
  }
  const children = [];
  const build = (first, end) => {
    if (end - first === 1) return ~edges[first];
    const middle = first + 1 + randomBelow(random, end - first - 1);
    const pair = [build(first, middle), build(middle, end)];
    return children.push(...(random() < 0.5 ? pair : pair.reverse())) / 2 - 1;
  };
  if (edges.length > 0) build(0, edges.length);
  const works = new Float64Array(children.length / 2).fill(1);
  return { network, children: Int32Array.from(children), works, work: works.length, peakStates: 1 };
}
