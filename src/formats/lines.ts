export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  /** The kinds of character in it. */
  readonly kinds: number;
}

/** A little above the limit on cells, to leave room for headers and brackets. */
export const MAX_LINES = 4_200_000;

export function kindsOf(lines: readonly Line[]): number {
  let kinds = 0;
  for (const line of lines) kinds |= line.kinds;
  return kinds;
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** Adds `more` to `lines`, but no further than it takes to see that there are too many. */
export function append(lines: Line[], more: readonly Line[]): void {
  for (const line of more) if (lines.length <= MAX_LINES) lines.push(line);
}
