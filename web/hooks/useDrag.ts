import { useRef } from "preact/hooks";
import type { Point } from "../board/view.js";
import { useLatest } from "./useLatest.js";

/** What a drag does. Points are in CSS pixels from the element's top left corner. */
export interface Drag {
  begin(point: Point): void;
  move(point: Point): void;
  end?(point: Point): void;
}

/** The ways in which a finger scrolls. The element's `touch-action` must say the same. */
export type Scrolling = "none" | "down" | "any";

export interface DragHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onPointerUp(event: PointerEvent): void;
  onPointerCancel(): void;
  onTouchMove(event: TouchEvent): void;
}

interface Press {
  /** Where the element stood. If the drag shifts the page, that must not count as a move. */
  readonly box: DOMRect;
  readonly origin: Point;
  hasBegun: boolean;
  hold?: number;
}

/** A finger that rests this long means to drag. */
const HOLD_MS = 350;
/** In CSS pixels. A finger that has moved less is taken to rest. */
const SLOP = 12;

/**
 * Follows a mouse or a pen at once. A finger may mean to scroll, so its drag begins only when it is lifted,
 * rests, or moves in a way that does not scroll.
 */
export function useDrag(drag: Drag, scrolling: Scrolling): DragHandlers {
  const press = useRef<Press | undefined>(undefined);
  const begin = useLatest((): void => {
    if (!press.current || press.current.hasBegun) return;
    press.current.hasBegun = true;
    drag.begin(press.current.origin);
  });
  const release = (): void => {
    clearTimeout(press.current?.hold);
    press.current = undefined;
  };

  return {
    onPointerDown(event: PointerEvent): void {
      release();
      if (event.button !== 0 || !event.isPrimary) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      press.current = { box: boxOf(event), origin: pointOf(event), hasBegun: false };
      if (event.pointerType !== "touch" || scrolling === "none") begin();
      else press.current.hold = window.setTimeout(begin, HOLD_MS);
    },
    onPointerMove(event: PointerEvent): void {
      if (!press.current || !event.isPrimary) return;
      const point = pointOf(event, press.current.box);
      const [across, down] = press.current.origin.map((from, axis) => Math.abs(point[axis] - from));
      if (Math.hypot(across, down) > SLOP) clearTimeout(press.current.hold);
      if (scrolling === "down" && across > Math.max(SLOP, 2 * down)) begin();
      if (press.current.hasBegun) drag.move(point);
    },
    onPointerUp(event: PointerEvent): void {
      begin();
      if (press.current) drag.end?.(pointOf(event, press.current.box));
      release();
    },
    onPointerCancel: release,
    onTouchMove(event: TouchEvent): void {
      if (press.current?.hasBegun && event.cancelable) event.preventDefault();
    },
  };
}

function boxOf({ currentTarget }: Event): DOMRect {
  return (currentTarget as Element).getBoundingClientRect();
}

export function pointOf(event: PointerEvent, { left, top }: DOMRect = boxOf(event)): Point {
  return [event.clientX - left, event.clientY - top];
}
