import { DOOR, positionOf, TILE, TILES } from "../../src/maze/grid.js";
import type { Goals, WalkScene } from "../model/scene.js";
import { circle, ease, fillSquare, groutOf, type Pen, stroke } from "./pen.js";
import { pixelOf, Raster } from "./raster.js";
import { centreOf, isInSight, type Point, showsShapes } from "./view.js";

/** The moves that a tile takes to fall apart. */
const CRUMBLING_TIME = 2;
const SHARDS: readonly Point[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

/** Draws a timed walk after `time` moves: the floor that has crumbled, the way ahead, and the runner. */
export function drawTrail(pen: Pen, { cells }: WalkScene, time: number, { idleMarks }: Goals): void {
  if (cells.length === 0) return;
  const { context, grid, view, palette } = pen;
  const pointAt = (index: number): Point => centreOf(view, positionOf(grid, cells[index]));
  const made = Math.floor(time);
  const [from, to] = [pointAt(made), pointAt(Math.min(made + 1, cells.length - 1))];
  const part = ease(time - made);
  const runner: Point = [from[0] + (to[0] - from[0]) * part, from[1] + (to[1] - from[1]) * part];

  if (showsShapes(view)) {
    const points = Array.from(cells, (_, index) => pointAt(index));
    const trodden = new Set<number>();
    for (let index = 0; index < time; index++) {
      const cell = cells[index];
      if ((grid.cells[cell] & TILE) === TILES.twice && !trodden.has(cell)) drawWorn(pen, points[index]);
      else drawPit(pen, points[index], cell, time - index);
      trodden.add(cell);
    }
    drawLine(pen, [runner, ...points.slice(made + 1)], palette.route);
    const [endX, endY] = points[points.length - 1];
    if (grid.cells[cells[cells.length - 1]] & DOOR & ~idleMarks) {
      context.clearRect(endX - view.cell / 2, endY - view.cell / 2, view.cell, view.cell);
    }
    drawLine(pen, [...points.slice(0, made + 1), runner], palette.runner);
  } else {
    const raster = new Raster(pen);
    const [behind, ahead] = [palette.runner, palette.route].map(pixelOf);
    for (let index = 0; index < cells.length - 1; index++)
      raster.set(cells[index], index < made ? behind : ahead);
    raster.draw();
  }
  circle(pen, ...runner, Math.max(view.cell * 0.26, Math.min(5 * view.ratio, view.height / 40)));
  context.fillStyle = palette.runner;
  context.fill();
  stroke(pen, palette.floor, Math.max(view.cell / 24, 1));
}

/** A twice tile that has been left once is plain floor. */
function drawWorn(pen: Pen, point: Point): void {
  pen.context.fillStyle = pen.palette.floor;
  fillSquare(pen, ...point, 0.86 * pen.view.cell, 0);
}

/** A tile breaks into four shards, which shrink to rubble. */
function drawPit(pen: Pen, point: Point, cell: number, age: number): void {
  if (!isInSight(pen.view, point)) return;
  const { context, view, palette } = pen;
  const grout = groutOf(pen);
  context.fillStyle = palette.pit;
  fillSquare(pen, ...point, view.cell - grout, grout > 0 ? view.cell / 9 : 0);
  if (grout === 0) return;
  const fallen = Math.min(1, age / CRUMBLING_TIME);
  context.fillStyle = palette.floor;
  SHARDS.forEach(([dx, dy], shard) => {
    const luck = Math.sin(cell * 12.9 + shard * 78.2);
    const offset = view.cell * (0.235 + 0.04 * fallen * luck);
    context.translate(point[0] + dx * offset, point[1] + dy * offset);
    context.rotate(2 * fallen * luck);
    fillSquare(pen, 0, 0, view.cell * (0.46 - fallen * (0.36 + 0.04 * luck)), 0);
    context.resetTransform();
  });
}

function drawLine(pen: Pen, points: readonly Point[], colour: string): void {
  const { context, view } = pen;
  let drawing = false;
  context.beginPath();
  for (const point of points) {
    const visible = isInSight(pen.view, point);
    if (visible && drawing) context.lineTo(...point);
    else if (visible) context.moveTo(...point);
    drawing = visible;
  }
  stroke(pen, colour, Math.max(view.cell * 0.15, 2.5 * view.ratio));
}
