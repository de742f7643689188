import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Grid } from "../../src/maze/grid.js";
import { useMedia } from "../hooks/useMedia.js";
import { readPalette } from "./palette.js";
import type { Pen } from "./pen.js";
import type { View } from "./view.js";

interface Props {
  readonly grid: Grid;
  readonly view: View;
  /** Runs again only when it is another function, or the grid, the view or the colours change. */
  readonly draw: (pen: Pen) => void;
}

/** A canvas that fills its parent. */
export function Layer({ grid, view, draw }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = useMedia("(prefers-color-scheme: dark)");
  const palette = useMemo(readPalette, [dark]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context || view.cell <= 0) return;
    context.clearRect(0, 0, view.width, view.height);
    draw({ context, grid, view, palette });
  }, [grid, view, draw, palette]);
  return <canvas class="layer" ref={canvas} width={view.width} height={view.height} />;
}
