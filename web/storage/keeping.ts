import { EXAMPLES, sheetOfExample } from "../model/examples.js";
import { applyChange, type History, startHistory } from "../model/history.js";
import { decodePuzzle, encodePuzzle, MAX_LINK_LENGTH } from "../model/link.js";
import { outlineOf, withRecent } from "../model/recent.js";
import { type Sheet, type Source, sheetOf } from "../model/sheet.js";
import { messageOf } from "../model/words.js";
import { readRecent, readTab, writeRecent, writeTab } from "./stores.js";

export interface Arrival {
  readonly history: History;
  /** What is wrong with the link that brought the visitor. */
  readonly fault?: string;
}

/**
 * A reload shows what the tab showed, even if its address lagged behind. A link opens one undo above the
 * visitor's latest maze. Any other visit shows that maze, or else the first example.
 */
export async function arrive(): Promise<Arrival> {
  const arrival = await findArrival();
  if (arrival.fault) return arrival;
  const { present } = arrival.history;
  const fragment = present.lineage.storedAs ?? encodePuzzle(present);
  writeTab({ fragment, source: present.source });
  // A plain address stays plain until something changes.
  if (location.hash === "") window.history.replaceState(fragment, "");
  else showInAddress(fragment);
  return arrival;
}

async function findArrival(): Promise<Arrival> {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const link = fragmentOfEntry();
  const tab = readTab();
  const staysPut = navigation?.type === "reload" || link === undefined || link === tab?.fragment;
  const own = staysPut ? await restore(tab) : undefined;
  if (own) return { history: startHistory(own) };

  const latest = await restore(readRecent()[0]);
  const history = startHistory(latest ?? sheetOfExample(EXAMPLES[0]));
  if (link === undefined || link === latest?.lineage.storedAs) return { history };
  try {
    const sheet = await sheetOfEntry(link);
    return { history: latest ? applyChange(history, { kind: "open", sheet }) : startHistory(sheet) };
  } catch (error) {
    return { history, fault: linkFault(error) };
  }
}

/** The puzzle of the browser's current history entry. Its state holds what its address does not. */
export function fragmentOfEntry(): string | undefined {
  return location.hash.slice(1) || (window.history.state ?? undefined);
}

/** Throws `InputError` for a bad link. */
export async function sheetOfEntry(fragment: string): Promise<Sheet> {
  const recent = readRecent().find((entry) => entry.fragment === fragment);
  if (recent) return reopen(recent);
  return fragment === window.history.state ? reopen({ fragment }) : sheetOf(await decodePuzzle(fragment));
}

export function linkFault(error: unknown): string {
  return `This link cannot be opened: ${messageOf(error)}.`;
}

/** Opens what this page stored, so no limit on links applies. */
export async function reopen({ fragment, source }: { fragment: string; source?: Source }): Promise<Sheet> {
  if (source) return { ...(await decodePuzzle(fragment, Infinity)), source, lineage: { storedAs: fragment } };
  const example = EXAMPLES.find(({ puzzle }) => encodePuzzle(puzzle) === fragment);
  return example ? sheetOfExample(example) : sheetOf(await decodePuzzle(fragment, Infinity));
}

async function restore(record?: { fragment: string; source?: Source }): Promise<Sheet | undefined> {
  return record && reopen(record).catch(() => undefined);
}

/** Keeps a sheet for this tab and, if it is the visitor's own, in the list. Returns false if that is full. */
export function keep(sheet: Sheet, fragment: string): boolean {
  const { source, lineage } = sheet;
  writeTab({ fragment, source });
  if (!source) return true;
  const entry = { fragment, source, time: Date.now(), outline: outlineOf(sheet) };
  const list = withRecent(readRecent(), entry, lineage.storedAs);
  // Where room is short, what can be opened again gives way.
  const least = list.filter((other, index) => index === 0 || other.source === "drawn");
  if (!writeRecent(list) && !writeRecent(least)) return false;
  lineage.storedAs = fragment;
  return true;
}

/** Puts `fragment` in the address bar and returns that link. One too long to open again is left out. */
export function showInAddress(fragment: string): string | undefined {
  const fits = fragment.length <= MAX_LINK_LENGTH;
  window.history.replaceState(fragment, "", fits ? `#${fragment}` : location.pathname);
  return fits ? location.href : undefined;
}
