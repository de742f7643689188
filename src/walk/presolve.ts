import { type Chain, chainsOf, FOREST_BYTES_PER_CELL } from "../model/blocks.js";
import { distancesFromOrigin, distancesToFinish, nearestOrigin } from "../model/distances.js";
import {
  capacityOf,
  colourOf,
  FINISH,
  GRAPH_BYTES_PER_CELL,
  type Graph,
  isTerminal,
  keepCells,
  NONE,
  ORIGIN,
  TWICE,
  withTraits,
} from "../model/graph.js";
import { SHORTEST_TOUR } from "../model/walk.js";
import type { Arena } from "../run/arena.js";
import type { LengthRange } from "../run/incumbent.js";
import type { Meter } from "../run/run.js";

/** A chain that has a walk, with what linear time tells about its lengths. */
export interface Presolved extends Chain, LengthRange {
  readonly toFinish: Int32Array;
}

/** The colours that a walk's first and last cell can have: bit `2 * first + last` for each pair. */
type EndColours = number;
const PAIRS = [0, 1, 2, 3];
const EVEN_PAIRS = 0b1001;
const ODD_PAIRS = 0b0110;

const CHAIN_BYTES_PER_CELL = GRAPH_BYTES_PER_CELL + 8;

/**
 * Splits the walks of a graph into chains. Each walk lies in exactly one. Linear. Splitting free ends by parity
 * sharpens the bounds, but then walks can no longer be cut short.
 */
export function presolve(graph: Graph, arena: Arena, splitsFreeEnds = false): Presolved[] {
  const { budget } = arena;
  const parts = graph.properties.freeEnded && !splitsFreeEnds ? [graph] : splitByParity(graph, budget);
  const presolved: Presolved[] = [];
  arena.claim(graph.size * (FOREST_BYTES_PER_CELL + parts.length * CHAIN_BYTES_PER_CELL));
  for (let part = 0; part < parts.length; part++) {
    const chains = chainsOf(reachablePart(parts[part], budget), budget);
    for (let i = 0; i < chains.length; i++) {
      const measured = measure(chains[i]);
      if (measured) presolved.push(measured);
    }
  }
  return presolved;
}

/** The lengths that block `index` of a chain could have. */
export function rangeOfBlock(chain: Presolved, index: number): LengthRange {
  const { joints, toFinish } = chain;
  if (joints.length === 2) return chain;
  const least = toFinish[joints[index]] - toFinish[joints[index + 1]];
  return { least, most: boundOfBlock(chain, index), stride: 2 };
}

/** Where the colours of the ends vary, one graph for each pair of them, so that each has lengths of one parity. */
function splitByParity(graph: Graph, meter: Meter): Graph[] {
  if (graph.properties.fixedEnds) return [graph];
  const pairs = endColoursOf(graph);
  if (strideOf(pairs) === 2) return [graph];
  return PAIRS.filter((pair) => ((pairs >> pair) & 1) !== 0).map((pair) => {
    const traits = graph.traits.map((trait) => {
      const colour = colourOf(trait);
      return trait & ~(colour === pair >> 1 ? 0 : ORIGIN) & ~(colour === (pair & 1) ? 0 : FINISH);
    });
    const isShut = (cell: number): boolean => isTerminal(graph.traits[cell]) && !isTerminal(traits[cell]);
    return keepCells(withTraits(graph, traits), (cell) => !isShut(cell), meter);
  });
}

/** The search for blocks passes through terminals and against one-way cells, so those must be seen to first. */
function reachablePart(graph: Graph, meter: Meter): Graph {
  if (graph.properties.fixedEnds && graph.properties.undirected) return graph;
  const fromOrigin = distancesFromOrigin(graph);
  const toFinish = distancesToFinish(graph);
  return keepCells(graph, (cell) => fromOrigin[cell] !== NONE && toFinish[cell] !== NONE, meter);
}

/** Undefined for a chain that has no walk. */
export function measure(chain: Chain): Presolved | undefined {
  const { graph, joints } = chain;
  const toFinish = distancesToFinish(graph);
  if (graph.closed) {
    const most = 2 * Math.min(...visitsByColour(graph, 0, graph.size - 1));
    return { graph, joints, toFinish, least: SHORTEST_TOUR, most, stride: 2 };
  }
  const origin = nearestOrigin(graph, toFinish);
  if (origin === NONE) return undefined;
  let most = 0;
  for (let index = 0; index + 1 < joints.length; index++) most += boundOfBlock(chain, index);
  const stride = graph.properties.twoTerminal ? 2 : strideOf(endColoursOf(graph));
  return { graph, joints, toFinish, least: toFinish[origin], most, stride };
}

/** The most moves across a block, given that a walk alternates colours. */
function boundOfBlock({ graph, joints }: Chain, index: number): number {
  const first = joints[index];
  const last = joints[index + 1];
  const { traits, start, door, properties } = graph;
  if (joints.length > 2 && last - first === 1 && properties.singleVisit) return 1;
  const visits = visitsByColour(graph, first, last);
  if (joints.length > 2) return colourBound(visits, colourOf(traits[first]), colourOf(traits[last]));
  if (properties.twoTerminal) return colourBound(visits, colourOf(traits[start]), colourOf(traits[door]));
  const pairs = PAIRS.filter((pair) => ((endColoursOf(graph) >> pair) & 1) !== 0);
  return Math.max(...pairs.map((pair) => colourBound(visits, pair >> 1, pair & 1)));
}

function colourBound(visits: readonly number[], first: number, last: number): number {
  const alike = visits[first];
  const unlike = visits[1 - first];
  return first === last ? 2 * Math.min(alike - 1, unlike) : 2 * Math.min(alike, unlike) - 1;
}

/** How many visits the cells from `first` to `last` of each colour allow. A walk enters one terminal at most. */
export function visitsByColour({ traits }: Graph, first: number, last: number): number[] {
  const visits = [0, 0];
  let terminals = 0;
  for (let cell = first; cell <= last; cell++) {
    const trait = traits[cell];
    const colour = colourOf(trait);
    if ((trait & (FINISH | TWICE)) === 0) visits[colour]++;
    else if (isTerminal(trait)) terminals |= 1 << colour;
    else visits[colour] += capacityOf(trait);
  }
  visits[0] += terminals & 1;
  visits[1] += terminals >> 1;
  return visits;
}

function endColoursOf({ size, traits }: Graph): EndColours {
  let origins = 0;
  let finishes = 0;
  for (let cell = 0; cell < size; cell++) {
    const trait = traits[cell];
    if ((trait & ORIGIN) !== 0) origins |= 0b11 << (2 * colourOf(trait));
    if ((trait & FINISH) !== 0) finishes |= 0b101 << colourOf(trait);
  }
  return origins & finishes;
}

function strideOf(pairs: EndColours): number {
  return (pairs & EVEN_PAIRS) !== 0 && (pairs & ODD_PAIRS) !== 0 ? 1 : 2;
}
