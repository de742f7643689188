import type { JSX } from "preact";
import { MAX_CELLS } from "../../src/maze/grid.js";
import type { Viewport } from "../board/useViewport.js";
import type { Session } from "../hooks/useSession.js";
import { cleared, resized } from "../model/sheet.js";
import { FIRST_TOOLS, TOOLS, type Tool } from "../model/tools.js";
import { IconButton } from "./Button.js";
import { Choice } from "./Choice.js";
import { NumberField } from "./NumberField.js";

interface Props {
  readonly session: Session;
  readonly viewport: Viewport;
  /** The tools of the second row. */
  readonly moreTools: readonly Tool[];
  readonly tool: Tool | undefined;
  readonly onTool: (tool: Tool) => void;
  /** Unset where there is nothing to undo. */
  readonly onUndo?: () => void;
}

export function Toolbar({ session, viewport, moreTools, tool, onTool, onUndo }: Props): JSX.Element {
  const { sheet, history, edit } = session;
  const { rows, cols } = sheet.grid;
  return (
    <div class="toolbar">
      <Choice name="Paint" values={FIRST_TOOLS} chosen={tool} onChoose={onTool}>
        {labelOf}
      </Choice>
      <div class="cluster size">
        <NumberField
          label="Rows"
          value={rows}
          min={1}
          max={Math.floor(MAX_CELLS / cols)}
          onCommit={(value) => edit(resized(sheet, value, cols))}
        />
        ×
        <NumberField
          label="Columns"
          value={cols}
          min={1}
          max={Math.floor(MAX_CELLS / rows)}
          onCommit={(value) => edit(resized(sheet, rows, value))}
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
        <IconButton icon="undo" label="Undo" disabled={!onUndo} onClick={() => onUndo?.()} />
        <IconButton icon="redo" label="Redo" disabled={history.future.length === 0} onClick={session.redo} />
        <IconButton icon="clear" label="Clear the maze" onClick={() => session.open(cleared(sheet))} />
      </div>
      {moreTools.length > 0 && (
        <div class="more-tools">
          <Choice name="Tiles" values={moreTools} chosen={tool} onChoose={onTool}>
            {labelOf}
          </Choice>
        </div>
      )}
    </div>
  );
}

function labelOf(tool: Tool): JSX.Element {
  const { label, paint, letter } = TOOLS[tool];
  if (!letter) {
    return (
      <>
        <span class={`swatch swatch-${paint}`} />
        {label}
      </>
    );
  }
  return (
    <span class={`cluster toward-${letter}`} title={label}>
      <span class="icon swatch-east" />
      <span class="unseen">{label}</span>
    </span>
  );
}
