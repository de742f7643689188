import { hasWords } from "./header.js";
import type { Legend } from "./legend.js";
import { COMMENT, FENCE, isEmpty, type Line, linesOf, MAX_LINES } from "./lines.js";
import { depthAfter, isBracketedRow, literalStart } from "./literal.js";
import type { ReadOptions } from "./options.js";

/** Lines that belong together, without comments: a run with no empty line, one literal, or what a legend line says. */
export interface Paragraph {
  readonly kind: "plain" | "literal" | "legend";
  readonly lines: Line[];
  /** The empty line above, where nothing else parts this paragraph from the one before. */
  readonly gap?: Line;
  /** The first empty line that was dropped as double spacing. */
  spacing?: Line;
}

/** A spreadsheet may add quotes, and separators at the end. */
const LEGEND_LINE = /^\s*(?:legend:(.*=.*)|"legend:(.*=.*)"[,;\s]*$)/i;

/** Whether a row is a maze by itself: it has a start and a door, or is one stretch of floor. */
export function isWholeRow({ text }: Line): boolean {
  return /^\s*#*\.+#*\s*$|B/.test(text) || (/S/i.test(text) && /[DGE]/i.test(text));
}

/** Whether an empty line follows every line, and the lines are not mazes of one row each. */
function isDoubleSpaced(text: string): boolean {
  let [isSpaced, hasPart] = [true, false];
  for (const line of linesOf(text)) {
    isSpaced ||= isEmpty(line);
    if (isEmpty(line) || COMMENT.test(line.text) || FENCE.test(line.text)) continue;
    if (!isSpaced) return false;
    isSpaced = false;
    hasPart ||= !hasWords(line) && !isWholeRow(line) && !LEGEND_LINE.test(line.text);
  }
  return hasPart;
}

/** Whether a line is a comment. One without words that is as wide as a row beside it may be a row. */
function isComment({ text }: Line, beside: readonly (Line | undefined)[], legend: Legend): boolean {
  const opener = COMMENT.exec(text)?.[1];
  if (!opener) return false;
  const rest = text.slice(text.indexOf(opener) + opener.length);
  if (
    opener === "sep=" ||
    (/^ \p{L}|\p{L}{2}/u.test(rest) && /[^\s#._sdgebx]/i.test(rest) && !legend.isNamed(opener[0]))
  )
    return true;
  if (legend.isNamed(opener[0]))
    return /\p{Ll}{3}/u.test(rest) && ![...rest].every((char) => legend.isKnown(char));
  return !beside.some((line) => line?.text.length === text.length && !COMMENT.test(line.text));
}

/** Whether a line of spaces is as wide as a row beside it, and so is floor that was not trimmed. */
function isFloorRow({ text }: Line, row: Line | undefined): boolean {
  return text.length === row?.text.length && /^"? +"?$/.test(text);
}

/** The lines of a text, with a look at the next one. */
class Cursor {
  next: Line | undefined;
  readonly #lines: Iterator<Line>;

  constructor(text: string) {
    this.#lines = linesOf(text);
    this.take();
  }

  take(): Line {
    const line = this.next as Line;
    this.next = this.#lines.next().value;
    return line;
  }
}

/** Adds a line, but no more of them than it takes to see that there are too many. */
function keep(lines: Line[], line: Line): void {
  if (lines.length <= MAX_LINES) lines.push(line);
}

/** Takes lines while brackets are open, or while each is one row in brackets of its own. */
function takeLiteral(first: Line, cursor: Cursor): Line[] {
  const lines = [first];
  let depth = depthAfter(first, 0);
  // Among values of one line each, one that was cut short must not swallow the rest.
  if (
    /^[[{]/.test(cursor.next?.text ?? "") &&
    /^[[{]\s*"/.test(first.text) &&
    !/[,:[{]\s*$/.test(first.text) &&
    depth > 0
  )
    return lines;
  const isRow = isBracketedRow(first);
  while (cursor.next && (depth > 0 || (isRow && (isEmpty(cursor.next) || isBracketedRow(cursor.next))))) {
    const line = cursor.take();
    keep(lines, line);
    depth = depthAfter(line, depth);
  }
  return lines;
}

export function* paragraphsOf(text: string, legend: Legend, options: ReadOptions): Generator<Paragraph> {
  const { emptyLines, format, spaces } = options;
  const skipsOne = !emptyLines && isDoubleSpaced(text);
  const cursor = new Cursor(text);
  let held: Paragraph | undefined;
  let gap: Line[] = [];
  let isParted = true;
  let showsFloor = false;

  while (cursor.next) {
    const line = cursor.take();
    const above = held?.lines[held.lines.length - 1];
    if (isEmpty(line) && !FENCE.test(line.text)) {
      if (held && gap.length === 0 && !showsFloor && isFloorRow(line, above)) keep(held.lines, line);
      else keep(gap, line);
      continue;
    }
    const isPlain = !/[^#.\w ]/.test(line.text);
    if (!isPlain && isComment(line, [above, cursor.next], legend)) {
      isParted ||= gap.length > 0 && !skipsOne && !emptyLines;
      if (skipsOne) gap = [];
      continue;
    }
    const named = isPlain ? null : LEGEND_LINE.exec(line.text);
    const start = isPlain ? -1 : literalStart(line);
    const isLiteral = start >= 0 && (format ?? "json") === "json" && !legend.isNamed(line.text[start]);
    if (named || isLiteral || (!isPlain && FENCE.test(line.text))) {
      if (held) yield held;
      [held, gap, isParted] = [undefined, [], true];
      if (named) yield { kind: "legend", lines: [{ ...line, text: withoutPadding(named) }] };
      else if (isLiteral) yield { kind: "literal", lines: takeLiteral(line, cursor) };
      continue;
    }

    const row =
      line.text.includes(" //") && !legend.isNamed("/")
        ? { ...line, text: line.text.split(" //")[0].trimEnd() }
        : line;
    const isSkipped = emptyLines === "skip" || (skipsOne && gap.length === 1);
    const goesOn =
      !isParted &&
      (gap.length === 0 || ((isSkipped || emptyLines === "floor") && !(emptyLines && hasWords(row))));
    if (held && goesOn) {
      if (emptyLines === "floor" && !hasWords(above as Line))
        for (const blank of gap) keep(held.lines, blank);
      else if (skipsOne) held.spacing ??= gap[0];
    } else {
      if (held) yield held;
      const floor = legend.showsFloor(row.text)
        ? 0
        : gap.length - gap.findLastIndex((blank) => !isFloorRow(blank, row)) - 1;
      held = { kind: "plain", lines: gap.slice(gap.length - floor), gap: isParted ? undefined : gap[0] };
      showsFloor = spaces === "ignore";
    }
    keep(held.lines, row);
    showsFloor ||= !spaces && !hasWords(row) && legend.showsFloor(row.text);
    if (gap.length > 0) gap = [];
    isParted = false;
  }
  if (held) yield held;
}

function withoutPadding([, bare, quoted]: RegExpExecArray): string {
  if (quoted) return quoted.replaceAll('""', '"');
  let end = bare.length;
  while (",;\t".includes(bare[end - 1]) && bare[end - 2] !== "=") end--;
  return bare.slice(0, end);
}
