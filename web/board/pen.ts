import type { Grid } from "../../src/maze/grid.js";
import type { Palette } from "./palette.js";
import type { View } from "./view.js";

/** All that a drawing needs. */
export interface Pen {
  readonly context: CanvasRenderingContext2D;
  readonly grid: Grid;
  readonly view: View;
  readonly palette: Palette;
}

/** The line between two tiles, in device pixels. */
export function groutOf({ view }: Pen): number {
  return view.cell < 14 * view.ratio ? 0 : 2 * Math.round(view.cell / 56) || 1;
}

/** Adds a circle to a new path. */
export function circle({ context }: Pen, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

/** Fills a square around a point. Rounding is left out where it is too small to see, since it is slow. */
export function fillSquare({ context }: Pen, x: number, y: number, side: number, radius: number): void {
  if (radius < 2) context.fillRect(x - side / 2, y - side / 2, side, side);
  else {
    context.beginPath();
    context.roundRect(x - side / 2, y - side / 2, side, side, radius);
    context.fill();
  }
}

export function stroke({ context }: Pen, colour: string, width: number): void {
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.lineCap = "round";
  context.lineJoin = "round";
  context.stroke();
}

/** Starts and ends a move gently. */
export function ease(part: number): number {
  return part * part * (3 - 2 * part);
}
