import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Grid, Position } from "../../src/maze/grid.js";
import { centreOf, type Frame, LARGEST_CELL, type View, viewOf } from "./view.js";

export interface Viewport {
  /** For the element that scrolls. It calls `measure` when it does. */
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly view: View;
  readonly zoomed: boolean;
  readonly canZoomIn: boolean;
  measure(): void;
  zoomBy(factor: number): void;
  /** Scrolls just enough to show a cell. */
  reveal(position: Position): void;
}

const NO_FRAME: Frame = { width: 0, height: 0, scrollLeft: 0, scrollTop: 0, ratio: 1 };

/** The browser does the scrolling, over an empty box as large as the maze. Only what is in sight is drawn. */
export function useViewport(grid: Grid): Viewport {
  const { rows, cols } = grid;
  const scroller = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState(NO_FRAME);
  const [zoom, setZoom] = useState(1);
  const view = useMemo(() => viewOf(grid, frame, zoom), [rows, cols, frame, zoom]);
  /** The point of the maze, in cells, that a change of zoom keeps in the middle. */
  const middle = useRef({ across: 0, down: 0 });

  const measure = (): void => {
    if (!scroller.current) return;
    const { clientWidth: width, clientHeight: height, scrollLeft, scrollTop } = scroller.current;
    setFrame({ width, height, scrollLeft, scrollTop, ratio: devicePixelRatio });
  };
  const scrollBy = (x: number, y: number): void => {
    scroller.current?.scrollTo(frame.scrollLeft + x / view.ratio, frame.scrollTop + y / view.ratio);
    measure();
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return (): void => observer.disconnect();
  }, []);
  useLayoutEffect(() => setZoom(1), [rows, cols]);
  useLayoutEffect(() => {
    const { across, down } = middle.current;
    scrollBy(view.left + across * view.cell - view.width / 2, view.top + down * view.cell - view.height / 2);
  }, [zoom]);

  return {
    scroller,
    view,
    zoomed: zoom > 1,
    canZoomIn: view.cell <= (LARGEST_CELL / 2) * view.ratio,
    measure,
    zoomBy(factor: number): void {
      middle.current = {
        across: (view.width / 2 - view.left) / view.cell,
        down: (view.height / 2 - view.top) / view.cell,
      };
      setZoom(Math.max(1, zoom * factor));
    },
    reveal(position: Position): void {
      const [x, y] = centreOf(view, position);
      const beyond = (at: number, room: number): number =>
        Math.min(0, at - view.cell) + Math.max(0, at + view.cell - room);
      if (zoom > 1) scrollBy(beyond(x, view.width), beyond(y, view.height));
    },
  };
}
