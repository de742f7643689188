import { useReducer, useState } from "preact/hooks";
import { applyChange, type History } from "../model/history.js";
import type { Sheet } from "../model/sheet.js";
import { type Arrival, fragmentOfEntry, linkFault, sheetOfEntry } from "../storage/keeping.js";
import { type Keeper, useKeeping } from "./useKeeping.js";
import { useListener } from "./useListener.js";

interface Notice {
  readonly text: string;
  /** A fault stays until it is dismissed. */
  readonly fault?: boolean;
  /** Takes back what the notice tells of. */
  readonly undo?: () => void;
}

export interface Session extends Keeper {
  readonly history: History;
  readonly sheet: Sheet;
  readonly notice?: Notice;
  /** Edits of one `group` that follow each other are undone together. */
  edit(fields: Partial<Sheet>, group?: unknown): void;
  open(sheet: Sheet): void;
  undo(): void;
  redo(): void;
  tell(notice?: Notice): void;
}

const NOT_KEPT = "This browser does not store your maze for another visit. To keep it, use Save.";
const UNDO_ENDS = "Undo ends here. Earlier steps were dropped to save memory.";

/** The sheet and its undo history, kept in step with the address bar and the browser's storage. */
export function useSession(arrival: Arrival): Session {
  const [history, change] = useReducer(applyChange, arrival.history);
  const [notice, tell] = useState<Notice | undefined>(
    arrival.fault ? { text: arrival.fault, fault: true } : undefined,
  );
  const [warnedOf] = useState(() => new WeakSet());
  const sheet = history.present;
  const keeper = useKeeping(sheet, () => {
    if (!warnedOf.has(sheet.lineage)) tell({ text: NOT_KEPT, fault: true });
    warnedOf.add(sheet.lineage);
  });
  const open = (next: Sheet): void => change({ kind: "open", sheet: next });

  useListener(window, "popstate", async () => {
    const fragment = fragmentOfEntry();
    try {
      if (fragment) open(await sheetOfEntry(fragment));
      tell(undefined);
    } catch (error) {
      tell({ text: linkFault(error), fault: true });
    }
  });

  return {
    ...keeper,
    history,
    sheet,
    notice,
    edit: (fields, group) => change({ kind: "edit", fields, group }),
    open,
    undo(): void {
      if (history.isCutShort && history.past.length <= 1) tell({ text: UNDO_ENDS, fault: true });
      change({ kind: "undo" });
    },
    redo: () => change({ kind: "redo" }),
    tell: (next) => tell(next),
  };
}
