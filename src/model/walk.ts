import { ints } from "../run/arrays.js";
import { capacityOf, FINISH, follow, type Graph, NONE, ORIGIN } from "./graph.js";

/** The cells of a walk, one more than its moves. A closed tour ends on its first cell. */
export type Walk = Int32Array;

/** A tour of two moves would only go there and back. */
export const SHORTEST_TOUR = 4;

/** The number of moves, or undefined if `walk` is not a walk of the graph. */
export function replayWalk(graph: Graph, walk: Walk): number | undefined {
  const { traits, closed } = graph;
  const moves = walk.length - 1;
  const hasEnds = closed
    ? moves >= SHORTEST_TOUR && walk[0] === walk[moves]
    : (traits[walk[0]] & ORIGIN) !== 0 && (traits[walk[moves]] & FINISH) !== 0;
  if (!hasEnds) return undefined;
  const visits = new Uint8Array(graph.size);
  if (!closed) visits[walk[0]] = 1;
  for (let i = 1; i <= moves; i++) {
    const cell = walk[i];
    if (cell === NONE || moveBetween(graph, walk[i - 1], cell) === NONE) return undefined;
    if (++visits[cell] > capacityOf(traits[cell])) return undefined;
  }
  return moves;
}

/** The move that leads from `cell` to `neighbour`, or `NONE`. */
export function moveBetween({ next, traits }: Graph, cell: number, neighbour: number): number {
  for (let move = 0; move < 4; move++) {
    if (next[cell * 4 + move] === neighbour) return ((traits[cell] >> move) & 1) === 0 ? move : NONE;
  }
  return NONE;
}

export function movesOf(graph: Graph, walk: Walk): Int32Array {
  const moves = ints(walk.length - 1);
  for (let i = 0; i < moves.length; i++) moves[i] = moveBetween(graph, walk[i], walk[i + 1]);
  return moves;
}

/** The cells that `moves` enter from `first` on. Undefined if one cannot be made, even on whole floor. */
export function walkFrom(graph: Graph, first: number, moves: ArrayLike<number>): Walk | undefined {
  const cells = [first];
  for (let i = 0; i < moves.length; i++) {
    const cell = follow(graph, cells[i], moves[i]);
    if (cell === NONE) return undefined;
    cells.push(cell);
  }
  return Int32Array.from(cells);
}

/** The same tour from its first cell in reading order, setting out east. */
export function canonicalTour({ gridCell }: Graph, tour: Walk): Walk {
  const length = tour.length - 1;
  let first = 0;
  for (let i = 1; i < length; i++) if (gridCell[tour[i]] < gridCell[tour[first]]) first = i;
  const stride = gridCell[tour[first + 1]] === gridCell[tour[first]] + 1 ? 1 : length - 1;
  return tour.map((_, i) => tour[(first + i * stride) % length]);
}
