import { type Recent, withRecent } from "../model/recent.js";
import type { Source } from "../model/sheet.js";

/** Shared by all tabs. */
const RECENT_KEY = "wayout-recent";
/** Version 0.1 kept one drawing, as a bare fragment. It moves into the list when that is next written. */
const DRAFT_KEY = "wayout-draft";
/** Each tab has its own, which outlives a reload. */
const TAB_KEY = "wayout-tab";

interface TabRecord {
  readonly fragment: string;
  readonly source?: Source;
}

/** Storage may be forbidden, full or damaged. The page works on without it. */
function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function readRecent(): Recent[] {
  const stored: Recent[] | undefined = attempt(() =>
    JSON.parse(localStorage.getItem(RECENT_KEY) ?? "[]").filter(
      ({ fragment }: Recent) => typeof fragment === "string",
    ),
  );
  const draft = attempt(() => localStorage.getItem(DRAFT_KEY));
  return draft ? withRecent(stored ?? [], { fragment: draft, source: "drawn" }) : (stored ?? []);
}

/** Returns whether the browser took the list. If not, the stored one stands. */
export function writeRecent(list: readonly Recent[]): boolean {
  const write = (): boolean => {
    localStorage.setItem(RECENT_KEY, JSON.stringify(list));
    localStorage.removeItem(DRAFT_KEY);
    return true;
  };
  return attempt(write) ?? false;
}

export function readTab(): TabRecord | undefined {
  return attempt(() => JSON.parse(sessionStorage.getItem(TAB_KEY) ?? ""));
}

export function writeTab(record: TabRecord): void {
  attempt(() => {
    // If the new record does not fit, a reload must not find the old one.
    sessionStorage.removeItem(TAB_KEY);
    sessionStorage.setItem(TAB_KEY, JSON.stringify(record));
  });
}
