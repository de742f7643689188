import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { encodePuzzle } from "../model/link.js";
import { type Recent, withRecent } from "../model/recent.js";
import type { Sheet } from "../model/sheet.js";
import { keep, showInAddress } from "../storage/keeping.js";
import { readRecent, writeRecent } from "../storage/stores.js";
import { useListener } from "./useListener.js";

export interface Keeper {
  readonly recent: readonly Recent[];
  forget(entry: Recent): void;
  remember(entry: Recent): void;
  /** Stores what is still waiting for a lull, and shows it in the address bar. */
  flush(): void;
}

const LULL_MS = 200;

/** Stores the sheet after a lull in its changes, and at once before anything else takes its place. */
export function useKeeping(sheet: Sheet, onRefusal: () => void): Keeper {
  const [recent, setRecent] = useState(readRecent);
  const shown = useRef<Sheet | undefined>(undefined);
  const unstored = useRef<Sheet | undefined>(undefined);

  const store = (): string | undefined => {
    const waiting = unstored.current;
    if (!waiting) return undefined;
    unstored.current = undefined;
    const fragment = encodePuzzle(waiting);
    if (!keep(waiting, fragment)) onRefusal();
    setRecent(readRecent());
    return fragment;
  };
  const flush = (): void => {
    const fragment = store();
    if (fragment) showInAddress(fragment);
  };

  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = sheet;
    if (!before) return undefined;
    if (before.lineage !== sheet.lineage || before.source !== sheet.source) store();
    unstored.current = sheet;
    const timer = setTimeout(flush, LULL_MS);
    return (): void => clearTimeout(timer);
  }, [sheet]);
  useListener(window, "pagehide", store);
  // A phone may end a hidden page without a word.
  useListener(document, "visibilitychange", flush);
  useListener(window, "storage", () => setRecent(readRecent()));

  const write = (list: readonly Recent[]): void => {
    writeRecent(list);
    setRecent(readRecent());
  };
  return {
    recent,
    flush,
    forget: ({ fragment }) => write(readRecent().filter((entry) => entry.fragment !== fragment)),
    remember: (entry) => write(withRecent(readRecent(), entry)),
  };
}
