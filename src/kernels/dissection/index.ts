// Finds a branch decomposition for `walk/frontier/decompose.ts`.

import { create, createItems, Items } from "../shared/memory";
import { CostModel } from "./cost";
import { Improver } from "./improve";
import { Layout } from "./region";
import { Tree } from "./tree";

/** The arguments are those of `Layout` and `CostModel`. */
export function createTree(
  junctions: i32,
  edges: i32,
  ends: usize,
  firstIncident: usize,
  incident: usize,
  caps: usize,
  places: usize,
  factor: f64,
  termsPerEdge: f64,
  limbsPerEdge: f64,
): usize {
  const layout = create<Layout>();
  layout.edges = edges;
  layout.ends = changetype<Items<i32>>(ends);
  layout.firstIncident = changetype<Items<i32>>(firstIncident);
  layout.incident = changetype<Items<i32>>(incident);
  layout.caps = changetype<Items<i32>>(caps);
  layout.places = changetype<Items<i32>>(places);
  layout.order = createItems<i32>(edges);
  layout.positionOf = createItems<i32>(edges);
  for (let edge = 0; edge < edges; edge++) {
    layout.order[edge] = edge;
    layout.positionOf[edge] = edge;
  }
  const model = create<CostModel>();
  model.factor = factor;
  model.termsPerEdge = termsPerEdge;
  model.limbsPerEdge = limbsPerEdge;
  return changetype<usize>(Tree.create(layout, junctions, model));
}

/** Builds the whole tree, and returns its work, or `Infinity` if that is above `maxWork`. */
export function build(pointer: usize, maxWork: f64): f64 {
  const tree = changetype<Tree>(pointer);
  return tree.build(0, 0, tree.layout.edges, 0, maxWork);
}

export function createImprover(tree: usize): usize {
  return changetype<usize>(Improver.create(changetype<Tree>(tree)));
}

/** Tries a few changes to a tree that is built, and returns its work. */
export function improve(improver: usize): f64 {
  return changetype<Improver>(improver).round();
}

export function spentOn(tree: usize): f64 {
  return changetype<Tree>(tree).meter.spent;
}

/**
 * Writes the nodes from the leaves up, as the frontier engine takes them, with the work of each. The heavier child
 * comes first. Returns the most states that a table is likely to have.
 */
export function flatten(pointer: usize, childrenAt: usize, worksAt: usize): f64 {
  const tree = changetype<Tree>(pointer);
  const children = changetype<Items<i32>>(childrenAt);
  const works = changetype<Items<f64>>(worksAt);
  const edges = tree.layout.edges;
  // For each range that is one part so far, that part, under the range's first position.
  const parts = createItems<i32>(edges);
  const open = createItems<i32>(edges);
  let heaviest = 0;
  for (let position = 0, depth = 0, node = 0; position < edges; position++) {
    parts[position] = ~tree.layout.order[position];
    if (position > 0) open[depth++] = position;
    for (; depth > 0 && tree.joinAt(open[depth - 1]).end === position + 1; node++) {
      const middle = open[--depth];
      const join = tree.joinAt(middle);
      const isBaseHeavier = join.baseWeight >= join.weight;
      children[2 * node] = parts[isBaseHeavier ? join.low : middle];
      children[2 * node + 1] = parts[isBaseHeavier ? middle : join.low];
      works[node] = join.work;
      parts[join.low] = node;
      heaviest = max(heaviest, max(join.baseWeight, join.weight));
    }
  }
  return tree.model.statesAt(heaviest);
}
