// Frontier-based search (Kawahara, Inoue, Iwashita and Minato, 2017) over a branch decomposition.
// `walk/frontier/search.ts` calls these in the order in which they stand.

import { create, createItems, Items } from "../shared/memory";
import { PagePool } from "../shared/page-pool";
import { DROPPED, Problem, Semiring } from "./problem";
import { CLOSED, HEAD, NONE, TAIL } from "./state";
import { STORE_PAGE_BYTES } from "./store";
import { Table } from "./table";
import { trace } from "./trace";
import { numberAt, numbersBefore } from "./values";
import { Worker } from "./worker";

export function describeNetwork(
  hasLink: bool,
  ends: usize,
  moves: usize,
  isArc: usize,
  firstIncident: usize,
  incident: usize,
  twinOf: usize,
): usize {
  const problem = create<Problem>();
  problem.hasLink = hasLink;
  problem.ends = changetype<Items<i32>>(ends);
  problem.moves = changetype<Items<i32>>(moves);
  problem.isArc = changetype<Items<u8>>(isArc);
  problem.directions = isArc === 0 ? 0 : HEAD | TAIL;
  problem.firstIncident = changetype<Items<i32>>(firstIncident);
  problem.incident = changetype<Items<i32>>(incident);
  problem.twinOf = changetype<Items<i32>>(twinOf);
  return changetype<usize>(problem);
}

export function describeLosses(pointer: usize, take: usize, leave: usize, skip: usize, allowed: f64): void {
  const problem = changetype<Problem>(pointer);
  problem.takeLoss = changetype<Items<i32>>(take);
  problem.leaveLoss = changetype<Items<i32>>(leave);
  problem.skipLoss = changetype<Items<i32>>(skip);
  problem.allowedLoss = min(allowed, DROPPED - 1) as i32;
}

export function describeTree(pointer: usize, children: usize, nodes: i32, groupSize: i32): void {
  const problem = changetype<Problem>(pointer);
  problem.children = changetype<Items<i32>>(children);
  problem.groupSize = groupSize;
  problem.nodeOf = createItems<i32>(nodes + 1);
  problem.tables = createItems<usize>(nodes);
  problem.records = createItems<usize>(nodes);
  for (let i = 0; i < 2 * nodes; i++)
    if (problem.children[i] < 0) problem.nodeOf[~problem.children[i]] = i >> 1;
}

export function describeQuestion(
  pointer: usize,
  semiring: Semiring,
  maxStates: i32,
  maxMoves: i32,
  stride: i32,
  heights: usize,
  maxWork: f64,
): void {
  const problem = changetype<Problem>(pointer);
  problem.semiring = semiring;
  problem.pages = PagePool.create(STORE_PAGE_BYTES);
  problem.maxStates = maxStates;
  problem.maxMoves = maxMoves;
  problem.stride = stride;
  problem.heights = changetype<Items<i32>>(heights);
  problem.maxWork = maxWork;
}

/** Sizes the keys, and returns the most junctions that a join has, or `NONE` if that is too many. */
export function sizeKeys(problem: usize, workers: usize, nodes: i32): i32 {
  const worker = workerAt(problem, workers, 0);
  const width = worker.measureWidth(nodes);
  worker.problem.keyBytes = (width + 16) & ~15;
  worker.problem.tables.clear(0, nodes);
  return width;
}

/** The body of a parallel loop over subtrees. `ranges` has the first node of each, and the node after its last. */
export function joinSubtree(index: i32, number: i32, problem: usize, workers: usize, ranges: usize): void {
  const range = changetype<Items<i32>>(ranges).from(2 * index);
  workerAt(problem, workers, number).joinNodes(range[0], range[1], false);
}

/**
 * Makes the tables that are still missing. With `shares`, it stops at each large join and returns its number of
 * parts, for `joinPart`. Then call it again, until it returns 0.
 */
export function joinRest(problem: usize, workers: usize, nodes: i32, shares: bool): i32 {
  const worker = workerAt(problem, workers, 0);
  if (worker.join.parts === 0) return worker.joinNodes(0, nodes, shares);
  if (!worker.problem.hasGivenUp) worker.finishJoin();
  return worker.joinNodes(worker.join.node + 1, nodes, shares);
}

/** The body of a parallel loop over the parts of a join. */
export function joinPart(index: i32, number: i32, problem: usize, workers: usize): void {
  workerAt(problem, workers, number).joinPart(workerAt(problem, workers, 0).join, index);
}

export function hasGivenUp(problem: usize): bool {
  return changetype<Problem>(problem).hasGivenUp;
}

export function statesMade(worker: usize): f64 {
  return changetype<Worker>(worker).states;
}

export function peakStates(worker: usize): i32 {
  return changetype<Worker>(worker).peakStates;
}

export function unreportedWork(worker: usize): f64 {
  return changetype<Worker>(worker).meter.unreported;
}

/** The root's state that is a cycle, or with `isClosed` false the one that is none. `NONE` if it is missing. */
export function rootState(pointer: usize, root: i32, isClosed: bool): i32 {
  const problem = changetype<Problem>(pointer);
  const table = tableAt(pointer, root);
  for (let state = 0; state < table.size; state++) {
    const fits = (table.keyOf(state, problem.keyBytes)[0] === CLOSED) === isClosed;
    if (fits && table.losses.items[state] !== DROPPED) return state;
  }
  return NONE;
}

export function lossOf(problem: usize, node: i32, state: i32): i32 {
  return tableAt(problem, node).losses.items[state];
}

/** Where the runs, the number or the address of the polynomial of a state begin. They end where those of the next begin. */
export function valuesOf(pointer: usize, node: i32, state: i32): usize {
  const table = tableAt(pointer, node);
  return numberAt(table, numbersBefore(changetype<Problem>(pointer), table, state));
}

export function traceCycle(problem: usize, root: i32, state: i32, length: i32, isTaken: usize): void {
  trace(changetype<Problem>(problem), root, state, length, changetype<Items<u8>>(isTaken));
}

function tableAt(problem: usize, node: i32): Table {
  return changetype<Table>(changetype<Problem>(problem).tables[node]);
}

function workerAt(problem: usize, workers: usize, number: i32): Worker {
  const all = changetype<Items<usize>>(workers);
  if (all[number] === 0) all[number] = changetype<usize>(Worker.create(changetype<Problem>(problem)));
  return changetype<Worker>(all[number]);
}
