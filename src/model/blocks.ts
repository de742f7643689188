import { ints, scratchInts } from "../run/arrays.js";
import type { Meter } from "../run/run.js";
import {
  FINISH,
  type Graph,
  graphFrom,
  keepCells,
  NONE,
  ORIGIN,
  subgraph,
  TERMINAL,
  TWICE,
} from "./graph.js";

// Biconnected components (Hopcroft and Tarjan, 1973). A cell that can be entered twice cuts nothing.

/**
 * The cells that some walk can enter. Between two terminals they form a chain of blocks, joined at cells that
 * every walk passes. Any other graph is one block.
 *
 *     0 - 1               joints 0, 3, 4, 7
 *     |   |
 *     2 - 3 - 4 - 5       Block i holds cells joints[i] to joints[i + 1]. A walk is any
 *             |   |       walk across each block in turn, so lengths add and counts multiply.
 *             6 - 7
 */
export interface Chain {
  readonly graph: Graph;
  readonly joints: Int32Array;
}

/** A depth-first forest. All but `rankOf` are indexed by rank: the order of first visit, from 1. */
interface Forest {
  readonly size: number;
  /** 0 for a cell that was not reached. */
  readonly rankOf: Int32Array;
  readonly cellAt: Int32Array;
  /** 0 for a root. */
  readonly parent: Int32Array;
  /** The rank that opens the block of the passage to the parent. 0 for a root. */
  readonly blockOf: Int32Array;
}

export const FOREST_BYTES_PER_CELL = 28;
const POLL_MASK = 0xffff;
const scratch = {
  rankOf: scratchInts(),
  cellAt: scratchInts(),
  parent: scratchInts(),
  low: scratchInts(),
  numberOf: scratchInts(),
  placeOf: scratchInts(),
  filled: scratchInts(),
};

/** Each walk lies in exactly one of these chains. There are several only for closed tours. Linear. */
export function chainsOf(graph: Graph, meter: Meter): Chain[] {
  const forest = growForest(graph, meter);
  if (graph.closed) return tourBlocks(graph, forest, meter).map(oneBlock);
  if (!graph.properties.twoTerminal) return [oneBlock(usablePart(graph, forest, meter))];
  return forest.rankOf[graph.door] === 0 ? [] : [chainBetween(graph, forest, meter)];
}

/** Block `index` as a graph of its own, whose cell c is cell `joints[index] + c` of the chain. */
export function blockGraph({ graph, joints }: Chain, index: number): Graph {
  if (joints.length === 2) return graph;
  const first = joints[index];
  const size = joints[index + 1] - first + 1;
  const next = ints(size * 4);
  for (let slot = 0; slot < next.length; slot++) {
    const neighbour = graph.next[first * 4 + slot] - first;
    next[slot] = neighbour >= 0 && neighbour < size ? neighbour : NONE;
  }
  const traits = graph.traits.slice(first, first + size);
  traits[0] |= ORIGIN;
  traits[size - 1] |= TERMINAL;
  const gridCell = graph.gridCell.subarray(first, first + size);
  return graphFrom({ next, traits, closed: false, gridCell, cols: graph.cols });
}

export function oneBlock(graph: Graph): Chain {
  return { graph, joints: Int32Array.of(0, graph.size - 1) };
}

