import { MAX_CELLS } from "../../maze/grid.js";

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** A little above the limit on cells, to leave room for headers and brackets. */
export const MAX_LINES = MAX_CELLS + 1000;
/** No title or declaration is this long, so a longer line is judged by its beginning. */
export const LOOKED_AT = 400;

const LINE_FEED = 10;
/** A file that has been converted to CRLF twice ends its lines with CR CR LF. */
const LINE_END = /\r(?:\r?\n)?/g;
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\f\v\cZ]+/gu;
/** Spaces of other widths, "…", and the full-width forms of ASCII. */
const TYPESET = /[\u00a0\u2000-\u200a\u2024-\u2026\u202f\u205f\u3000\uff01-\uff5e]+/g;

/** Undoes what editors, systems and web pages do to text. */
export function tidy(text: string): string {
  const lines = text.replace(LINE_END, "\n");
  if (!/[^\t\n -~]/.test(lines)) return lines;
  return lines
    .replace(INVISIBLE, "")
    .replace(TYPESET, (run) => run.normalize("NFKC"))
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
}

/** The lines of a tidy text, but no more than `mostEmpty` in a row that hold nothing at all. */
export function* linesOf(text: string, mostEmpty = MAX_LINES): Generator<Line & { readonly offset: number }> {
  for (let start = 0, number = 1, empty = 0; start < text.length; number++) {
    empty = text.charCodeAt(start) === LINE_FEED ? empty + 1 : 0;
    if (empty > mostEmpty) {
      start++;
      continue;
    }
    const found = text.indexOf("\n", start);
    const end = found < 0 ? text.length : found;
    yield { text: text.slice(start, end), number, offset: start };
    start = end + 1;
  }
}

/** Whether a line holds at most spaces and a spreadsheet's separators. */
export function isEmpty({ text }: Line): boolean {
  return !/[^\s,;"]/.test(text);
}

/** Also the line that tells Excel the separator. */
export const COMMENT = /^[\s"]*(\/\/|\\|sep=)/;
/** Around a pasted maze: a Markdown fence, or the quotes of a long string in Python or JavaScript. */
export const FENCE = /^\s*(```|(?:\w[^=]{0,80}= *r?)?("""|'''|`)\\?;?\s*$)/;

/** The text without the spaces, quotes and empty fields around it. */
export function unwrap(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && ' ,;"\t'.includes(text[start])) start++;
  while (start < end && ' ,;"\t'.includes(text[end - 1])) end--;
  return text.slice(start, end);
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
