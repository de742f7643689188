import type { Grid } from "../maze/grid.js";
import { Blocks } from "./blocks.js";
import { hasThinWall } from "./canvas.js";
import { dotsPath, runsPath } from "./paths.js";

/** Walls that take more path data than this are shaded by the block. */
const MAX_WALL_BYTES = 250_000;
const MAX_EXACT_CELLS = 1_100_000;
const WALL_BLOCKS = 160;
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
  return `<rect class="floor" ${attributes.join(" ")}/>`;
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

function exactWalls(grid: Grid): string {
  const { rows, cols, cells } = grid;
  const solid = filled(
    grid,
    new Blocks(grid, 1, 1),
    'class="wall" shape-rendering="crispEdges"',
    (cell) => !cells[cell],
  );
  if (!grid.thinWalls) return solid;
  const paths = [
    runsPath("h", rows + 1, cols, (row, col) => hasThinWall(grid, row, col, "top")),
    runsPath("v", cols + 1, rows, (col, row) => hasThinWall(grid, row, col, "left")),
  ].map((data) => `<path d="${data}"/>`);
  return `${solid}<g class="wall" stroke-width=".14" stroke-linecap="square" transform="translate(-.5 -.5)">${paths.join("")}</g>`;
}

export function wallLayer(grid: Grid): string {
  const exact = grid.cells.length <= MAX_EXACT_CELLS ? exactWalls(grid) : undefined;
  if (exact !== undefined && exact.length <= MAX_WALL_BYTES) return exact;
  const blocks = squareBlocks(grid, WALL_BLOCKS);
  const shades = blocks.shades(SHADES);
  return Array.from({ length: SHADES }, (_, index) =>
    filled(
      grid,
      blocks,
      `class="wall" opacity="${(index + 1) / SHADES}"`,
      (block) => shades[block] === index + 1,
    ),
  ).join("");
}

/** Cells as dots of `size`, in the style of a class, or as blocks where they are too many. */
export function cellLayer(grid: Grid, cells: Int32Array | number[], name: string, size: number): string {
  if (cells.length === 0) return "";
  if (cells.length <= MAX_DOTS) {
    return `<path class="${name}" stroke-width="${round(size)}" d="${dotsPath(grid, cells)}"/>`;
  }
  const blocks = squareBlocks(grid, DOT_BLOCKS);
  const isHeld = new Uint8Array(blocks.rows * blocks.cols);
  for (let index = 0; index < cells.length; index++) isHeld[blocks.of(cells[index])] = 1;
  return filled(grid, blocks, `class="${name}" stroke-opacity=".45"`, (block) => isHeld[block] === 1);
}
