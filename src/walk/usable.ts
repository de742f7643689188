import type { Grid } from "../maze/grid.js";
import { ints, scratchInts } from "../run/arrays.js";
import type { Budget } from "../run/run.js";
import { findEnds } from "./ends.js";
import { NONE, type WalkGraph } from "./graph.js";

/**
 * The cells that some walk can enter. They form a chain of blocks, joined at cells that every walk passes:
 *
 *     0 - 1               joints 0, 3, 4, 7
 *     |   |
 *     2 - 3 - 4 - 5       Block i holds cells joints[i] to joints[i + 1]. A walk is any
 *             |   |       walk across each block in turn, so lengths add and counts multiply.
 *             6 - 7
 */
export interface Chain {
  /** Its start is cell 0 and its door is the last cell. */
  readonly graph: WalkGraph;
  readonly joints: Int32Array;
}

/** A depth-first tree over the grid. All but `rankOf` are indexed by rank: the order of first visit, from 1. */
interface Tree {
  readonly size: number;
  /** 0 for a cell that was not reached. */
  readonly rankOf: Int32Array;
  readonly cellAt: Int32Array;
  readonly parent: Int32Array;
  /** The least rank that is one move from the subtree. */
  readonly low: Int32Array;
}

const TREE_BYTES_PER_CELL = 28;
const CHAIN_BYTES_PER_CELL = 28;
const POLL_MASK = 0xffff;
const scratch = {
  rankOf: scratchInts(),
  cellAt: scratchInts(),
  parent: scratchInts(),
  low: scratchInts(),
  numberOf: scratchInts(),
  exits: scratchInts(),
  filled: scratchInts(),
};

/** Null where the door cannot be reached. Throws `InputError` unless there is one start and one door. Linear. */
export function usableChain(grid: Grid, budget: Budget): Chain | null {
  const { start, door } = findEnds(grid);
  budget.claim(grid.cells.length * TREE_BYTES_PER_CELL);
  const tree = growTree(grid, start, budget);
  const chain = tree.rankOf[door] === 0 ? null : chainOf(grid, tree, tree.rankOf[door], budget);
  budget.release(grid.cells.length * TREE_BYTES_PER_CELL);
  return chain;
}

function chainOf(grid: Grid, tree: Tree, doorRank: number, budget: Budget): Chain {
  const { numberOf, joints } = numberChain(tree, doorRank);
  const size = joints[joints.length - 1] + 1;
  budget.claim(size * CHAIN_BYTES_PER_CELL);
  return { graph: numberedGraph(grid, tree, numberOf, size, budget), joints };
}

/** Block `index` as a graph of its own, whose cell c is cell `joints[index] + c` of the chain. */
export function blockGraph({ graph, joints }: Chain, index: number): WalkGraph {
  if (joints.length === 2) return graph;
  const first = joints[index];
  const size = joints[index + 1] - first + 1;
  const next = ints(size * 4);
  for (let slot = 0; slot < next.length; slot++) {
    const neighbour = graph.next[first * 4 + slot] - first;
    next[slot] = neighbour >= 0 && neighbour < size ? neighbour : NONE;
  }
  const gridCell = graph.gridCell.subarray(first, first + size);
  return { size, next, start: 0, door: size - 1, gridCell, cols: graph.cols };
}

/** How far `move` shifts a cell's place in the grid. */
function shift(move: number, cols: number): number {
  return move === 0 ? 1 : move === 1 ? -cols : move === 2 ? cols : -1;
}

function growTree({ cells, cols }: Grid, start: number, budget: Budget): Tree {
  const rankOf = scratch.rankOf(cells.length);
  const cellAt = scratch.cellAt(cells.length + 1);
  const parent = scratch.parent(cells.length + 1);
  const low = scratch.low(cells.length + 1);
  let size = 1;
  rankOf[start] = low[1] = 1;
  cellAt[1] = start;
  for (let rank = 1, turns = 1; rank !== 0; turns++) {
    if ((turns & POLL_MASK) === 0) budget.poll();
    const cell = cellAt[rank];
    let child = NONE;
    for (let move = 0; move < 4 && child === NONE; move++) {
      if ((cells[cell] & (1 << move)) === 0) continue;
      const neighbour = cell + shift(move, cols);
      const seen = rankOf[neighbour];
      if (seen === 0) child = neighbour;
      else if (seen < low[rank]) low[rank] = seen;
    }
    if (child === NONE) {
      const above = parent[rank];
      if (low[rank] < low[above]) low[above] = low[rank];
      rank = above;
    } else {
      parent[++size] = rank;
      cellAt[size] = child;
      rank = rankOf[child] = low[size] = size;
    }
  }
  return { size, rankOf, cellAt, parent, low };
}

/** Gives each rank its number in the chain, or `NONE`. The chain's blocks are those on the tree's way to the door. */
function numberChain(tree: Tree, doorRank: number): { numberOf: Int32Array; joints: Int32Array } {
  const { size, parent, low } = tree;
  // A cell that nothing below it leads around opens a block. Until numbered, cells hold their block, from 1.
  const numberOf = scratch.numberOf(size + 1);
  let blocks = 0;
  for (let rank = doorRank; rank > 1; rank = parent[rank]) {
    if (low[rank] >= parent[rank]) numberOf[rank] = ++blocks;
  }
  const joints = ints(blocks + 1);
  for (let rank = 2; rank <= size; rank++) {
    if (low[rank] < parent[rank]) numberOf[rank] = numberOf[parent[rank]];
    else if (numberOf[rank] !== 0) numberOf[rank] = blocks + 1 - numberOf[rank];
    if (numberOf[rank] !== 0) joints[numberOf[rank]]++;
  }
  for (let block = 1; block <= blocks; block++) joints[block] += joints[block - 1];

  const exits = scratch.exits(blocks + 1);
  for (let rank = doorRank; rank > 1; rank = parent[rank]) exits[numberOf[rank]] ||= rank;
  const filled = scratch.filled(blocks + 1);
  for (let rank = 2; rank <= size; rank++) {
    const block = numberOf[rank];
    if (block === 0) numberOf[rank] = NONE;
    else numberOf[rank] = rank === exits[block] ? joints[block] : joints[block - 1] + ++filled[block];
  }
  return { numberOf, joints };
}

function numberedGraph(
  grid: Grid,
  tree: Tree,
  numberOf: Int32Array,
  size: number,
  budget: Budget,
): WalkGraph {
  const { cells, cols } = grid;
  const { rankOf, cellAt } = tree;
  const next = ints(size * 4);
  const gridCell = ints(size);
  for (let rank = 1; rank <= tree.size; rank++) {
    if ((rank & POLL_MASK) === 0) budget.poll();
    const number = numberOf[rank];
    if (number === NONE) continue;
    const cell = cellAt[rank];
    gridCell[number] = cell;
    for (let move = 0; move < 4; move++) {
      const open = (cells[cell] & (1 << move)) !== 0;
      next[number * 4 + move] = open ? numberOf[rankOf[cell + shift(move, cols)]] : NONE;
    }
  }
  return { size, next, start: 0, door: size - 1, gridCell, cols };
}
