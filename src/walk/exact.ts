import type { Budget } from "../run/run.js";
import { backtrack } from "./backtrack.js";
import type { Block } from "./block.js";
import { keepPassages, type WalkGraph } from "./graph.js";
import type { Cover } from "./grow/cover.js";
import { type Site, type Working, withMemory } from "./method.js";
import { distancesFrom, type Walk } from "./paths.js";
import { findOrder, STATES_PER_SECOND } from "./sweep/order.js";
import { type SweepOptions, sweepLengths, sweepLongest, sweepWalk } from "./sweep/walks.js";

const FIRST_STATES = 4e6;
/** Past this size, even a narrow sweep takes long enough to let the other methods go first. */
const LONG_CELLS = 5000;
const ORDER_SECONDS_PER_CELL = 3e-7;
const FIRST_NODES = 1e4;
const NODES_PER_SECOND = 1e7;
const PROBE_BYTES_PER_CELL = 48;
const GROWTH = 4;
/** About what the next search for an order takes, beside a sweep of the present allowance. */
const SEARCH_SHARE = 0.5;
/** A sweep that takes less than this does not wait for its turn: the relaxation would rarely be sooner. */
const AT_ONCE_SECONDS = 0.15;
/** The same where the first walk's gap is wider than `NARROW_GAP`, as the relaxation is slower there. */
const NARROW_AT_ONCE_SECONDS = 0.5;
const NARROW_GAP = 0.08;
/** There the second search for an order does not wait either, if the first came within this factor of its allowance. */
const NEAR_MISS = 100;
/** A sweep is sure to end the work, so it comes this many times sooner than its share of the time allows. */
const HASTE = 6;
/** A sweep may overrun its estimate by this factor before it gives up. */
const LEEWAY = 3;

/** Records the verdict of an exact method on one length. Returns whether there was one. */
export function record(block: Block, length: number, walk: Walk | null | undefined): boolean {
  if (walk) block.offer(walk);
  else if (walk === null) block.refute(length);
  return walk !== undefined;
}

/** Calls `sweep` only if `graph` has an order of about `states` states or fewer. */
function sweepIfCheap<Answer>(
  graph: WalkGraph,
  budget: Budget,
  states: number,
  sweep: (options: SweepOptions) => Answer,
): Answer | undefined {
  const order = findOrder(graph, budget, states);
  return order.cost <= states ? sweep({ order, maxStates: states * LEEWAY }) : undefined;
}

/** A longer walk among the cover's own passages and the allowed ones. Null if none, undefined if too costly. */
export function sweepForLonger(
  cover: Cover,
  isAllowed: (slot: number) => boolean,
  budget: Budget,
  states: number,
): Walk | null | undefined {
  const part = keepPassages(cover.graph, (slot) => cover.uses(slot) === 1 || isAllowed(slot));
  const atLeast = cover.length + 2;
  return sweepIfCheap(part, budget, states, (options) => sweepLongest(part, budget, { ...options, atLeast }));
}

/** Sweeps the whole block, as soon as the time that this takes is its due. */
export function* sweepBlock(site: Site): Working {
  const { block, graph, budget } = site;
  const isLong = graph.size > LONG_CELLS;
  const isNarrow = block.gap > NARROW_GAP;
  yield isLong ? graph.size * ORDER_SECONDS_PER_CELL : 0;
  let order = findOrder(graph, budget, FIRST_STATES);
  for (let allowance = FIRST_STATES; ; allowance *= GROWTH) {
    if (order.cost <= allowance * HASTE) {
      const options = { order, maxStates: Math.max(order.cost, allowance) * LEEWAY };
      const seconds = order.cost / STATES_PER_SECOND;
      if (seconds > (isNarrow ? NARROW_AT_ONCE_SECONDS : AT_ONCE_SECONDS)) yield seconds / HASTE;
      if (block.isOpenAbove && (block.goal.kind === "longest" || isLong)) sweepForLongest(site, options);
      // Each state of a long block holds many lengths, and most are found sooner by shortening its longest walk.
      if (isLong) yield seconds * (graph.size / LONG_CELLS);
      if (block.isOpen) sweepForLengths(site, options);
    }
    const isNearMiss = isNarrow && allowance === FIRST_STATES && order.cost <= allowance * NEAR_MISS;
    if (!isNearMiss || !block.isOpen) yield (allowance * SEARCH_SHARE) / STATES_PER_SECOND;
    const another = findOrder(graph, budget, allowance * GROWTH);
    if (another.cost < order.cost) order = another;
  }
}

function sweepForLongest({ block, graph, budget }: Site, options: SweepOptions): void {
  const walk = sweepLongest(graph, budget, { ...options, atLeast: block.longest + 2 });
  if (walk) block.offer(walk);
  if (walk !== undefined) block.cap(block.longest);
}

function sweepForLengths({ block, graph, budget }: Site, options: SweepOptions): void {
  const { goal } = block;
  if (goal.kind === "walk") record(block, goal.least, sweepWalk(graph, goal.least, budget, options));
  if (goal.kind !== "lengths") return;
  const lengths = sweepLengths(graph, budget, options);
  if (!lengths) return;
  for (let length = block.shortest, i = 0; length <= block.bound; length += 2) {
    if (length === lengths[i]) block.confirm(lengths[i++]);
    else block.refute(length);
  }
}

/** Settles the least open length, and then the next. A short walk stays near its ends, however wide the block. */
export function probeLengths(site: Site): Working {
  return withMemory(site.budget, site.graph.size * PROBE_BYTES_PER_CELL, () => probe(site));
}

function* probe({ block, graph, toDoor, budget }: Site): Working {
  yield graph.size / NODES_PER_SECOND;
  const fromStart = distancesFrom(graph, graph.start);
  for (let nodes = FIRST_NODES; ; ) {
    const length = block.nextOpen(block.shortest, 2);
    if (length === undefined) return;
    let walk = backtrack(graph, toDoor, length, budget, nodes);
    if (walk === undefined) {
      const isNear = (cell: number): boolean => fromStart[cell] + toDoor[cell] <= length;
      const near = keepPassages(graph, (slot) => isNear(slot >> 2) && isNear(graph.next[slot]));
      walk = sweepIfCheap(near, budget, nodes, (options) => sweepWalk(near, length, budget, options));
    }
    if (!record(block, length, walk)) nodes *= 2;
    yield nodes / NODES_PER_SECOND;
  }
}
