import { backtrack } from "./backtrack.js";
import type { Block } from "./block.js";
import { NONE, type WalkGraph } from "./graph.js";
import type { Site, Working } from "./method.js";
import { distancesFrom, type Walk } from "./paths.js";
import { findOrder, STATES_PER_SECOND } from "./sweep/order.js";
import { type SweepOptions, sweepLengths, sweepLongest, sweepWalk } from "./sweep/walks.js";

const FIRST_STATES = 1e6;
const FIRST_NODES = 1e4;
const NODES_PER_SECOND = 1e7;
const GROWTH = 4;
/** A sweep may overrun its estimate by this factor before it gives up. */
const LEEWAY = 3;

/** Records the verdict of an exact method on one length. Returns whether there was one. */
export function record(block: Block, length: number, walk: Walk | null | undefined): boolean {
  if (walk) block.offer(walk);
  else if (walk === null) block.refute(length);
  return walk !== undefined;
}

/** Sweeps the whole block, as soon as the time that this takes is its due. */
export function* sweepBlock(site: Site): Working {
  const { graph, budget } = site;
  let order = findOrder(graph, budget, FIRST_STATES);
  for (let allowance = FIRST_STATES; ; allowance *= GROWTH) {
    if (order.cost <= allowance) {
      if (allowance > FIRST_STATES) yield order.cost / STATES_PER_SECOND;
      if (sweepOnce(site, { order, maxStates: allowance * LEEWAY })) return;
    }
    yield allowance / STATES_PER_SECOND;
    const another = findOrder(graph, budget, allowance * GROWTH);
    if (another.cost < order.cost) order = another;
  }
}

function sweepOnce({ block, graph, budget }: Site, options: SweepOptions): boolean {
  const { goal } = block;
  if (goal.kind === "walk") return record(block, goal.least, sweepWalk(graph, goal.least, budget, options));
  if (goal.kind === "longest") {
    const walk = sweepLongest(graph, budget, { ...options, atLeast: block.longest + 2 });
    if (walk) block.offer(walk);
    if (walk !== undefined) block.cap(block.longest);
    return walk !== undefined;
  }
  const lengths = sweepLengths(graph, budget, options);
  if (!lengths) return false;
  for (let length = block.shortest, i = 0; length <= block.bound; length += 2) {
    if (length === lengths[i]) block.confirm(lengths[i++]);
    else block.refute(length);
  }
  return true;
}

/** Settles the least open length, and then the next. A short walk stays near its ends, however wide the block. */
export function* probeLengths({ block, graph, toDoor, budget }: Site): Working {
  const fromStart = distancesFrom(graph, graph.start);
  for (let nodes = FIRST_NODES; ; ) {
    const length = block.nextOpen(block.shortest, 2);
    if (length === undefined) return;
    let walk = backtrack(graph, toDoor, length, budget, nodes);
    if (walk === undefined) {
      const near = withinReach(graph, (cell) => fromStart[cell] + toDoor[cell] <= length);
      if (near) walk = sweepWalk(near, length, budget, { maxStates: nodes });
    }
    if (!record(block, length, walk)) nodes *= 2;
    yield nodes / NODES_PER_SECOND;
  }
}

/** The graph with only the passages between cells that are near, unless that is all of them. */
function withinReach(graph: WalkGraph, isNear: (cell: number) => boolean): WalkGraph | undefined {
  const next = graph.next.map((cell, slot) =>
    cell !== NONE && isNear(cell) && isNear(slot >> 2) ? cell : NONE,
  );
  return next.some((cell, slot) => cell !== graph.next[slot]) ? { ...graph, next } : undefined;
}
