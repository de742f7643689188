import { type Position, positionOf } from "../../src/maze/grid.js";
import { COL_STEP, ROW_STEP } from "../model/edit.js";
import type { BlindScene } from "../model/scene.js";
import { circle, ease, type Pen, stroke } from "./pen.js";
import { pixelOf, Raster } from "./raster.js";
import { centreOf, isInSight, type Point, showsShapes } from "./view.js";

/** How far a runner leans into a wall that stops it, in cells. */
const BUMP = 0.14;

/** Draws every place where the runner may be after `time` moves. */
export function drawRunners(pen: Pen, scene: BlindScene, time: number): void {
  const made = Math.floor(time);
  const runners = scene.runnersAfter(made);
  if (showsShapes(pen.view)) drawDots(pen, scene, runners, scene.moves[made] ?? 0, time - made);
  else drawSpecks(pen, runners);
}

function drawDots(pen: Pen, { replay }: BlindScene, runners: Int32Array, move: number, part: number): void {
  const { context, grid, view, palette } = pen;
  const [walked, bumped] = [ease(part), BUMP * Math.sin(Math.PI * part)];
  const stride = Math.abs(ROW_STEP[move] * grid.cols + COL_STEP[move]);
  for (const cell of runners) {
    if (replay.isLost(cell)) {
      drawAlarm(pen, positionOf(grid, cell));
      continue;
    }
    const [x, y] = centreOf(view, positionOf(grid, cell));
    const { next, isOut } = part > 0 ? replay.stepFrom(cell, move) : { next: cell, isOut: false };
    const distance = Math.abs(next - cell) / stride + (isOut && replay.leavesByGaps ? 1 : 0);
    const shift = view.cell * (distance > 0 ? distance * walked : bumped);
    const point: Point = [x + COL_STEP[move] * shift, y + ROW_STEP[move] * shift];
    if (!isInSight(view, point)) continue;
    context.fillStyle = palette.runner;
    circle(pen, ...point, view.cell * 0.26 * (isOut ? 1 - part ** 4 : 1));
    context.fill();
  }
}

function drawSpecks(pen: Pen, runners: Int32Array): void {
  const { context, grid, view, palette } = pen;
  context.fillStyle = palette.runner;
  // The last few would be lost from sight at the size of a cell.
  if (runners.length <= Math.min(400, grid.cells.length / 100)) {
    for (const cell of runners) {
      circle(pen, ...centreOf(view, positionOf(grid, cell)), 3.5 * view.ratio);
      context.fill();
    }
    return;
  }
  const raster = new Raster(pen);
  const pixel = pixelOf(palette.runner);
  for (const cell of runners) raster.set(cell, pixel);
  raster.draw();
}

/** A crossed disc on a start that is cut off, or on a runner that is lost. */
export function drawAlarm(pen: Pen, position: Position): void {
  const { context, view, palette } = pen;
  const [x, y] = centreOf(view, position);
  const radius = Math.max(view.cell * 0.38, 9 * view.ratio);
  const arm = radius * 0.36;
  circle(pen, x, y, radius);
  context.fillStyle = palette.alarm;
  context.fill();
  context.beginPath();
  for (const slope of [1, -1]) {
    context.moveTo(x - arm, y - slope * arm);
    context.lineTo(x + arm, y + slope * arm);
  }
  stroke(pen, palette.floor, radius / 5);
}
