import {
  blockGrid,
  cellsWith,
  checkSize,
  contains,
  DOOR,
  EAST,
  FLOOR,
  GAP_SHIFT,
  type Grid,
  isOpenSide,
  NORTH,
  PASSAGES,
  type Position,
  SOUTH,
  START,
  TILE,
  TILES,
  type Tile,
  WEST,
} from "../../src/maze/grid.js";

export type Mark = "start" | "door";
export type Paint = "wall" | "floor" | Mark | Tile;

/** A cell, and the side of it (a move number) where a thin wall would go. */
export interface Spot extends Position {
  readonly side: number;
}

export interface Brush {
  readonly paint: Paint;
  /** Whether it adds its paint or takes it away. */
  readonly adds: boolean;
  /** For a stroke that carries a mark: the maze without it. Nothing that the mark passes over changes. */
  readonly beneath?: Grid;
}

export const ROW_STEP: readonly number[] = [0, -1, 1, 0];
export const COL_STEP: readonly number[] = [1, 0, 0, -1];
export const MARK = { start: START, door: DOOR } as const;

export function isMark(paint: Paint): paint is Mark {
  return paint in MARK;
}

export function cellOf({ cols }: Grid, { row, col }: Position): number {
  return row * cols + col;
}

/**
 * The brush for a stroke. One that begins on its own paint rubs that paint out, or carries it if it is a mark.
 * With `fetches`, a maze's only start or door is carried wherever the stroke begins.
 */
export function brushAt(grid: Grid, spot: Spot, paint: Paint, fetches: boolean): Brush {
  const cell = cellOf(grid, spot);
  const value = grid.cells[cell];
  if (paint === "wall") return { paint, adds: grid.thinWalls ? isOpenSide(value, spot.side) : value !== 0 };
  if (paint === "floor") {
    return grid.thinWalls && !(value & (START | DOOR | TILE))
      ? { paint: "wall", adds: false }
      : { paint, adds: true };
  }
  if (!isMark(paint)) return { paint, adds: (value & TILE) !== TILES[paint] };
  const marked = cellsWith(grid, MARK[paint]);
  const isFetched = fetches && marked.length <= 1;
  const isGrabbed = (value & MARK[paint]) !== 0;
  if (!isFetched && !isGrabbed) return { paint, adds: true };
  const cells = grid.cells.slice();
  cells[isGrabbed ? cell : (marked[0] ?? cell)] &= ~MARK[paint];
  return { paint, adds: isFetched, beneath: { ...grid, cells } };
}

/** Paints the first spot of a stroke. Returns `grid` itself if that changes nothing. */
export function paintSpot(grid: Grid, brush: Brush, spot: Spot): Grid {
  return painted(grid, brush, [spot]);
}

/** Paints on in a straight line. A mark is never dragged onto a wall or a hole. */
export function paintLine(grid: Grid, brush: Brush, from: Spot, to: Spot): Grid {
  if (!isMark(brush.paint)) return painted(grid, brush, spotsBetween(from, to));
  const { cells } = brush.beneath ?? grid;
  const spots = (brush.beneath ? [to] : spotsBetween(from, to)).filter((spot) =>
    isGround(cells[cellOf(grid, spot)]),
  );
  return spots.length > 0 ? painted(grid, { ...brush, adds: true }, spots) : grid;
}

/** Whether a runner can stand on a cell of this value. */
export function isGround(value: number): boolean {
  return value !== 0 && (value & TILE) !== TILES.hole;
}

function painted(grid: Grid, brush: Brush, spots: readonly Spot[]): Grid {
  const cells = (brush.beneath ?? grid).cells.slice();
  const next = { ...grid, cells };
  for (const spot of spots) {
    const cell = cellOf(grid, spot);
    if (brush.paint === "wall" && grid.thinWalls) setSide(next, spot, spot.side, !brush.adds);
    else cells[cell] = paintedValue(cells[cell], brush);
  }
  if (!grid.thinWalls) rejoin(next);
  return cells.every((value, cell) => value === grid.cells[cell]) ? grid : next;
}

function paintedValue(value: number, { paint, adds }: Brush): number {
  const bare = (value | FLOOR) & ~(START | DOOR | TILE);
  if (paint === "floor") return bare;
  if (paint === "wall") return adds ? 0 : value | FLOOR;
  if (isMark(paint)) return adds ? (isGround(value) ? value : bare) | MARK[paint] : value & ~MARK[paint];
  if (!adds) return (value & TILE) === TILES[paint] ? value & ~TILE : value;
  return bare | TILES[paint] | (paint === "hole" ? 0 : value & (START | DOOR));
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
