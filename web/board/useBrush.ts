import { useRef, useState } from "preact/hooks";
import {
  contains,
  DOOR,
  describePosition,
  EAST,
  type Grid,
  isOpenSide,
  MOVE_WORDS,
  START,
  tileOf,
  WEST,
} from "../../src/maze/grid.js";
import { ARROW_KEYS } from "../hooks/keys.js";
import type { Drag } from "../hooks/useDrag.js";
import {
  type Brush,
  beside,
  brushAt,
  cellOf,
  type Paint,
  paintLine,
  paintSpot,
  type Spot,
} from "../model/edit.js";
import type { Viewport } from "./useViewport.js";
import { centreOf, isInSight, type Point, spotAt } from "./view.js";

export interface Easel {
  readonly grid: Grid;
  readonly paint: Paint;
  /** Whether Start and Door fetch the maze's one mark, and do not add another. */
  readonly fetches: boolean;
  /** All changes of one stroke come with the same `stroke`. */
  onPaint(grid: Grid, stroke: unknown): void;
}

interface Painter {
  /** Where the keyboard stands. */
  readonly cursor: Spot;
  readonly drag: Drag;
  onKeyDown(event: KeyboardEvent): void;
}

interface Stroke {
  readonly brush: Brush;
  grid: Grid;
  last: Spot;
  /** A press on a mark waits: a drag carries the mark, and a click takes it away. */
  isUndecided: boolean;
}

const PAINT_KEYS: Record<string, Paint> = { w: "wall", e: "floor", s: "start", d: "door" };

/** Paints with the pointer and the keyboard. */
export function useBrush({ grid, paint, fetches, onPaint }: Easel, { view, reveal }: Viewport): Painter {
  const current = useRef<Stroke | undefined>(undefined);
  const [stored, setCursor] = useState<Spot>({ row: 0, col: 0, side: EAST });
  const cursor = {
    ...stored,
    row: Math.min(stored.row, grid.rows - 1),
    col: Math.min(stored.col, grid.cols - 1),
  };

  const show = (stroke: Stroke, painted: Grid): void => {
    if (painted !== stroke.grid) onPaint(painted, stroke);
    stroke.grid = painted;
    stroke.isUndecided = false;
  };
  const dab = (spot: Spot, chosen: Paint): void => {
    const painted = paintSpot(grid, brushAt(grid, spot, chosen, fetches), spot);
    if (painted !== grid) onPaint(painted, undefined);
  };
  const walk = (move: number): void => {
    // A cursor that has been scrolled away comes back in the middle.
    const middle = spotAt(grid, view, [view.width / view.ratio / 2, view.height / view.ratio / 2]);
    const next = isInSight(view, centreOf(view, cursor)) ? beside(cursor, move) : middle;
    if (!contains(grid, next)) return;
    setCursor({ ...next, side: move });
    reveal(next);
  };

  const drag: Drag = {
    begin(point: Point): void {
      const spot = spotAt(grid, view, point);
      current.current = undefined;
      if (!spot.hit) return;
      setCursor(spot);
      const brush = brushAt(grid, spot, paint, fetches);
      current.current = { brush, grid, last: spot, isUndecided: true };
      if (brush.adds || !brush.beneath) show(current.current, paintSpot(grid, brush, spot));
    },
    move(point: Point): void {
      const stroke = current.current;
      if (!stroke) return;
      const { brush, last } = stroke;
      const under = spotAt(stroke.grid, view, point);
      const spot = grid.thinWalls && brush.paint === "wall" ? inLineWith(last, under) : under;
      if (spot.row === last.row && spot.col === last.col) return;
      stroke.last = spot;
      show(stroke, paintLine(stroke.grid, brush, last, spot));
    },
    end(): void {
      const stroke = current.current;
      if (stroke?.isUndecided) show(stroke, paintSpot(stroke.grid, stroke.brush, stroke.last));
      current.current = undefined;
    },
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = ARROW_KEYS.indexOf(event.key);
    const chosen = [" ", "Enter"].includes(event.key) ? paint : PAINT_KEYS[event.key.toLowerCase()];
    if (move >= 0 && event.shiftKey && grid.thinWalls) dab({ ...cursor, side: move }, "wall");
    else if (move >= 0) walk(move);
    else if (chosen) dab(cursor, chosen);
    else return;
    event.preventDefault();
  };
  return { cursor, drag, onKeyDown };
}

/** A stroke of thin wall keeps to the line where it began, however the pointer wobbles. */
function inLineWith(last: Spot, spot: Spot): Spot {
  return last.side === EAST || last.side === WEST ? { ...last, row: spot.row } : { ...last, col: spot.col };
}

/** What a screen reader says of a cell. */
export function describeSpot(grid: Grid, spot: Spot): string {
  const value = grid.cells[cellOf(grid, spot)];
  const tile = tileOf(value);
  const walled = MOVE_WORDS.filter((_, side) => grid.thinWalls && !isOpenSide(value, side));
  const words = [
    value === 0 ? "wall" : tile ? `${tile} tile` : "floor",
    ...(value & START ? ["start"] : []),
    ...(value & DOOR ? ["door"] : []),
    ...walled.map((side) => `wall to the ${side}`),
  ];
  return `${describePosition(spot)}: ${words.join(", ")}`;
}
