import {
  cellsWith,
  contains,
  DOOR,
  EAST,
  GAP_SHIFT,
  GAPS,
  isOpenSide,
  NORTH,
  positionOf,
  SOUTH,
  START,
  tileOf,
  WEST,
} from "../../src/maze/grid.js";
import { beside, COL_STEP, ROW_STEP } from "../model/edit.js";
import type { Goals } from "../model/scene.js";
import { colourOfTile, drawFloor } from "./floor.js";
import { circle, groutOf, type Pen, stroke } from "./pen.js";
import { pixelOf, Raster } from "./raster.js";
import { centreOf, showsShapes, windowOf } from "./view.js";

/** On a maze with tiny cells, up to this many marks are drawn larger than their cells. */
const MAX_BEACONS = 24;
/** Beyond this many tiny cells, walls at full strength would drown the runners. */
const FAR_CELLS = 10_000;

/** Draws what a plan does not change: floor, walls and marks. */
export function drawTerrain(pen: Pen, goals: Goals): void {
  if (showsShapes(pen.view)) drawTiles(pen, goals);
  else drawPixels(pen, goals);
  if (pen.grid.thinWalls && pen.view.cell >= 2) drawThinWalls(pen);
  if (goals.byGaps) drawGaps(pen);
}

function forEachInSight({ grid, view }: Pen, visit: (row: number, col: number) => void, stride = 1): void {
  const { firstRow, endRow, firstCol, endCol } = windowOf(grid, view);
  for (let row = firstRow; row < endRow; row += stride) {
    for (let col = firstCol; col < endCol; col += stride) visit(row, col);
  }
}

function drawTiles(pen: Pen, goals: Goals): void {
  const { context, grid, view, palette } = pen;
  const radius = groutOf(pen) > 0 ? view.cell / 9 : 0;
  context.fillStyle = palette.grout;
  context.beginPath();
  context.roundRect(view.left, view.top, grid.cols * view.cell, grid.rows * view.cell, 1.5 * radius);
  context.fill();
  forEachInSight(pen, (row, col) => {
    if (grid.cells[row * grid.cols + col] === 0) drawBlock(pen, row, col, 1.3 * radius);
    else drawFloor(pen, { row, col }, goals);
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

function drawPixels(pen: Pen, { isOpenEdge, idleMarks }: Goals): void {
  const { grid, palette } = pen;
  const raster = new Raster(pen);
  const wall = pixelOf(grid.cells.length > FAR_CELLS ? palette["far-wall"] : palette.wall);
  const edge = pixelOf(palette.door);
  const colourOf = (value: number): string => {
    if (value & START) return palette.runner;
    return value & DOOR ? palette.door : palette[colourOfTile(tileOf(value))];
  };
  // A cell's bits from `START` up are its marks and its tile.
  const pixels = Array.from({ length: 32 }, (_, bits) => pixelOf(colourOf((bits * START) & ~idleMarks)));
  const pixelAt = (cell: number): number => {
    if (grid.cells[cell] === 0) return wall;
    return isOpenEdge(cell) ? edge : pixels[(grid.cells[cell] / START) | 0];
  };
  const paint = (row: number, col: number): void =>
    raster.set(row * grid.cols + col, pixelAt(row * grid.cols + col));
  forEachInSight(pen, paint, raster.stride);
  raster.draw();
  const hasMark = (cell: number, mark: number): boolean => (grid.cells[cell] & mark & ~idleMarks) !== 0;
  drawBeacons(pen, palette.door, (cell) => hasMark(cell, DOOR) || isOpenEdge(cell));
  drawBeacons(pen, palette.runner, (cell) => hasMark(cell, START));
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
