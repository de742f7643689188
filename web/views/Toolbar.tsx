import type { JSX } from "preact";
import { type Grid, MAX_CELLS } from "../../src/maze/grid.js";
import type { Viewport } from "../board/useViewport.js";
import type { Session } from "../hooks/useSession.js";
import { clear, resize } from "../model/edit.js";
import { IconButton } from "./Button.js";
import { Choice } from "./Choice.js";
import { Icon } from "./Icon.js";
import { NumberField } from "./NumberField.js";

const TOOLS = { wall: "Wall", start: "Start", door: "Door", floor: "Erase", pan: "Scroll" } as const;
export type Tool = keyof typeof TOOLS;

interface Props {
  readonly session: Session;
  readonly viewport: Viewport;
  readonly tool: Tool | undefined;
  readonly onTool: (tool: Tool) => void;
}

export function Toolbar({ session: { history, change }, viewport, tool, onTool }: Props): JSX.Element {
  const { grid } = history.present;
  const edit = (edited: Grid): void => change({ kind: "push", fields: { grid: edited, own: true } });
  return (
    <div class="toolbar">
      <Choice name="Paint" values={Object.keys(TOOLS) as Tool[]} chosen={tool} onChoose={onTool}>
        {(value) => (
          <>
            {value === "pan" ? <Icon name="pan" /> : <span class={`swatch swatch-${value}`} />}
            {TOOLS[value]}
          </>
        )}
      </Choice>
      <div class="cluster size">
        <NumberField
          label="Rows"
          value={grid.rows}
          min={1}
          max={Math.floor(MAX_CELLS / grid.cols)}
          onCommit={(rows) => edit(resize(grid, rows, grid.cols))}
        />
        ×
        <NumberField
          label="Columns"
          value={grid.cols}
          min={1}
          max={Math.floor(MAX_CELLS / grid.rows)}
          onCommit={(cols) => edit(resize(grid, grid.rows, cols))}
        />
      </div>
      <div class="cluster">
        <IconButton
          icon="zoom-out"
          label="Zoom out"
          disabled={!viewport.zoomed}
          onClick={() => viewport.zoomBy(0.5)}
        />
        <IconButton
          icon="zoom-in"
          label="Zoom in"
          disabled={!viewport.canZoomIn}
          onClick={() => viewport.zoomBy(2)}
        />
        <IconButton
          icon="undo"
          label="Undo"
          disabled={history.past.length === 0}
          onClick={() => change({ kind: "undo" })}
        />
        <IconButton
          icon="redo"
          label="Redo"
          disabled={history.future.length === 0}
          onClick={() => change({ kind: "redo" })}
        />
        <IconButton icon="clear" label="Clear the maze" onClick={() => edit(clear(grid))} />
      </div>
    </div>
  );
}
