import type { CSSProperties, JSX } from "preact";
import { useCallback } from "preact/hooks";
import { MOVE_LETTERS, type Position } from "../../src/maze/grid.js";
import type { Scene } from "../model/scene.js";
import { drawActors } from "./actors.js";
import { Layer } from "./Layer.js";
import type { Pen } from "./pen.js";
import { drawTerrain } from "./terrain.js";
import { describeSpot, type Easel, useBrush } from "./useBrush.js";
import { useSwipe } from "./useSwipe.js";
import type { Viewport } from "./useViewport.js";
import { extentOf } from "./view.js";

interface Props {
  readonly easel: Easel;
  readonly viewport: Viewport;
  readonly scene: Scene;
  readonly time: number;
  /** Given while the visitor steers by hand, in place of painting. */
  readonly onSwipe?: (move: number) => void;
}

/** The maze, to look at and to paint on. */
export function Board({ easel, viewport, scene, time, onSwipe }: Props): JSX.Element {
  const { grid } = easel;
  const { view, zoomed } = viewport;
  const { cursor, hover, handlers } = useBrush(easel, viewport);
  const swipe = useSwipe(onSwipe);
  const { onKeyDown, ...pointer } = onSwipe ? swipe : handlers;
  const terrain = useCallback((pen: Pen) => drawTerrain(pen, scene.goals), [scene.goals]);
  const actors = useCallback((pen: Pen) => drawActors(pen, scene, time), [scene, time]);
  const css = (devicePixels: number): string => `${devicePixels / view.ratio}px`;
  const boxOf = ({ row, col }: Position): CSSProperties => ({
    left: css(view.left + col * view.cell),
    top: css(view.top + row * view.cell),
    width: css(view.cell),
    height: css(view.cell),
  });
  const side = hover && grid.thinWalls && easel.paint === "wall" ? MOVE_LETTERS[hover.side] : undefined;

  return (
    <div
      class="board"
      style={{ "--aspect": grid.rows / grid.cols }}
      data-mode={onSwipe ? "steer" : (easel.paint ?? "pan")}
    >
      <div
        class={zoomed ? "scroller zoomed" : "scroller"}
        ref={viewport.scroller}
        role="application"
        aria-label={`Maze of ${grid.rows} rows and ${grid.cols} columns`}
        aria-describedby="board-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
        tabIndex={0}
        onScroll={viewport.measure}
        onKeyDown={onKeyDown}
      >
        <div
          class="extent"
          style={
            zoomed
              ? { width: `${extentOf(view, grid.cols)}px`, height: `${extentOf(view, grid.rows)}px` }
              : {}
          }
        >
          <div class="picture" style={{ width: css(view.width), height: css(view.height) }} {...pointer}>
            <Layer grid={grid} view={view} draw={terrain} />
            <Layer grid={grid} view={view} draw={actors} />
            {hover && easel.paint && <div class="ghost" data-side={side} style={boxOf(hover)} />}
            <div class="cursor" style={boxOf(cursor)} />
          </div>
        </div>
      </div>
      <p class="keys" id="board-keys">
        <kbd>Arrows</kbd> move · {grid.thinWalls ? <kbd>Shift+Arrow</kbd> : <kbd>W</kbd>} wall · <kbd>S</kbd>{" "}
        start · <kbd>D</kbd> door · <kbd>E</kbd> erase
      </p>
      <p class="unseen" aria-live="polite">
        {describeSpot(grid, cursor)}
      </p>
    </div>
  );
}
