import { useRef } from "preact/hooks";
import type { Grid, Position } from "../../src/maze/grid.js";
import type { Drag } from "../hooks/useDrag.js";
import { moveToward, type Point, spotAt, type View } from "./view.js";

/** How the visitor plays by hand. Blind runners follow a swipe, and a walk follows the pointer from cell to cell. */
export interface Helm {
  readonly traces: boolean;
  /** Where the hint points. */
  readonly hinted?: Position;
  press(move: number): void;
  reach(position: Position): void;
}

/** In CSS pixels. */
const SHORTEST_SWIPE = 16;

export function useSteering(grid: Grid, view: View, helm: Helm | undefined): Drag {
  const press = useRef({ origin: [0, 0] as Point, row: -1, col: -1 });
  const move = (point: Point): void => {
    const { row, col, hit } = spotAt(grid, view, point);
    if (!helm?.traces || !hit || (row === press.current.row && col === press.current.col)) return;
    press.current = { ...press.current, row, col };
    helm.reach({ row, col });
  };
  return {
    begin(origin: Point): void {
      press.current = { origin, row: -1, col: -1 };
      move(origin);
    },
    move,
    end([x, y]: Point): void {
      const [dx, dy] = [x - press.current.origin[0], y - press.current.origin[1]];
      if (!helm?.traces && Math.hypot(dx, dy) >= SHORTEST_SWIPE) helm?.press(moveToward(dx, dy));
    },
  };
}
