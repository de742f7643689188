import { type Automaton, type GoalKind, NEVER, preimagesOf } from "../model/automaton.js";
import { Flood, UNSEEN } from "../model/automaton-flood.js";
import { Arena } from "../run/arena.js";
import type { Budget } from "../run/run.js";
import { unlimitedBudget } from "../run/unlimited.js";
import { IS_DOOR, IS_EXIT, IS_START, type MoveTable, moveTable } from "./blind-moves.js";
import { InputError } from "./errors.js";
import { DOOR, type Grid, numberMoves, type Position, positionOf } from "./grid.js";
import type { BlindRules } from "./rules.js";
import { option } from "./terms.js";

export type BlindGoal = "escape" | "gather";

export interface BlindQuestion extends BlindRules {
  readonly grid: Grid;
  /** Further mazes that the same plan must solve. */
  readonly otherGrids?: readonly Grid[];
  readonly goal: BlindGoal;
}

/** A start from which no plan works. */
export interface CutOff {
  /** Which of the question's mazes it is in, from 0. */
  readonly maze: number;
  readonly cell: Position;
  /** For `meet`, a start that it cannot reach. */
  readonly other?: Position;
  /** Whether the moves of `after` are what ruins it. */
  readonly isRuinedByAfter?: boolean;
}

/** `skipped` counts the starts that `skipUnreachable` leaves out. The automaton's plans follow `after`. */
export type BlindModel = { readonly skipped: number } & (
  | { readonly automaton: Automaton; readonly cutOff?: undefined }
  | { readonly automaton?: undefined; readonly cutOff: CutOff }
);

/** What a question's marks make of its goal. Throws `InputError` if it has no meaning. */
export function goalKindOf({ grid, otherGrids = [], goal }: BlindQuestion): GoalKind {
  if (goal === "escape") return "escape";
  const doorless = [grid, ...otherGrids].findIndex(({ cells }) => !cells.some((cell) => cell & DOOR));
  if (doorless < 0) return "doors";
  if (otherGrids.length === 0) return "meet";
  throw new InputError(
    `to gather with ${option("together", true)}, each maze needs a door, but maze ${doorless + 1} has none`,
  );
}

/** Folds mazes, their tiles and the rules into an automaton. Without `after` it takes O(cells) time. */
export function blindModel(question: BlindQuestion, budget: Budget = unlimitedBudget()): BlindModel {
  return Arena.during(budget, (arena): BlindModel => {
    const grids = [question.grid, ...(question.otherGrids ?? [])];
    const kind = goalKindOf(question);
    const table = moveTable(grids, kind, question.slide ? "slide" : "tiles", arena);
    const hopeful = kind === "meet" ? busiestPiece(grids, table, arena) : floodFromGoal(table, arena);

    const { size, roles } = table;
    const reached = new Flood(size, arena);
    let firstCutOff = -1;
    let skipped = 0;
    let kept = 0;
    for (let cell = 0; cell < size; cell++) {
      if ((roles[cell] & IS_START) === 0) continue;
      if (hopeful.distance[cell] !== UNSEEN) reached.add(cell);
      if (hopeful.distance[cell] !== UNSEEN || roles[cell] & IS_EXIT) kept++;
      else if (skipped++ === 0) firstCutOff = cell;
    }
    if (skipped > 0 && (!question.skipUnreachable || kept === 0)) {
      const other = kind === "meet" ? positionOf(question.grid, hopeful.queue[0]) : undefined;
      return {
        skipped: question.skipUnreachable ? skipped : 0,
        cutOff: { ...locate(grids, firstCutOff), other },
      };
    }
    const ruined = question.after ? advance(reached, numberMoves(question.after), table, hopeful, arena) : -1;
    if (ruined >= 0) return { skipped, cutOff: { ...locate(grids, ruined), isRuinedByAfter: true } };
    if (reached.length < hopeful.length) reached.forward(table.next, hopeful);
    return { skipped, automaton: renumber(grids, kind, table, hopeful, reached, budget) };
  });
}

function isReversible({ hasLongMoves, hasOneWays }: MoveTable): boolean {
  return !hasLongMoves && !hasOneWays;
}

/** The cells that can reach an exit or a door, and their distances. */
function floodFromGoal(table: MoveTable, arena: Arena): Flood {
  const { size, next, roles } = table;
  const flood = new Flood(size, arena);
  for (let cell = 0; cell < size; cell++) if (roles[cell] & IS_DOOR) flood.add(cell);
  for (let at = 0; at < 4 * size; at++) if (next[at] === size) flood.add(at >> 2, 1);
  if (isReversible(table)) flood.forward(next);
  else flood.backward(preimagesOf(next, (length) => arena.ints(length)));
  return flood;
}