function growForest({ size: cells, next, traits, closed, start }: Graph, meter: Meter): Forest {
  const rankOf = scratch.rankOf(cells);
  const cellAt = scratch.cellAt(cells + 1);
  const parent = scratch.parent(cells + 1);
  // The least rank that is one move from the subtree.
  const low = scratch.low(cells + 1);
  let size = 0;
  for (let root = Math.max(start, 0), turns = 1; root < (start === NONE ? cells : start + 1); root++) {
    if (rankOf[root] !== 0 || !(closed || (traits[root] & ORIGIN) !== 0)) continue;
    cellAt[++size] = root;
    rankOf[root] = low[size] = size;
    for (let rank = size; rank !== 0; turns++) {
      if ((turns & POLL_MASK) === 0) meter.poll();
      let child = NONE;
      for (let slot = cellAt[rank] * 4, end = slot + 4; slot < end && child === NONE; slot++) {
        const neighbour = next[slot];
        if (neighbour === NONE) continue;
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
  }
  // Parents come first, so each rank's block can take the place of its `low`.
  for (let rank = 1; rank <= size; rank++) {
    const above = parent[rank];
    if (above === 0) low[rank] = 0;
    else if (low[rank] < above) low[rank] = low[above];
    else if ((traits[cellAt[above]] & TWICE) === 0) low[rank] = rank;
    else low[rank] = low[above] || above + 1;
  }
  return { size, rankOf, cellAt, parent, blockOf: low };
}

/** The blocks on the tree's way from the start to the door, numbered from the start. */
function chainBetween(graph: Graph, { size, rankOf, cellAt, parent, blockOf }: Forest, meter: Meter): Chain {
  const numberOf = scratch.numberOf(graph.size).fill(NONE);
  // For each block of the chain: its place, from 1 at the door.
  const placeOf = scratch.placeOf(size + 1);
  const exits: number[] = [];
  for (let rank = rankOf[graph.door]; rank > 1; rank = parent[rank])
    placeOf[blockOf[rank]] ||= exits.push(rank);
  const blocks = exits.length;
  const joints = ints(blocks + 1);
  for (let rank = 2; rank <= size; rank++) {
    if (placeOf[blockOf[rank]] !== 0) joints[blocks + 1 - placeOf[blockOf[rank]]]++;
  }
  for (let block = 1; block <= blocks; block++) joints[block] += joints[block - 1];

  const filled = scratch.filled(blocks + 1);
  const cells = ints(joints[blocks] + 1);
  numberOf[graph.start] = 0;
  cells[0] = graph.start;
  for (let rank = 2; rank <= size; rank++) {
    const place = placeOf[blockOf[rank]];
    if (place === 0) continue;
    const block = blocks - place;
    const number = rank === exits[place - 1] ? joints[block + 1] : joints[block] + ++filled[block];
    numberOf[cellAt[rank]] = number;
    cells[number] = cellAt[rank];
  }
  return { graph: subgraph(graph, cells, numberOf, meter), joints };
}

/** Leaves out the blocks that lead to no origin or finish, and the components that have no finish. */
function usablePart(graph: Graph, { size, rankOf, cellAt, parent, blockOf }: Forest, meter: Meter): Graph {
  // The traits of each rank's subtree.
  const below = scratch.placeOf(size + 1);
  const isUsable = scratch.filled(size + 1);
  for (let rank = size; rank > 0; rank--) {
    below[rank] |= graph.traits[cellAt[rank]] & (ORIGIN | FINISH);
    below[parent[rank]] |= below[rank];
    // A walk may go out from a root that it can enter twice, and end there.
    const leadsBack = parent[parent[rank]] === 0 && (graph.traits[cellAt[parent[rank]]] & TWICE) !== 0;
    if (below[rank] !== 0 || leadsBack) isUsable[blockOf[rank]] = 1;
  }
  for (let rank = 1; rank <= size; rank++) if (parent[rank] !== 0) below[rank] = below[parent[rank]];
  const keeps = (rank: number): boolean =>
    rank !== 0 && (below[rank] & FINISH) !== 0 && isUsable[blockOf[rank]] === 1;
  return keepCells(graph, (cell) => keeps(rankOf[cell]), meter);
}

/** The blocks that are more than one passage. */
function tourBlocks(graph: Graph, { size, cellAt, parent, blockOf }: Forest, meter: Meter): Graph[] {
  const members = new Map<number, number[]>();
  for (let rank = 1; rank <= size; rank++) {
    const block = blockOf[rank];
    if (block === 0 || block === rank) continue;
    const cells = members.get(block) ?? [cellAt[parent[block]], cellAt[block]];
    if (cells.push(cellAt[rank]) === 3) members.set(block, cells);
  }
  const numberOf = ints(graph.size).fill(NONE);
  return [...members.values()].map((cells) => {
    for (const [number, cell] of cells.entries()) numberOf[cell] = number;
    const block = subgraph(graph, cells, numberOf, meter);
    for (const cell of cells) numberOf[cell] = NONE;
    return block;
  });
}
