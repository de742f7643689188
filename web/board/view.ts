import { EAST, type Grid, NORTH, type Position, SOUTH, WEST } from "../../src/maze/grid.js";
import type { Spot } from "../model/edit.js";

/** Where a maze stands in a canvas. All lengths are in device pixels. */
export interface View {
  readonly width: number;
  readonly height: number;
  /** The maze's top left corner, which is negative once it has been scrolled. */
  readonly left: number;
  readonly top: number;
  readonly cell: number;
  /** Device pixels in a CSS pixel. */
  readonly ratio: number;
}

/** The part of the page that shows the maze, in CSS pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly scrollLeft: number;
  readonly scrollTop: number;
  readonly ratio: number;
}

/** Rows and cols in sight. The ends are exclusive. */
export interface Window {
  readonly firstRow: number;
  readonly endRow: number;
  readonly firstCol: number;
  readonly endCol: number;
}

export type Point = [x: number, y: number];

export const LARGEST_CELL = 96;
/** Below this many CSS pixels, a cell is a patch of colour with no shape. */
const SMALLEST_SHAPED_CELL = 7;
const MARGIN = 8;

/** Fits the maze into the frame, enlarges it by `zoom`, and centres it where it has room. */
export function viewOf({ rows, cols }: Pick<Grid, "rows" | "cols">, frame: Frame, zoom: number): View {
  const { ratio } = frame;
  const [width, height] = [Math.round(frame.width * ratio), Math.round(frame.height * ratio)];
  const margin = Math.round(Math.min(MARGIN * ratio, height / 40));
  const fit = Math.min((width - 2 * margin) / cols, (height - 2 * margin) / rows, LARGEST_CELL * ratio);
  // Whole pixels keep edges sharp, but would waste much of the frame where cells are tiny.
  const cell = fit * zoom < 5 ? fit * zoom : Math.floor(fit * zoom);
  const corner = (room: number, cells: number, scroll: number): number =>
    Math.round(Math.max(margin, (room - cells * cell) / 2) - scroll * ratio);
  return {
    width,
    height,
    left: corner(width, cols, frame.scrollLeft),
    top: corner(height, rows, frame.scrollTop),
    cell,
    ratio,
  };
}

/** The CSS pixels that `cells` cells take, with their margins. */
export function extentOf({ cell, ratio }: View, cells: number): number {
  return (cells * cell) / ratio + 2 * MARGIN;
}

export function showsShapes({ cell, ratio }: View): boolean {
  return cell >= SMALLEST_SHAPED_CELL * ratio;
}

export function windowOf({ rows, cols }: Grid, { width, height, left, top, cell }: View): Window {
  return {
    firstRow: Math.max(0, Math.floor(-top / cell)),
    endRow: Math.min(rows, Math.ceil((height - top) / cell)),
    firstCol: Math.max(0, Math.floor(-left / cell)),
    endCol: Math.min(cols, Math.ceil((width - left) / cell)),
  };
}

export function centreOf({ left, top, cell }: View, { row, col }: Position): Point {
  return [left + (col + 0.5) * cell, top + (row + 0.5) * cell];
}

/** Whether a point is within two cells of the canvas, so that something drawn around it may show. */
export function isInSight({ width, height, cell }: View, [x, y]: Point): boolean {
  return x > -2 * cell && y > -2 * cell && x < width + 2 * cell && y < height + 2 * cell;
}

/** The cell nearest to a point given in CSS pixels, its nearest side, and whether the point is on the maze. */
export function spotAt(grid: Grid, view: View, [x, y]: Point): Spot & { hit: boolean } {
  const across = (x * view.ratio - view.left) / view.cell;
  const down = (y * view.ratio - view.top) / view.cell;
  const col = Math.max(0, Math.min(grid.cols - 1, Math.floor(across)));
  const row = Math.max(0, Math.min(grid.rows - 1, Math.floor(down)));
  const [dx, dy] = [across - col - 0.5, down - row - 0.5];
  const side = moveToward(dx, dy);
  // Half of an outer thin wall lies beyond the cells.
  return { row, col, side, hit: Math.max(Math.abs(dx), Math.abs(dy)) <= (grid.thinWalls ? 0.75 : 0.5) };
}

/** The move that comes nearest to a direction on the screen. */
export function moveToward(dx: number, dy: number): number {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? EAST : WEST;
  return dy > 0 ? SOUTH : NORTH;
}
