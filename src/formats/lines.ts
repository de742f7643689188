import { type Legend, OTHER, PUNCTUATION, SPACE } from "./legend.js";

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  /** The kinds of character in it. */
  readonly kinds: number;
}

/** Lines with no empty line among them. */
export interface Paragraph {
  /** The empty lines above. They may hold spaces, or a spreadsheet's separators. */
  readonly gap: Line[];
  readonly lines: Line[];
}

/** A little above the limit on cells, to leave room for headers and brackets. */
export const MAX_LINES = 4_200_000;

/** Also a Markdown fence, and the line that tells Excel the separator. */
const COMMENT = /^[\s"]*(\/\/|\\|```|sep=)/;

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

/** A line without any comment at its end, or nothing if it is all comment. */
function toLine(raw: string, number: number, legend: Legend): Line | undefined {
  const kinds = legend.kindsIn(raw);
  if (!(kinds & OTHER)) return { text: raw, number, kinds };
  let text = legend.simplify(raw);
  if (COMMENT.test(text)) return undefined;
  if (text.includes(" //")) text = text.slice(0, text.indexOf(" //")).trimEnd();
  return { text, number, kinds: text === raw ? kinds : legend.kindsIn(text) };
}

/** The text's paragraphs, without comments. The last has no lines, and holds the gap at the end. */
export function* paragraphsOf(text: string, legend: Legend): Generator<Paragraph> {
  // A CRLF file that has been converted once more ends its lines with CR CR LF.
  const lineEnd = /\r{0,2}\n|\r/g;
  let paragraph: Paragraph = { gap: [], lines: [] };
  for (let start = 0, number = 1; start < text.length; number++) {
    const next = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    let end = next;
    while (end > start && (text[end - 1] === "\n" || text[end - 1] === "\r")) end--;
    const line = toLine(text.slice(start, end), number, legend);
    start = next;
    if (!line) continue;

    const isEmpty = (line.kinds & ~(SPACE | PUNCTUATION)) === 0;
    if (isEmpty && paragraph.lines.length > 0) {
      yield paragraph;
      paragraph = { gap: [], lines: [] };
    }
    const list = isEmpty ? paragraph.gap : paragraph.lines;
    if (list.length <= MAX_LINES) list.push(line);
  }
  yield paragraph;
  if (paragraph.lines.length > 0) yield { gap: [], lines: [] };
}
