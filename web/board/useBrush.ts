import { useRef, useState } from "preact/hooks";
import { isOpenSide } from "../../src/formats/write.js";
import { DOOR, describePosition, EAST, type Grid, MOVE_WORDS, START, WEST } from "../../src/maze/grid.js";
import { ARROW_KEYS } from "../hooks/keys.js";
import { type Brush, beside, brushAt, contains, type Paint, paintLine, type Spot } from "../model/edit.js";
import type { Viewport } from "./useViewport.js";
import { centreOf, isInSight, spotAt } from "./view.js";

export interface Easel {
  readonly grid: Grid;
  /** None while the pointer scrolls or steers. */
  readonly paint?: Paint;
  /** Whether the question has just one start and one door. */
  readonly singleMarks: boolean;
  /** `continues` is true for all but the first change of a stroke. */
  onPaint(grid: Grid, continues: boolean): void;
}

export interface Handlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove?(event: PointerEvent): void;
  onPointerLeave?(): void;
  onLostPointerCapture(event: PointerEvent): void;
  onKeyDown?(event: KeyboardEvent): void;
}

interface Painter {
  /** Where the keyboard stands. */
  readonly cursor: Spot;
  /** Where a click would paint. */
  readonly hover?: Spot;
  readonly handlers: Handlers;
}

interface Stroke {
  readonly brush: Brush;
  readonly last: Spot;
  readonly changed: boolean;
}

const PAINT_KEYS: Record<string, Paint> = { w: "wall", e: "floor", s: "start", d: "door" };

/** Paints with the pointer and the keyboard. */
export function useBrush(easel: Easel, { view, reveal }: Viewport): Painter {
  const { grid, paint, singleMarks } = easel;
  const stroke = useRef<Stroke | undefined>(undefined);
  const [stored, setCursor] = useState<Spot>({ row: 0, col: 0, side: EAST });
  const [hover, setHover] = useState<Spot>();
  const cursor = {
    ...stored,
    row: Math.min(stored.row, grid.rows - 1),
    col: Math.min(stored.col, grid.cols - 1),
  };

  const spotOf = ({ currentTarget, clientX, clientY }: PointerEvent): Spot & { hit: boolean } => {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return spotAt(grid, view, clientX - left, clientY - top);
  };
  const begin = (spot: Spot, chosen: Paint): Stroke =>
    extend({ brush: brushAt(grid, spot, chosen, singleMarks), last: spot, changed: false }, spot);
  const extend = (current: Stroke, spot: Spot): Stroke => {
    const painted = paintLine(grid, current.brush, current.last, spot);
    if (painted !== grid) easel.onPaint(painted, current.changed);
    return { brush: current.brush, last: spot, changed: current.changed || painted !== grid };
  };
  const walk = (move: number): void => {
    // A cursor that has been scrolled away comes back in the middle.
    const middle = spotAt(grid, view, view.width / view.ratio / 2, view.height / view.ratio / 2);
    const next = isInSight(view, centreOf(view, cursor)) ? beside(cursor, move) : middle;
    if (!contains(grid, next)) return;
    setCursor({ ...next, side: move });
    reveal(next);
  };

  const handlers: Handlers = {
    onPointerDown(event: PointerEvent): void {
      const spot = spotOf(event);
      if (!paint || !spot.hit || event.button !== 0 || !event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setCursor(spot);
      setHover(undefined);
      stroke.current = begin(spot, paint);
    },
    onPointerMove(event: PointerEvent): void {
      const under = spotOf(event);
      setHover(under.hit && !stroke.current ? under : undefined);
      if (!stroke.current || !event.isPrimary) return;
      const { brush, last } = stroke.current;
      const spot = grid.thinWalls && brush.paint === "wall" ? inLineWith(last, under) : under;
      if (spot.row !== last.row || spot.col !== last.col) stroke.current = extend(stroke.current, spot);
    },
    onPointerLeave: (): void => setHover(undefined),
    onLostPointerCapture(): void {
      stroke.current = undefined;
    },
    onKeyDown(event: KeyboardEvent): void {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const move = ARROW_KEYS.indexOf(event.key);
      const chosen = [" ", "Enter"].includes(event.key) ? paint : PAINT_KEYS[event.key.toLowerCase()];
      if (move >= 0 && event.shiftKey && grid.thinWalls) begin({ ...cursor, side: move }, "wall");
      else if (move >= 0) walk(move);
      else if (chosen) begin(cursor, chosen);
      else return;
      event.preventDefault();
    },
  };
  return { cursor, hover, handlers };
}

/** A stroke of thin wall keeps to the line where it began, however the pointer wobbles. */
function inLineWith(last: Spot, spot: Spot): Spot {
  return last.side === EAST || last.side === WEST ? { ...last, row: spot.row } : { ...last, col: spot.col };
}

/** What a screen reader says of a cell. */
export function describeSpot(grid: Grid, spot: Spot): string {
  const value = grid.cells[spot.row * grid.cols + spot.col];
  const walled = MOVE_WORDS.filter((_, side) => grid.thinWalls && !isOpenSide(value, side));
  const words = [
    value === 0 ? "wall" : "floor",
    ...(value & START ? ["start"] : []),
    ...(value & DOOR ? ["door"] : []),
    ...walled.map((side) => `wall to the ${side}`),
  ];
  return `${describePosition(spot)}: ${words.join(", ")}`;
}
