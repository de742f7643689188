import type { Sheet } from "./sheet.js";

export interface History {
  readonly past: readonly Sheet[];
  readonly present: Sheet;
  readonly future: readonly Sheet[];
  /** The group of the last edit. */
  readonly group?: unknown;
  /** Whether the oldest steps were dropped for lack of memory. */
  readonly isCutShort?: boolean;
}

/** Edits of one `group` that follow each other are one step, as the cells of a stroke are. */
export type Change =
  | { readonly kind: "edit"; readonly fields: Partial<Sheet>; readonly group?: unknown }
  | { readonly kind: "open"; readonly sheet: Sheet }
  | { readonly kind: "undo" | "redo" };

const MAX_CELLS_KEPT = 64_000_000;
/** What a step costs beside its cells, counted in cells. */
const STEP_COST = 1000;

export function startHistory(present: Sheet): History {
  return { past: [], present, future: [] };
}

export function applyChange(history: History, change: Change): History {
  const { past, present, future, isCutShort } = history;
  switch (change.kind) {
    case "open": {
      const kept = latestThatFit([...past, present]);
      const drops = kept.length <= past.length;
      return { past: kept, present: change.sheet, future: [], isCutShort: isCutShort || drops };
    }
    case "edit": {
      const { fields, group } = change;
      if (Object.entries(fields).every(([name, value]) => present[name as keyof Sheet] === value)) {
        return history;
      }
      const sheet = { ...present, ...fields };
      if (group !== undefined && group === history.group) return { ...history, present: sheet };
      return { ...applyChange(history, { kind: "open", sheet }), group };
    }
    case "undo":
      if (past.length === 0) return history;
      return {
        past: past.slice(0, -1),
        present: past[past.length - 1],
        future: [present, ...future],
        isCutShort,
      };
    case "redo":
      if (future.length === 0) return history;
      return { past: [...past, present], present: future[0], future: future.slice(1), isCutShort };
  }
}

function latestThatFit(past: Sheet[]): Sheet[] {
  let cells = 0;
  const tooOld = past.findLastIndex(({ grid }, index) => {
    cells += STEP_COST + (grid === past[index + 1]?.grid ? 0 : grid.cells.length);
    return cells > MAX_CELLS_KEPT;
  });
  return past.slice(tooOld + 1);
}
