import { cellsWith, DOOR, FLOOR, GAP_SHIFT, GAPS, type Grid, START, step } from "../maze/grid.js";
import type { BlindJob } from "./result.js";

/**
 * - `escape`: every runner has left, so the set of occupied cells is empty.
 * - `doors`: every runner stands on a door.
 * - `meet`: all runners stand on one cell.
 */
export type GoalKind = "escape" | "doors" | "meet";

/**
 * A blind question, with the maze's geometry gone. It keeps the cells that a runner can reach, numbered
 * from 0, farthest from the goal first. Number `size` stands for "out", which every move keeps.
 */
export interface BlindProblem {
  readonly kind: GoalKind;
  readonly size: number;
  /** `next[cell * 4 + move]`, for `size + 1` cells. */
  readonly next: Int32Array;
  /** Moves to the nearest exit or door, for `size + 1` cells. It never rises with the number. 0 for `meet`. */
  readonly distance: Int32Array;
  /** Ascending. A start on an exit is already out, and is not listed. */
  readonly starts: Int32Array;
  /** The grid cell behind each number. */
  readonly gridCell: Int32Array;
  readonly grid: Grid;
}

/** A start that can never reach the goal, as a grid cell. For `meet`, one that cannot reach `other`. */
export interface CutOff {
  readonly kind: "cut-off";
  readonly cell: number;
  readonly other?: number;
}

/** The most memory that `describeProblem` takes for each grid cell. */
export const BYTES_PER_CELL = 52;

const UNSEEN = -1;

/** Describes a job in O(cells) time, or names a start that makes it impossible. */
export function describeProblem({ grid, goal, skipUnreachable }: BlindJob): BlindProblem | CutOff {
  const { cells } = grid;
  const marks = cells.reduce((all, cell) => all | cell, 0);
  const kind = goal === "escape" ? "escape" : marks & DOOR ? "doors" : "meet";
  const startFlag = marks & START ? START : FLOOR;
  const byGaps = kind === "escape" && grid.thinWalls && !(marks & DOOR);

  const flood = new Flood(grid);
  const starts = cellsWith(grid, startFlag);
  if (kind === "meet") flood.spread(starts.length ? [busiestStart(grid, starts, startFlag)] : [], 0);
  else if (marks & DOOR) flood.spread(cellsWith(grid, DOOR), 0);
  else if (byGaps) flood.spread(cellsWith(grid, GAPS), 1);
  else flood.spread(outerRing(grid), 0);

  const { distance: gridDistance, queue } = flood;
  const cutOff = skipUnreachable ? undefined : starts.find((cell) => gridDistance[cell] === UNSEEN);
  if (cutOff !== undefined)
    return { kind: "cut-off", cell: cutOff, other: kind === "meet" ? queue[0] : undefined };

  const isInside = (cell: number): boolean => gridDistance[cell] > (kind === "escape" ? 0 : UNSEEN);
  const reach = new Flood(grid);
  reach.spread(starts.filter(isInside), 0, isInside);

  const size = reach.length;
  const gridCell = new Int32Array(size);
  const numberOf = reach.distance;
  for (let i = flood.length - 1, number = 0; i >= 0; i--) {
    const cell = queue[i];
    if (numberOf[cell] === UNSEEN) numberOf[cell] = size;
    else {
      gridCell[number] = cell;
      numberOf[cell] = number++;
    }
  }

  const next = new Int32Array(4 * (size + 1)).fill(size);
  const distance = new Int32Array(size + 1);
  let startCount = 0;
  for (let number = 0; number < size; number++) {
    const cell = gridCell[number];
    const gaps = byGaps ? cells[cell] >> GAP_SHIFT : 0;
    for (let move = 0; move < 4; move++) {
      if ((gaps & (1 << move)) === 0) next[4 * number + move] = numberOf[step(grid, cell, move)];
    }
    if (kind !== "meet") distance[number] = gridDistance[cell];
    if (cells[cell] & startFlag) queue[startCount++] = number;
  }
  return { kind, size, next, distance, starts: queue.slice(0, startCount), gridCell, grid };
}

/** Whether `count` of `cells` from `offset`, which are distinct and inside, meet the goal. */
export function meetsGoal(
  { kind, distance }: BlindProblem,
  cells: Int32Array,
  count: number,
  offset = 0,
): boolean {
  if (kind === "meet") return count <= 1;
  for (let i = 0; i < count; i++) if (distance[cells[offset + i]] > 0) return false;
  return true;
}

/**
 * A lower bound in O(starts): the farthest start's distance or, for `meet`, the height plus the width of
 * the box around the starts, since a move narrows that box by at most one cell.
 */
export function plainBound({ kind, starts, distance, gridCell, grid }: BlindProblem): number {
  if (kind !== "meet") return distance[starts[0]];
  const extent = (along: (cell: number) => number): number => {
    const places = starts.map((start) => along(gridCell[start]));
    return places.reduce((a, b) => Math.max(a, b)) - places.reduce((a, b) => Math.min(a, b));
  };
  return extent((cell) => cell / grid.cols) + extent((cell) => cell % grid.cols);
}

/** Breadth-first search over the grid. Later calls to `spread` add to the same queue. */
class Flood {
  readonly distance: Int32Array;
  readonly queue: Int32Array;
  length = 0;
  readonly #grid: Grid;

  constructor(grid: Grid) {
    this.#grid = grid;
    this.distance = new Int32Array(grid.cells.length).fill(UNSEEN);
    this.queue = new Int32Array(grid.cells.length);
  }

  spread(sources: number[], sourceDistance: number, mayEnter?: (cell: number) => boolean): void {
    const { distance, queue } = this;
    let head = this.length;
    let tail = head;
    for (const cell of sources) {
      distance[cell] = sourceDistance;
      queue[tail++] = cell;
    }
    for (; head < tail; head++) {
      const cell = queue[head];
      for (let move = 0; move < 4; move++) {
        const neighbour = step(this.#grid, cell, move);
        if (distance[neighbour] !== UNSEEN || (mayEnter && !mayEnter(neighbour))) continue;
        distance[neighbour] = distance[cell] + 1;
        queue[tail++] = neighbour;
      }
    }
    this.length = tail;
  }
}

function outerRing({ rows, cols, cells }: Grid): number[] {
  const ring: number[] = [];
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride)
      if (cells[row * cols + col] !== 0) ring.push(row * cols + col);
  }
  return ring;
}

/** The first start in the piece of the maze that holds the most starts. */
function busiestStart(grid: Grid, starts: number[], startFlag: number): number {
  const flood = new Flood(grid);
  let busiest = starts[0];
  let most = 0;
  for (const start of starts) {
    if (flood.distance[start] !== UNSEEN) continue;
    const first = flood.length;
    flood.spread([start], 0);
    let count = 0;
    for (let i = first; i < flood.length; i++) if (grid.cells[flood.queue[i]] & startFlag) count++;
    if (count > most) [busiest, most] = [start, count];
  }
  return busiest;
}
