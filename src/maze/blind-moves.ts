import type { GoalKind } from "../model/automaton.js";
import type { Arena } from "../run/arena.js";
import { DOOR, FLOOR, GAP_SHIFT, type Grid, START, TILE, TILES } from "./grid.js";

/** The bits of `MoveTable.roles`. */
export const IS_START = 1;
export const IS_EXIT = 2;
export const IS_DOOR = 4;

/**
 * What each move does on each cell of some mazes, whose cells are numbered on from one maze to the next.
 * Number `size` is out, and `size + 1` is lost. Nobody stands on a wall, a hole or an exit, so those lead to lost.
 */
export interface MoveTable {
  readonly size: number;
  /** `next[4 * cell + move]`. */
  readonly next: Int32Array;
  readonly roles: Int32Array;
  /** Whether ice or sliding can carry a runner past the next cell. */
  readonly hasLongMoves: boolean;
  readonly hasOneWays: boolean;
}

/** `"steps"` takes ice and one-way tiles for floor. */
export type Motion = "slide" | "tiles" | "steps";

/** Applies the rules of blind moves to every cell, in O(cells) time. */
export function moveTable(grids: readonly Grid[], kind: GoalKind, motion: Motion, arena: Arena): MoveTable {
  const size = grids.reduce((sum, { cells }) => sum + cells.length, 0);
  const next = arena.ints(4 * (size + 2)).fill(size + 1);
  next.fill(size, 4 * size, 4 * size + 4);
  const table = { size, next, roles: arena.ints(size), hasLongMoves: motion === "slide", hasOneWays: false };
  let offset = 0;
  for (const grid of grids) {
    let marks = 0;
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const tile = grid.cells[cell] & TILE;
      marks |= grid.cells[cell];
      if (tile === TILES.ice) table.hasLongMoves = true;
      else if (tile >= TILES.east) table.hasOneWays = true;
    }
    assignRoles(table, offset, grid, kind, marks);
    for (let move = 0; move < 4; move++) {
      const gap = kind === "escape" && (marks & DOOR) === 0 ? 1 << (GAP_SHIFT + move) : 0;
      fillMove(table, offset, grid, move, gap, motion);
      if (grid.cells.length > 0xffff) arena.budget.poll();
    }
    offset += grid.cells.length;
  }
  return table;
}

function isGround(cell: number): boolean {
  return cell !== 0 && (cell & TILE) !== TILES.hole;
}

function assignRoles({ roles }: MoveTable, offset: number, grid: Grid, kind: GoalKind, marks: number): void {
  const { rows, cols, cells, thinWalls } = grid;
  const startFlag = marks & START || FLOOR;
  const doorRole = kind === "escape" ? IS_EXIT : IS_DOOR;
  const ringRole = kind === "escape" && !thinWalls && (marks & DOOR) === 0 ? IS_EXIT : 0;
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (!isGround(cells[cell])) continue;
      const isOnRing = row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
      roles[offset + cell] =
        (cells[cell] & startFlag ? IS_START : 0) |
        (cells[cell] & DOOR ? doorRole : 0) |
        (isOnRing ? ringRole : 0);
    }
  }
}

/** Goes against the move, so that a runner who slides on ends where the cell ahead is known to lead. */
function fillMove(
  table: MoveTable,
  offset: number,
  grid: Grid,
  move: number,
  gap: number,
  motion: Motion,
): void {
  const { size, next, roles } = table;
  const { cells } = grid;
  const stride = move === 0 ? 1 : move === 3 ? -1 : move === 1 ? -grid.cols : grid.cols;
  const ownWay = TILES.east + move * (TILES.north - TILES.east);
  const slides = motion === "slide";
  const heedsTiles = motion !== "steps";
  for (let i = 0; i < cells.length; i++) {
    const cell = stride > 0 ? cells.length - 1 - i : i;
    const from = offset + cell;
    if (!isGround(cells[cell]) || roles[from] & IS_EXIT) continue;
    const tile = cells[cell] & TILE;
    let target = from + stride;
    if (heedsTiles && tile >= TILES.east && tile !== ownWay) target = from;
    else if ((cells[cell] & (1 << move)) === 0) target = cells[cell] & gap ? size : from;
    else if (roles[target] & IS_EXIT) target = size;
    else if (!isGround(cells[cell + stride])) target = size + 1;
    else if (slides || (heedsTiles && (cells[cell + stride] & TILE) === TILES.ice))
      target = next[4 * target + move];
    next[4 * from + move] = target;
  }
}
