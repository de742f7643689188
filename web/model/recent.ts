import { mazePartOf } from "./link.js";
import type { Puzzle, Question } from "./puzzle.js";
import type { Source } from "./sheet.js";

export interface Outline {
  readonly question: Question;
  readonly rows: number;
  readonly cols: number;
}

export function outlineOf({ question, grid: { rows, cols } }: Puzzle): Outline {
  return { question, rows, cols };
}

/** A maze of the visitor's, as a link's fragment. */
export interface Recent {
  readonly fragment: string;
  readonly source: Source;
  /** Milliseconds since 1970. */
  readonly time?: number;
  /** Enough to list a large maze without reading it. */
  readonly outline?: Outline;
}

/** Each source has its own room, so that no run of opened or generated mazes pushes a drawing out. */
const ROOM: Record<Source, number> = { drawn: 12, opened: 4 };

/**
 * Puts `entry` first, in the place of its earlier version. If another tab has replaced that version
 * meanwhile, both tabs' mazes stay.
 */
export function withRecent(list: readonly Recent[], entry: Recent, earlier?: string): Recent[] {
  const twin = list.find(({ fragment }) => mazePartOf(fragment) === mazePartOf(entry.fragment));
  const first = twin?.source === "drawn" ? { ...entry, source: twin.source } : entry;
  const left = { ...ROOM };
  return [first, ...list.filter((other) => other !== twin && other.fragment !== earlier)].filter(
    ({ source }) => left[source]-- > 0,
  );
}
