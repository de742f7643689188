import { isOpenSide } from "../../src/formats/write.js";
import {
  cellsWith,
  EAST,
  GAP_SHIFT,
  GAPS,
  NORTH,
  positionOf,
  SOUTH,
  START,
  WEST,
} from "../../src/maze/grid.js";
import { beside, COL_STEP, contains, ROW_STEP } from "../model/edit.js";
import type { Goals } from "../model/scene.js";
import { circle, fillSquare, type Pen, stroke } from "./pen.js";
import { pixelOf, Raster } from "./raster.js";
import { centreOf, showsShapes, windowOf } from "./view.js";

type IsDoor = Goals["isDoor"];

/** On a maze with tiny cells, up to this many marks are drawn larger than their cells. */
const MAX_BEACONS = 24;
/** Beyond this many tiny cells, walls at full strength would drown the runners. */
const FAR_CELLS = 10_000;

/** Draws what a plan does not change: floor, walls and marks. */
export function drawTerrain(pen: Pen, { isDoor, byGaps }: Goals): void {
  if (showsShapes(pen.view)) drawTiles(pen, isDoor);
  else drawPixels(pen, isDoor);
  if (pen.grid.thinWalls && pen.view.cell >= 2) drawThinWalls(pen);
  if (byGaps) drawGaps(pen);
}

/** The line between two tiles, in device pixels. */
export function groutOf({ view }: Pen): number {
  return view.cell < 14 * view.ratio ? 0 : 2 * Math.round(view.cell / 56) || 1;
}

function forEachInSight({ grid, view }: Pen, visit: (row: number, col: number) => void, stride = 1): void {
  const { firstRow, endRow, firstCol, endCol } = windowOf(grid, view);
  for (let row = firstRow; row < endRow; row += stride) {
    for (let col = firstCol; col < endCol; col += stride) visit(row, col);
  }
}

function drawTiles(pen: Pen, isDoor: IsDoor): void {
  const { context, grid, view, palette } = pen;
  const grout = groutOf(pen);
  const radius = grout > 0 ? view.cell / 9 : 0;
  context.fillStyle = palette.grout;
  context.beginPath();
  context.roundRect(view.left, view.top, grid.cols * view.cell, grid.rows * view.cell, 1.5 * radius);
  context.fill();
  forEachInSight(pen, (row, col) => {
    const cell = row * grid.cols + col;
    const [x, y] = centreOf(view, { row, col });
    if (grid.cells[cell] === 0) return drawBlock(pen, row, col, 1.3 * radius);
    context.fillStyle = isDoor(cell) ? palette.door : palette.floor;
    fillSquare(pen, x, y, view.cell - grout, radius);
    if (isDoor(cell) && grout > 0) drawDoor(pen, x, y);
    if (grid.cells[cell] & START) {
      circle(pen, x, y, view.cell * 0.36);
      stroke(pen, palette.runner, Math.max(1, view.cell / 16));
    }
  });
}

/** Neighbouring blocks run together, and only their outer corners are rounded. */
function drawBlock({ context, grid, view, palette }: Pen, row: number, col: number, radius: number): void {
  const [x, y] = [view.left + col * view.cell, view.top + row * view.cell];
  context.fillStyle = palette.wall;
  if (radius === 0) {
    context.fillRect(x, y, view.cell, view.cell);
    return;
  }
  const [east, north, south, west] = [EAST, NORTH, SOUTH, WEST].map((move) => {
    const other = beside({ row, col }, move);
    return !contains(grid, other) || grid.cells[other.row * grid.cols + other.col] !== 0;
  });
  const corners = [north && west, north && east, south && east, south && west];
  context.beginPath();
  context.roundRect(
    x,
    y,
    view.cell,
    view.cell,
    corners.map((isFree) => (isFree ? radius : 0)),
  );
  context.fill();
}

/** An arch, so that a door is known by its shape as well as its colour. */
function drawDoor(pen: Pen, x: number, y: number): void {
  const { context, view, palette } = pen;
  const half = view.cell * 0.17;
  context.beginPath();
  context.arc(x, y - 0.35 * half, half, Math.PI, 0);
  context.lineTo(x + half, y + 1.35 * half);
  context.lineTo(x - half, y + 1.35 * half);
  context.fillStyle = palette["door-mark"];
  context.fill();
}

function drawPixels(pen: Pen, isDoor: IsDoor): void {
  const { grid, palette } = pen;
  const raster = new Raster(pen);
  const isFar = grid.cells.length > FAR_CELLS;
  const [wall, floor, door, start] = [
    isFar ? palette["far-wall"] : palette.wall,
    palette.floor,
    palette.door,
    palette.runner,
  ].map(pixelOf);
  const pixelAt = (cell: number): number => {
    if (grid.cells[cell] === 0) return wall;
    if (grid.cells[cell] & START) return start;
    return isDoor(cell) ? door : floor;
  };
  const paint = (row: number, col: number): void =>
    raster.set(row * grid.cols + col, pixelAt(row * grid.cols + col));
  forEachInSight(pen, paint, raster.stride);
  raster.draw();
  drawBeacons(pen, palette.door, isDoor);
  drawBeacons(pen, palette.runner, (cell) => (grid.cells[cell] & START) !== 0);
}

function drawBeacons(pen: Pen, colour: string, isMarked: (cell: number) => boolean): void {
  const { context, grid, view, palette } = pen;
  const marked: number[] = [];
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (isMarked(cell) && marked.push(cell) > MAX_BEACONS) return;
  }
  for (const cell of marked) {
    const radius = Math.max(view.cell / 2, Math.min(6 * view.ratio, view.height / 40));
    circle(pen, ...centreOf(view, positionOf(grid, cell)), radius);
    context.fillStyle = colour;
    context.fill();
    stroke(pen, palette.floor, radius / 4);
  }
}

function drawThinWalls(pen: Pen): void {
  const { context, grid, view, palette } = pen;
  const width = Math.max(1, Math.round(view.cell / 8));
  const overhang = Math.floor(width / 2);
  context.fillStyle = palette.wall;
  forEachInSight(pen, (row, col) => {
    const value = grid.cells[row * grid.cols + col];
    const x = Math.round(view.left + col * view.cell) - overhang;
    const y = Math.round(view.top + row * view.cell) - overhang;
    const length = Math.ceil(view.cell) + width;
    if (!isOpenSide(value, NORTH)) context.fillRect(x, y, length, width);
    if (!isOpenSide(value, WEST)) context.fillRect(x, y, width, length);
    if (row === grid.rows - 1 && !isOpenSide(value, SOUTH)) context.fillRect(x, y + view.cell, length, width);
    if (col === grid.cols - 1 && !isOpenSide(value, EAST)) context.fillRect(x + view.cell, y, width, length);
  });
}

/** A threshold in each gap of the outer wall. */
function drawGaps(pen: Pen): void {
  const { context, grid, view, palette } = pen;
  context.beginPath();
  for (const cell of cellsWith(grid, GAPS)) {
    const [x, y] = centreOf(view, positionOf(grid, cell));
    for (let move = 0; move < 4; move++) {
      if (!(grid.cells[cell] & (1 << (move + GAP_SHIFT)))) continue;
      const [dx, dy] = [COL_STEP[move] * view.cell, ROW_STEP[move] * view.cell];
      context.moveTo(x + dx / 2 - dy / 3, y + dy / 2 - dx / 3);
      context.lineTo(x + dx / 2 + dy / 3, y + dy / 2 + dx / 3);
    }
  }
  stroke(pen, palette.door, Math.max(2 * view.ratio, view.cell / 6));
}
