import { contains, DOOR, MOVE_WORDS, type Position, START, type Tile, tileOf } from "../../src/maze/grid.js";
import { beside, COL_STEP, cellOf, ROW_STEP } from "../model/edit.js";
import type { Goals } from "../model/scene.js";
import type { Palette } from "./palette.js";
import { circle, fillSquare, groutOf, type Pen, stroke } from "./pen.js";
import { centreOf, type Point } from "./view.js";

/** The strength of a mark that the rules take for plain floor. */
const IDLE_ALPHA = 0.25;

/** In cells, from the centre. */
const CHEVRON: readonly Point[] = [
  [0.1, -0.16],
  [0.26, 0],
  [0.1, 0.16],
];
const ARROWHEAD: readonly Point[] = [
  [0.46, 0],
  [0.04, 0.4],
  [-0.42, 0.4],
  [-0.28, 0],
  [-0.42, -0.4],
  [0.04, -0.4],
];

/** The colour that stands for a tile where cells are too small for shapes. */
export function colourOfTile(tile: Tile | undefined): keyof Palette {
  if (tile === "hole" || tile === "ice") return tile;
  return tile ? "etching" : "floor";
}

/** Draws an open cell. Each tile and mark is known by its shape as well as its colour. */
export function drawFloor(pen: Pen, position: Position, { isOpenEdge, idleMarks }: Goals): void {
  const { context, grid, view, palette } = pen;
  const cell = cellOf(grid, position);
  const value = grid.cells[cell];
  const tile = tileOf(value);
  const point = centreOf(view, position);
  const grout = groutOf(pen);
  const fill = (colour: string, share = 1): void => {
    context.fillStyle = colour;
    fillSquare(pen, ...point, share * view.cell - grout, grout > 0 ? view.cell / 9 : 0);
  };

  if (isOpenEdge(cell)) {
    // A pale cell that is too small for its chevron would be overlooked.
    fill(grout > 0 ? palette.edge : palette.door);
    const outward = MOVE_WORDS.findIndex((_, move) => !contains(grid, beside(position, move)));
    trace(pen, point, outward, CHEVRON);
    stroke(pen, palette.door, view.cell / 14);
  } else fill(tile === "ice" ? palette.ice : palette.floor);
  if (tile) drawTile(pen, point, tile);
  if (value & DOOR) {
    context.globalAlpha = idleMarks & DOOR ? IDLE_ALPHA : 1;
    // A door on a tile is smaller, and leaves the tile's rim in sight.
    fill(palette.door, tile ? 0.6 : 1);
    if (grout > 0) drawArch(pen, point);
  }
  if (value & START) {
    context.globalAlpha = idleMarks & START ? IDLE_ALPHA : 1;
    circle(pen, ...point, view.cell * 0.36);
    stroke(pen, palette.runner, Math.max(1, view.cell / 16));
  }
  context.globalAlpha = 1;
}

/** The shapes keep to the rim of a cell, where a runner does not hide them. */
function drawTile(pen: Pen, [x, y]: Point, tile: Tile): void {
  const { context, palette } = pen;
  const { cell } = pen.view;
  if (tile === "hole") {
    circle(pen, x, y, cell * 0.38);
    context.fillStyle = palette.hole;
    context.fill();
    stroke(pen, palette.etching, cell / 20);
  } else if (tile === "ice") {
    context.beginPath();
    for (const side of [-cell, cell]) {
      context.moveTo(x + side * 0.36, y + side * 0.14);
      context.lineTo(x + side * 0.14, y + side * 0.36);
    }
    stroke(pen, palette.glint, cell / 16);
  } else if (tile === "twice") {
    context.beginPath();
    context.roundRect(x - cell * 0.36, y - cell * 0.36, cell * 0.72, cell * 0.72, cell / 12);
    stroke(pen, palette.etching, cell / 12);
  } else {
    trace(pen, [x, y], MOVE_WORDS.indexOf(tile), ARROWHEAD);
    context.fillStyle = palette.arrow;
    context.fill();
  }
}

/** Adds a shape that points east to a new path, turned toward `move`. */
function trace({ context, view }: Pen, [x, y]: Point, move: number, shape: readonly Point[]): void {
  const [dx, dy] = [COL_STEP[move] * view.cell, ROW_STEP[move] * view.cell];
  context.beginPath();
  for (const [ahead, aside] of shape)
    context.lineTo(x + ahead * dx - aside * dy, y + ahead * dy + aside * dx);
}

function drawArch({ context, view, palette }: Pen, [x, y]: Point): void {
  const half = view.cell * 0.17;
  context.beginPath();
  context.arc(x, y - 0.35 * half, half, Math.PI, 0);
  context.lineTo(x + half, y + 1.35 * half);
  context.lineTo(x - half, y + 1.35 * half);
  context.fillStyle = palette["door-mark"];
  context.fill();
}
