import { type Position, positionOf, step } from "../../src/maze/grid.js";
import { COL_STEP, ROW_STEP } from "../model/edit.js";
import type { BlindScene } from "../model/scene.js";
import { circle, ease, type Pen, stroke } from "./pen.js";
import { pixelOf, Raster } from "./raster.js";
import { centreOf, isInSight, showsShapes } from "./view.js";

/** How far a runner leans into a wall that stops it, in cells. */
const BUMP = 0.14;

/** Draws every place where the runner may be after `time` moves. */
export function drawRunners(pen: Pen, scene: BlindScene, time: number): void {
  const made = Math.floor(time);
  const runners = scene.runnersAfter(made);
  if (showsShapes(pen.view)) drawDots(pen, scene, runners, scene.moves[made] ?? 0, time - made);
  else drawSpecks(pen, runners);
  if (scene.cutOff) drawAlarm(pen, scene.cutOff);
}

function drawDots(pen: Pen, scene: BlindScene, runners: Int32Array, move: number, part: number): void {
  const { context, grid, view, palette } = pen;
  const [walked, bumped] = [ease(part), BUMP * Math.sin(Math.PI * part)];
  context.fillStyle = palette.runner;
  for (const cell of runners) {
    const [x, y] = centreOf(view, positionOf(grid, cell));
    if (!isInSight(view, [x, y])) continue;
    const leaves = scene.leaves(cell, move);
    const shift = view.cell * (leaves || step(grid, cell, move) !== cell ? walked : bumped);
    const radius = view.cell * 0.26 * (leaves ? 1 - part ** 4 : 1);
    circle(pen, x + COL_STEP[move] * shift, y + ROW_STEP[move] * shift, radius);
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

/** A crossed ring around a start that is cut off. */
function drawAlarm(pen: Pen, position: Position): void {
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
