import { DOOR, FLOOR, GAP_SHIFT, GAPS, type Grid, START, step } from "../maze/grid.js";
import { type Meter, UNLIMITED } from "../run/run.js";
import { Flood, UNSEEN } from "./flood.js";
import type { BlindProblem, GoalKind } from "./problem.js";
import type { BlindJob } from "./result.js";

/** A start that can never reach the goal, as a grid cell. For `meet`, one that cannot reach `other`. */
export interface CutOff {
  readonly kind: "cut-off";
  readonly cell: number;
  readonly other?: number;
}

/** What a maze's marks make of a goal. */
interface Rules {
  readonly kind: GoalKind;
  /** The flag that starts have. */
  readonly startFlag: number;
  /** The flags that goal cells have, or 0 where they are the outer ring or there are none. */
  readonly goalFlags: number;
}

/** Describes a job in O(cells) time, or names a start that makes it impossible. */
export function describeProblem(
  { grid, goal, skipUnreachable }: BlindJob,
  budget = UNLIMITED,
): BlindProblem | CutOff {
  const { cells } = grid;
  const rules = rulesFor(grid, goal);
  const { kind, startFlag } = rules;
  const toGoal = new Flood(grid, budget);
  addGoalCells(toGoal, grid, rules);
  toGoal.spread();

  const leastDistance = kind === "escape" ? 1 : 0;
  const reach = new Flood(grid, budget);
  for (let cell = 0; cell < cells.length; cell++) {
    if ((cells[cell] & startFlag) === 0) continue;
    if (toGoal.distance[cell] >= leastDistance) reach.add(cell);
    else if (toGoal.distance[cell] === UNSEEN && !skipUnreachable) {
      return { kind: "cut-off", cell, other: kind === "meet" ? toGoal.queue[0] : undefined };
    }
  }
  if (startFlag === START) reach.spread(toGoal.distance, leastDistance);
  return numberCells(grid, rules, toGoal, reach, budget);
}

function rulesFor({ cells, thinWalls }: Grid, goal: BlindJob["goal"]): Rules {
  let marks = 0;
  for (let cell = 0; cell < cells.length; cell++) marks |= cells[cell];
  const kind = goal === "escape" ? "escape" : marks & DOOR ? "doors" : "meet";
  const goalFlags = marks & DOOR || (kind === "escape" && thinWalls ? GAPS : 0);
  return { kind, startFlag: marks & START || FLOOR, goalFlags };
}

function addGoalCells(flood: Flood, grid: Grid, { kind, startFlag, goalFlags }: Rules): void {
  const { rows, cols, cells } = grid;
  if (kind === "meet") {
    const start = busiestStart(flood, grid, startFlag);
    if (start !== undefined) flood.add(start);
  } else if (goalFlags !== 0) {
    // A runner beside a gap has one move still to make.
    const distance = goalFlags === GAPS ? 1 : 0;
    for (let cell = 0; cell < cells.length; cell++) if (cells[cell] & goalFlags) flood.add(cell, distance);
  } else {
    for (let row = 0; row < rows; row++) {
      const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
      for (let cell = row * cols; cell < (row + 1) * cols; cell += stride)
        if (cells[cell] !== 0) flood.add(cell);
    }
  }
}

/** The first start in the piece of the maze that holds the most starts. It borrows `flood`. */
function busiestStart(flood: Flood, { cells }: Grid, startFlag: number): number | undefined {
  let busiest: number | undefined;
  let most = 0;
  for (let start = 0; start < cells.length; start++) {
    if ((cells[start] & startFlag) === 0 || flood.distance[start] !== UNSEEN) continue;
    const first = flood.length;
    flood.add(start);
    flood.spread();
    let count = 0;
    for (let i = first; i < flood.length; i++) if (cells[flood.queue[i]] & startFlag) count++;
    if (count > most) [busiest, most] = [start, count];
  }
  flood.clear();
  return busiest;
}

/** Numbers the cells of `reach`, farthest from the goal first. It takes over the arrays of both floods. */
function numberCells(grid: Grid, rules: Rules, toGoal: Flood, reach: Flood, budget: Meter): BlindProblem {
  const { kind, startFlag, goalFlags } = rules;
  const size = reach.length;
  const gridCell = reach.queue.subarray(0, size);
  const numberOf = reach.distance;
  for (let i = toGoal.length - 1, number = 0; i >= 0; i--) {
    const cell = toGoal.queue[i];
    if (numberOf[cell] === UNSEEN) numberOf[cell] = size;
    else {
      gridCell[number] = cell;
      numberOf[cell] = number++;
    }
  }

  budget.claim(20 * size);
  const next = new Int32Array(4 * (size + 1)).fill(size, 4 * size);
  const distance = new Int32Array(size + 1);
  const starts = toGoal.queue;
  let startCount = 0;
  for (let number = 0; number < size; number++) {
    if ((number & 0xffff) === 0xffff) budget.poll();
    const cell = gridCell[number];
    const gaps = (grid.cells[cell] & goalFlags & GAPS) >> GAP_SHIFT;
    for (let move = 0; move < 4; move++) {
      next[4 * number + move] = gaps & (1 << move) ? size : numberOf[step(grid, cell, move)];
    }
    if (kind !== "meet") distance[number] = toGoal.distance[cell];
    if (grid.cells[cell] & startFlag) starts[startCount++] = number;
  }
  return { kind, size, next, distance, starts: starts.subarray(0, startCount), gridCell, grid };
}
