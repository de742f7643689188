import type { Puzzle } from "./puzzle.js";

export interface History {
  readonly past: readonly Puzzle[];
  readonly present: Puzzle;
  readonly future: readonly Puzzle[];
}

/** `push` is a step that undo takes back. `amend` adds to the last step, as the rest of a stroke does. */
export type Change =
  | { readonly kind: "push" | "amend"; readonly fields: Partial<Puzzle> }
  | { readonly kind: "open"; readonly puzzle: Puzzle }
  | { readonly kind: "undo" | "redo" };

const MAX_STEPS = 500;
const MAX_CELLS_KEPT = 64_000_000;

export function startHistory(present: Puzzle): History {
  return { past: [], present, future: [] };
}

export function applyChange(history: History, change: Change): History {
  const { past, present, future } = history;
  switch (change.kind) {
    case "open":
      return { past: recent([...past, present]), present: change.puzzle, future: [] };
    case "push":
      return applyChange(history, { kind: "open", puzzle: { ...present, ...change.fields } });
    case "amend":
      return { past, present: { ...present, ...change.fields }, future };
    case "undo":
      if (past.length === 0) return history;
      return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
    case "redo":
      if (future.length === 0) return history;
      return { past: [...past, present], present: future[0], future: future.slice(1) };
  }
}

/** The latest steps that fit in memory. */
function recent(past: Puzzle[]): Puzzle[] {
  let cells = 0;
  const tooOld = past.findLastIndex(({ grid }) => {
    cells += grid.cells.length;
    return cells > MAX_CELLS_KEPT;
  });
  return past.slice(tooOld + 1).slice(-MAX_STEPS);
}
