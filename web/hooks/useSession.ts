import { useCallback, useEffect, useReducer, useState } from "preact/hooks";
import { EXAMPLES } from "../model/examples.js";
import { applyChange, type Change, type History, startHistory } from "../model/history.js";
import { decodePuzzle, encodePuzzle, MAX_LINK_LENGTH } from "../model/link.js";
import type { Puzzle } from "../model/puzzle.js";
import { messageOf } from "../model/words.js";
import { useListener } from "./useListener.js";

interface Notice {
  readonly text: string;
  /** A fault stays until it is dismissed. */
  readonly fault?: boolean;
}

export interface Opening {
  readonly history: History;
  readonly notice?: Notice;
}

export interface Session extends Opening {
  change(change: Change): void;
  tell(notice?: Notice): void;
}

const DRAFT_KEY = "wayout-draft";
const SAVE_DELAY_MS = 200;

/** Opens the URL's puzzle. The maze that the visitor last made is one undo behind it, or else takes its place. */
export async function restoreSession(): Promise<Opening> {
  const fragment = location.hash.slice(1);
  const draft = await readDraft();
  const history = startHistory(draft?.puzzle ?? EXAMPLES[0].puzzle);
  if (fragment === "" || fragment === draft?.fragment) return { history };
  try {
    const puzzle = await decodePuzzle(fragment);
    return { history: draft ? applyChange(history, { kind: "open", puzzle }) : startHistory(puzzle) };
  } catch (error) {
    return { history, notice: linkFault(error) };
  }
}

/** The puzzle and its undo history, kept in step with the URL and the browser's storage. */
export function useSession(opening: Opening): Session {
  const [history, change] = useReducer(applyChange, opening.history);
  const [notice, setNotice] = useState(opening.notice);
  const tell = useCallback((next?: Notice) => setNotice(next), []);

  useListener(window, "hashchange", async ({ newURL }) => {
    const fragment = new URL(newURL).hash.slice(1);
    try {
      if (fragment !== "") change({ kind: "open", puzzle: await decodePuzzle(fragment) });
      tell();
    } catch (error) {
      tell(linkFault(error));
    }
  });

  useEffect(() => {
    if (history === opening.history) return undefined;
    let isLatest = true;
    const timer = setTimeout(async () => {
      const fragment = await encodePuzzle(history.present);
      if (isLatest) showInAddress(fragment);
      if (isLatest && history.present.own) writeDraft(fragment);
    }, SAVE_DELAY_MS);
    return (): void => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [history]);

  return { history, notice, change, tell };
}

/** Puts `fragment` in the address bar and returns that link. One too long to open again is left out. */
export function showInAddress(fragment: string): string | undefined {
  const fits = fragment.length <= MAX_LINK_LENGTH;
  window.history.replaceState(null, "", fits ? `#${fragment}` : location.pathname);
  return fits ? location.href : undefined;
}

function linkFault(error: unknown): Notice {
  return { text: `This link cannot be opened: ${messageOf(error)}.`, fault: true };
}

function writeDraft(fragment: string): void {
  try {
    localStorage.setItem(DRAFT_KEY, fragment);
  } catch {
    // Storage is full or forbidden. The URL still holds the maze.
  }
}

async function readDraft(): Promise<{ fragment: string; puzzle: Puzzle } | undefined> {
  try {
    const fragment = localStorage.getItem(DRAFT_KEY) ?? "";
    return { fragment, puzzle: { ...(await decodePuzzle(fragment, Infinity)), own: true } };
  } catch {
    return undefined;
  }
}
