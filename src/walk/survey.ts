import { plural } from "../formats/faults.js";
import { describePosition, type Grid, positionOf } from "../maze/grid.js";
import { ints } from "../run/arrays.js";
import type { Budget } from "../run/run.js";
import { findEnds } from "./ends.js";
import type { WalkGraph } from "./graph.js";
import { distancesFrom } from "./paths.js";
import { blockGraph, type Chain, usableChain } from "./usable.js";

/** What linear time tells about a maze. Every length has the parity of `shortest`, and so has `bound`. */
export interface Survey extends Chain {
  readonly toDoor: Int32Array;
  readonly shortest: number;
  /** No walk is longer. */
  readonly bound: number;
}

/** Below this size a survey is over before it is worth a look at the clock. */
const POLLED_CELLS = 10_000;

/** Null where the door cannot be reached. */
export function surveyMaze(grid: Grid, budget: Budget): Survey | null {
  const chain = usableChain(grid, budget);
  if (chain === null) return null;
  const { graph, joints } = chain;
  const toDoor = distancesFrom(graph, graph.door);
  if (graph.size > POLLED_CELLS) budget.poll();
  let bound = 0;
  for (let i = 1; i < joints.length; i++) bound += colourBound(toDoor, joints[i - 1], joints[i]);
  return { graph, joints, toDoor, shortest: toDoor[0], bound };
}

/** One block, with each cell's distance to where walks leave it. */
export function surveyBlock(survey: Survey, index: number): { graph: WalkGraph; toDoor: Int32Array } {
  const graph = blockGraph(survey, index);
  const first = survey.joints[index];
  const toDoor = ints(graph.size);
  const beyond = survey.toDoor[first + graph.door];
  for (let cell = 0; cell < graph.size; cell++) toDoor[cell] = survey.toDoor[first + cell] - beyond;
  return { graph, toDoor };
}

/** The most moves across the block of cells `first` to `last`, given that a walk alternates colours. */
export function colourBound(toDoor: Int32Array, first: number, last: number): number {
  let unlike = 0;
  for (let cell = first; cell <= last; cell++) unlike += (toDoor[cell] ^ toDoor[first]) & 1;
  const alike = last - first + 1 - unlike;
  const endsAlike = ((toDoor[first] ^ toDoor[last]) & 1) === 0;
  return endsAlike ? 2 * Math.min(alike - 1, unlike) : 2 * Math.min(alike, unlike) - 1;
}

export function cutOffReason(grid: Grid): string {
  const { start, door } = findEnds(grid);
  const place = (cell: number): string => describePosition(positionOf(grid, cell));
  return `the door at ${place(door)} is cut off from the start at ${place(start)}`;
}

/** Why no walk has `steps` moves, where the survey shows it. */
export function quickRefusal({ graph, shortest, bound }: Survey, steps: number): string | undefined {
  if (steps < shortest) return `the door is too far: the shortest walk has ${plural(shortest, "move")}`;
  if (steps > 0 && shortest === 0) return "the start is the door, so the only walk has 0 moves";
  if (((steps ^ shortest) & 1) !== 0) {
    return `wrong parity: every walk from this start to this door has an ${shortest & 1 ? "odd" : "even"} length`;
  }
  if (steps >= graph.size) {
    return `too few usable cells: only ${graph.size} lie on a way to the door, and ${plural(steps, "move")} need ${steps + 1}`;
  }
  if (steps > bound) {
    return `too few usable cells of one chessboard colour: a walk alternates colours, so it has at most ${plural(bound, "move")}`;
  }
  return undefined;
}
