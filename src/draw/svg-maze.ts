import type { Grid } from "../maze/grid.js";
import { Blocks } from "./blocks.js";
import { hasThinWall } from "./canvas.js";
import { dotsPath, runsPath } from "./paths.js";

/** Areas that take more path data than this are shaded by the block. */
const MAX_AREA_BYTES = 250_000;
const MAX_EXACT_CELLS = 1_100_000;
const AREA_BLOCKS = 160;
const SHADES = 4;
/** More cells than this are drawn as the blocks that hold them. */
const MAX_DOTS = 1000;
const DOT_BLOCKS = 64;
const MAX_ASPECT = 160;

export function round(value: number): number {
  return Number(value.toPrecision(5));
}

function squareBlocks(grid: Grid, count: number): Blocks {
  const side = Math.ceil(Math.max(grid.rows, grid.cols) / count);
  return new Blocks(grid, side, side);
}

/** Where the maze lies, in cells. One that is too thin to see is drawn thicker. */
function floorBox({ rows, cols }: Grid): { x: number; y: number; width: number; height: number } {
  const width = Math.max(cols, rows / MAX_ASPECT);
  const height = Math.max(rows, cols / MAX_ASPECT);
  return { x: (cols - 1 - width) / 2, y: (rows - 1 - height) / 2, width, height };
}

export function floorLayer(grid: Grid): string {
  const attributes = Object.entries(floorBox(grid)).map(([name, value]) => `${name}="${round(value)}"`);
  return `<rect class="wayout-floor" ${attributes.join(" ")}/>`;
}

/** The chosen blocks, filled. The origin is the middle of the first cell, as for every layer. */
function filled(
  grid: Grid,
  blocks: Blocks,
  attributes: string,
  isChosen: (block: number) => boolean,
): string {
  const { rows, cols } = blocks;
  const data = runsPath("h", rows, cols, (row, col) => isChosen(row * cols + col));
  const { x, y, width, height } = floorBox(grid);
  const place = `translate(${round(x)} ${round(y + height / rows / 2)})scale(${round(width / cols)} ${round(height / rows)})`;
  return data && `<path ${attributes} style="stroke-linecap:butt" transform="${place}" d="${data}"/>`;
}

function thinWalls(grid: Grid): string {
  const { rows, cols } = grid;
  const paths = [
    runsPath("h", rows + 1, cols, (row, col) => hasThinWall(grid, row, col, "top")),
    runsPath("v", cols + 1, rows, (col, row) => hasThinWall(grid, row, col, "left")),
  ].map((data) => `<path d="${data}"/>`);
  return `<g class="wayout-wall" stroke-width=".14" stroke-linecap="square" transform="translate(-.5 -.5)">${paths.join("")}</g>`;
}

/** What `draw` gives, unless the maze or the drawing is too large. */
function unlessLarge(grid: Grid, draw: () => string): string | undefined {
  const drawing = grid.cells.length <= MAX_EXACT_CELLS ? draw() : undefined;
  return drawing !== undefined && drawing.length <= MAX_AREA_BYTES ? drawing : undefined;
}

/** The chosen cells, filled in the colour of a class, or shaded by the block where they are too many. */
export function areaLayer(grid: Grid, name: string, isChosen: (cell: number) => boolean): string {
  const look = `class="wayout-${name}"`;
  const exact = unlessLarge(grid, () =>
    filled(grid, new Blocks(grid, 1, 1), `${look} shape-rendering="crispEdges"`, isChosen),
  );
  if (exact !== undefined) return exact;
  const blocks = squareBlocks(grid, AREA_BLOCKS);
  const shades = blocks.shades(SHADES, isChosen);
  return Array.from({ length: SHADES }, (_, index) =>
    filled(grid, blocks, `${look} opacity="${(index + 1) / SHADES}"`, (block) => shades[block] === index + 1),
  ).join("");
}

export function wallLayer(grid: Grid): string {
  const thin = grid.thinWalls ? unlessLarge(grid, () => thinWalls(grid)) : undefined;
  return areaLayer(grid, "wall", (cell) => grid.cells[cell] === 0) + (thin ?? "");
}

/** Cells as dots of `size`, in the style of a class, or as blocks where they are too many. */
export function cellLayer(grid: Grid, cells: Int32Array | number[], name: string, size: number): string {
  if (cells.length === 0) return "";
  if (cells.length <= MAX_DOTS) {
    return `<path class="wayout-${name}" stroke-width="${round(size)}" d="${dotsPath(grid, cells)}"/>`;
  }
  const blocks = squareBlocks(grid, DOT_BLOCKS);
  const isHeld = new Uint8Array(blocks.rows * blocks.cols);
  for (let index = 0; index < cells.length; index++) isHeld[blocks.of(cells[index])] = 1;
  return filled(grid, blocks, `class="wayout-${name}" stroke-opacity=".45"`, (block) => isHeld[block] === 1);
}
