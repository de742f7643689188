import { isOpenSide } from "../../src/formats/write.js";
import {
  blockGrid,
  checkSize,
  DOOR,
  EAST,
  FLOOR,
  GAP_SHIFT,
  type Grid,
  NORTH,
  PASSAGES,
  type Position,
  SOUTH,
  START,
  WEST,
} from "../../src/maze/grid.js";

export type Paint = "wall" | "floor" | "start" | "door";

/** A cell, and the side of it (a move number) where a thin wall would go. */
export interface Spot extends Position {
  readonly side: number;
}

export interface Brush {
  readonly paint: Paint;
  /** Whether it adds its paint or takes it away. */
  readonly adds: boolean;
  /** Whether a maze has just one of this mark, so that painting it moves it. */
  readonly moves: boolean;
}

export const ROW_STEP: readonly number[] = [0, -1, 1, 0];
export const COL_STEP: readonly number[] = [1, 0, 0, -1];
const MARK = { start: START, door: DOOR } as const;

/** The brush for a stroke. One that begins on its own paint rubs that paint out. */
export function brushAt(grid: Grid, spot: Spot, paint: Paint, singleMarks: boolean): Brush {
  const value = grid.cells[spot.row * grid.cols + spot.col];
  if (paint === "floor" && grid.thinWalls && !(value & (START | DOOR))) {
    return { paint: "wall", adds: false, moves: false };
  }
  if (paint === "floor") return { paint, adds: true, moves: false };
  if (paint !== "wall") return { paint, adds: singleMarks || !(value & MARK[paint]), moves: singleMarks };
  return { paint, adds: grid.thinWalls ? isOpenSide(value, spot.side) : value !== 0, moves: false };
}

/** Paints a straight line. Returns `grid` itself if that changes nothing. */
export function paintLine(grid: Grid, brush: Brush, from: Spot, to: Spot): Grid {
  const cells = grid.cells.slice();
  const painted = { ...grid, cells };
  for (const spot of brush.moves ? [to] : spotsBetween(from, to)) paintSpot(painted, brush, spot);
  if (!grid.thinWalls) rejoin(painted);
  return cells.every((value, cell) => value === grid.cells[cell]) ? grid : painted;
}

/** Crops the maze, or adds floor, at the bottom and the right. */
export function resize(grid: Grid, rows: number, cols: number): Grid {
  checkSize(rows, cols);
  const cells = new Uint16Array(rows * cols).fill(FLOOR | PASSAGES);
  const resized = { ...grid, rows, cols, cells };
  const keptCols = Math.min(cols, grid.cols);
  for (let row = 0; row < Math.min(rows, grid.rows); row++) {
    cells.set(grid.cells.subarray(row * grid.cols, row * grid.cols + keptCols), row * cols);
  }
  if (grid.thinWalls) mendThinWalls(resized);
  else rejoin(resized);
  return resized;
}

/** An empty floor of the same size. */
export function clear({ rows, cols }: Grid): Grid {
  return blockGrid(rows, cols, new Uint16Array(rows * cols).fill(FLOOR));
}

export function contains({ rows, cols }: Grid, { row, col }: Position): boolean {
  return row >= 0 && col >= 0 && row < rows && col < cols;
}

export function beside({ row, col }: Position, move: number): Position {
  return { row: row + ROW_STEP[move], col: col + COL_STEP[move] };
}

function spotsBetween(from: Spot, to: Spot): Spot[] {
  const span = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col), 1);
  return Array.from({ length: span + 1 }, (_, i) => ({
    row: from.row + Math.round(((to.row - from.row) * i) / span),
    col: from.col + Math.round(((to.col - from.col) * i) / span),
    side: to.side,
  }));
}

function paintSpot(grid: Grid, { paint, adds, moves }: Brush, spot: Spot): void {
  const { cells } = grid;
  const cell = spot.row * grid.cols + spot.col;
  if (paint === "floor") cells[cell] = (cells[cell] | FLOOR) & ~(START | DOOR);
  else if (paint === "wall" && grid.thinWalls) setSide(grid, spot, spot.side, !adds);
  else if (paint === "wall") cells[cell] = adds ? 0 : cells[cell] | FLOOR;
  else {
    if (moves) for (let other = 0; other < cells.length; other++) cells[other] &= ~MARK[paint];
    cells[cell] = adds ? cells[cell] | FLOOR | MARK[paint] : cells[cell] & ~MARK[paint];
  }
}

/** Makes the passages of a grid of blocks fit its walls again. */
function rejoin({ rows, cols, cells }: Grid): void {
  for (let cell = 0; cell < cells.length; cell++) cells[cell] &= ~PASSAGES;
  blockGrid(rows, cols, cells);
}

/** Opens or closes a thin wall from both sides. An opening in the outer wall is a gap. */
function setSide(grid: Grid, position: Position, side: number, open: boolean): void {
  const write = ({ row, col }: Position, move: number, shift: number): void => {
    const closed = grid.cells[row * grid.cols + col] & ~((1 << move) | (1 << (move + GAP_SHIFT)));
    grid.cells[row * grid.cols + col] = open ? closed | (1 << (move + shift)) : closed;
  };
  const other = beside(position, side);
  write(position, side, contains(grid, other) ? 0 : GAP_SHIFT);
  if (contains(grid, other)) write(other, 3 - side, 0);
}

/** After a resize, a wall on either side of an edge stands, and a passage to nowhere is closed. */
function mendThinWalls(grid: Grid): void {
  const { rows, cols, cells } = grid;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      for (const side of [EAST, NORTH, SOUTH, WEST]) {
        const value = cells[row * cols + col];
        const other = beside({ row, col }, side);
        const open = contains(grid, other)
          ? isOpenSide(value, side) && isOpenSide(cells[other.row * cols + other.col], 3 - side)
          : (value & (1 << (side + GAP_SHIFT))) !== 0;
        setSide(grid, { row, col }, side, open);
      }
    }
  }
}