/** The piece of floor that holds the most starts, flooded from the first of them. */
function busiestPiece(grids: readonly Grid[], table: MoveTable, arena: Arena): Flood {
  const { size, next, roles } = isReversible(table) ? table : moveTable(grids, "meet", "steps", arena);
  const flood = new Flood(size, arena);
  let busiest = -1;
  let most = 0;
  let pieces = 0;
  for (let start = 0; start < size; start++) {
    if ((roles[start] & IS_START) === 0 || flood.distance[start] !== UNSEEN) continue;
    const first = flood.length;
    flood.add(start);
    flood.forward(next);
    pieces++;
    let count = 0;
    for (let i = first; i < flood.length; i++) count += roles[flood.queue[i]] & IS_START;
    if (count > most) [busiest, most] = [start, count];
  }
  if (pieces <= 1) return flood;
  flood.clear();
  flood.add(busiest);
  flood.forward(next);
  return flood;
}

/** Moves the runners of `runners`, which has not spread. Gives a start that the moves ruin, or -1. */
function advance(runners: Flood, moves: Uint8Array, table: MoveTable, hopeful: Flood, arena: Arena): number {
  const { size, next } = table;
  const { queue } = runners;
  const origins = arena.copy(queue, runners.length);
  const lastSeen = arena.ints(size).fill(-1);
  let count = runners.length;
  let work = 0;
  for (let step = 0; step < moves.length; step++) {
    let end = 0;
    for (let i = 0; i < count; i++) {
      const cell = next[4 * queue[i] + moves[step]];
      if (cell === size) continue;
      if (cell > size || hopeful.distance[cell] === UNSEEN) return origins[i];
      if (lastSeen[cell] === step) continue;
      lastSeen[cell] = step;
      origins[end] = origins[i];
      queue[end++] = cell;
    }
    count = end;
    work += count;
    if (work < 0xfffff) continue;
    work = 0;
    arena.budget.poll();
  }
  runners.clear();
  for (let i = 0; i < count; i++) runners.add(queue[i]);
  return -1;
}

/** Numbers the cells of `reached`, farthest from the goal first. The result stays claimed. */
function renumber(
  grids: readonly Grid[],
  kind: GoalKind,
  table: MoveTable,
  hopeful: Flood,
  reached: Flood,
  budget: Budget,
): Automaton {
  const size = reached.length;
  const kept = new Arena(budget);
  const cellOf = kept.ints(size);
  const starts = kept.ints(size);
  const distance = kept.ints(size + 2);
  const stateOf = reached.queue.fill(size + 1);
  let startCount = 0;
  for (let i = hopeful.length - 1, state = 0; i >= 0; i--) {
    const cell = hopeful.queue[i];
    const fromStart = reached.distance[cell];
    if (fromStart === UNSEEN) continue;
    if (fromStart === 0) starts[startCount++] = state;
    cellOf[state] = cell;
    stateOf[cell] = state++;
  }
  distance[size + 1] = NEVER;

  // In the order of the cells, as most of the reads are then close together.
  const next = kept.ints(4 * (size + 2));
  let noDeadState = true;
  for (let cell = 0; cell < table.size; cell++) {
    if ((cell & 0xffff) === 0xffff) budget.poll();
    const state = stateOf[cell];
    if (state > size) continue;
    if (kind !== "meet") distance[state] = hopeful.distance[cell];
    for (let move = 0; move < 4; move++) {
      const target = table.next[4 * cell + move];
      next[4 * state + move] = target < table.size ? stateOf[target] : target - table.size + size;
      if (next[4 * state + move] > size) noDeadState = false;
    }
  }
  next.fill(size, 4 * size).fill(size + 1, 4 * size + 4);

  const geometry = { shapes: grids.map(({ rows, cols }) => ({ rows, cols })), cellOf };
  const properties = { reversible: isReversible(table), unitMoves: !table.hasLongMoves, noDeadState };
  return { kind, size, next, distance, starts: starts.subarray(0, startCount), properties, geometry };
}

/** The maze and the position behind a number of a `MoveTable`. */
function locate(grids: readonly Grid[], number: number): Pick<CutOff, "maze" | "cell"> {
  let maze = 0;
  let cell = number;
  while (cell >= grids[maze].cells.length) cell -= grids[maze++].cells.length;
  return { maze, cell: positionOf(grids[maze], cell) };
}
