import type { CSSProperties, JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { MOVE_LETTERS, type Position } from "../../src/maze/grid.js";
import { pointOf, useDrag } from "../hooks/useDrag.js";
import type { Spot } from "../model/edit.js";
import type { Goals, Scene } from "../model/scene.js";
import { Layer } from "./Layer.js";
import type { Pen } from "./pen.js";
import { drawAlarm, drawRunners } from "./runners.js";
import { drawTerrain } from "./terrain.js";
import { drawTrail } from "./trail.js";
import { describeSpot, type Easel, useBrush } from "./useBrush.js";
import { type Helm, useSteering } from "./useSteering.js";
import type { Viewport } from "./useViewport.js";
import { extentOf, spotAt } from "./view.js";

interface Props {
  readonly easel: Easel;
  readonly viewport: Viewport;
  readonly goals: Goals;
  readonly scene: Scene;
  readonly time: number;
  /** A start that makes every plan fail. */
  readonly cutOff?: Position;
  /** Given while the visitor steers by hand, in place of painting. */
  readonly helm?: Helm;
}

/** The maze, to look at and to paint on. */
export function Board({ easel, viewport, goals, scene, time, cutOff, helm }: Props): JSX.Element {
  const { grid } = easel;
  const { view, zoomed } = viewport;
  const { cursor, drag, onKeyDown } = useBrush(easel, viewport);
  const steering = useSteering(grid, view, helm);
  const scrolling = zoomed ? "any" : helm ? "none" : "down";
  const handlers = useDrag(helm ? steering : drag, scrolling);
  const [hover, setHover] = useState<Spot>();
  const onPointerMove = (event: PointerEvent): void => {
    const spot = spotAt(grid, view, pointOf(event));
    setHover(spot.hit && event.buttons === 0 ? spot : undefined);
    handlers.onPointerMove(event);
  };

  const terrain = useCallback((pen: Pen) => drawTerrain(pen, goals), [goals]);
  const actors = useCallback(
    (pen: Pen): void => {
      if (scene.kind === "walk") drawTrail(pen, scene, time, goals);
      else drawRunners(pen, scene, time);
      if (cutOff) drawAlarm(pen, cutOff);
    },
    [scene, time, cutOff],
  );
  const css = (devicePixels: number): string => `${devicePixels / view.ratio}px`;
  const boxOf = ({ row, col }: Position): CSSProperties => ({
    left: css(view.left + col * view.cell),
    top: css(view.top + row * view.cell),
    width: css(view.cell),
    height: css(view.cell),
  });
  const side = hover && grid.thinWalls && easel.paint === "wall" ? MOVE_LETTERS[hover.side] : undefined;

  return (
    <div class="board" style={{ "--aspect": grid.rows / grid.cols }} data-mode={helm ? "steer" : easel.paint}>
      <div
        id="maze"
        class={zoomed ? "scroller zoomed" : "scroller"}
        ref={viewport.scroller}
        role="application"
        aria-label={`Maze of ${grid.rows} rows and ${grid.cols} columns`}
        aria-describedby="board-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes its own keys
        tabIndex={0}
        onScroll={viewport.measure}
        onKeyDown={helm ? undefined : onKeyDown}
      >
        <div
          class="extent"
          style={
            zoomed
              ? { width: `${extentOf(view, grid.cols)}px`, height: `${extentOf(view, grid.rows)}px` }
              : {}
          }
        >
          <div
            class="picture"
            data-scrolling={scrolling}
            style={{ width: css(view.width), height: css(view.height) }}
            {...handlers}
            onPointerMove={onPointerMove}
            onPointerLeave={() => setHover(undefined)}
          >
            <Layer grid={grid} view={view} draw={terrain} />
            <Layer grid={grid} view={view} draw={actors} />
            {hover && !helm && <div class="ghost" data-side={side} style={boxOf(hover)} />}
            {helm?.hinted && <div class="hinted" style={boxOf(helm.hinted)} />}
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
