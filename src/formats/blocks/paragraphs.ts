import { depthAfter, isBracketedRow, literalStart } from "../cells/literal.js";
import type { Legend } from "../legend/legend.js";
import type { ReadOptions } from "../options.js";
import { COMMENT, FENCE, isEmpty, type Line, linesOf, MAX_LINES } from "../text/lines.js";
import { hasWords } from "./header.js";

/** Lines that belong together, without comments: a run with no empty line, one literal, or what a legend line says. */
export interface Paragraph {
  readonly kind: "plain" | "literal" | "legend";
  readonly lines: Line[];
  /** The empty line above, where nothing else parts this paragraph from the one before. */
  readonly gap?: Line;
  /** The first empty line that was dropped as double spacing. */
  spacing?: Line;
  /** Set where it holds more than a maze can. Only its first lines are then kept. */
  isTooLarge?: boolean;
}

/** Most lines are such, and need no closer look. */
const BARE_ROW = /^[#.SD01]+$/;
/** A spreadsheet may add quotes, and separators at the end. */
const LEGEND_LINE = /^\s*(?:legend:([^=]*=.*)|"legend:([^=]*=.*)"[,;\s]*$)/i;

/** Whether a row is a maze by itself: it has a start and a door, or is one stretch of floor. */
export function isWholeRow({ text }: Line): boolean {
  return /^\s*#*\.+#*\s*$|B/.test(text) || (/S/i.test(text) && /[DGE]/i.test(text));
}

/** Whether an empty line follows every line, and the lines are not mazes of one row each. */
function isDoubleSpaced(text: string): boolean {
  let [isSpaced, hasPart] = [true, false];
  for (const line of linesOf(text, 1)) {
    isSpaced ||= isEmpty(line);
    if (isEmpty(line) || COMMENT.test(line.text) || FENCE.test(line.text)) continue;
    if (!isSpaced) return false;
    isSpaced = false;
    hasPart ||= !hasWords(line) && !isWholeRow(line) && !LEGEND_LINE.test(line.text);
  }
  // Rows of wall alone are no maze's parts.
  return hasPart && /[^#\s]/.test(text);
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

/** Collects plain lines into a paragraph, and settles what the empty lines among them are. */
class Collector {
  /** The last row so far. */
  above: Line | undefined;
  readonly #legend: Legend;
  readonly #options: ReadOptions;
  readonly #isDoubleSpaced: boolean;
  #held: Paragraph | undefined;
  #gap: Line[] = [];
  /** Whether more than empty lines stands between the last row and the next. */
  #isParted = true;
  #showsFloor = false;
  /** A lower bound on the cells that are held. */
  #cells = 0;

  constructor(text: string, legend: Legend, options: ReadOptions) {
    this.#legend = legend;
    this.#options = options;
    this.#isDoubleSpaced = !options.emptyLines && isDoubleSpaced(text);
  }

  addEmpty(line: Line): void {
    const isFloor = this.#gap.length === 0 && !this.#showsFloor && isFloorRow(line, this.above);
    keep(isFloor && this.#held ? this.#held.lines : this.#gap, line);
  }

  addComment(): void {
    if (this.#isDoubleSpaced) this.#gap = [];
    else if (this.#gap.length > 0 && !this.#options.emptyLines) this.#isParted = true;
  }

  /** Returns the paragraph before, if this row starts another. */
  addRow(row: Line, isBare: boolean): Paragraph | undefined {
    const ended = this.#held && this.#continues(this.#held, row) ? undefined : this.#start(row);
    const held = this.#held as Paragraph;
    this.#cells += isBare ? row.text.length : 1;
    if (this.#cells > MAX_LINES) held.isTooLarge = true;
    if (!held.isTooLarge || held.lines.length === 0) held.lines.push(row);
    this.#showsFloor ||=
      !this.#options.spaces && this.#legend.showsFloor(row.text) && (isBare || !hasWords(row));
    if (this.#gap.length > 0) this.#gap = [];
    this.#isParted = false;
    this.above = row;
    return ended;
  }

  /** Ends the paragraph, and returns it. */
  end(): Paragraph | undefined {
    const held = this.#held;
    [this.#held, this.above, this.#gap, this.#isParted] = [undefined, undefined, [], true];
    return held;
  }

  #continues(held: Paragraph, row: Line): boolean {
    const gap = this.#gap;
    if (this.#isParted || gap.length === 0) return !this.#isParted;
    if (this.#isDoubleSpaced && gap.length === 1) {
      held.spacing ??= gap[0];
      return true;
    }
    const { emptyLines = "split" } = this.#options;
    if (emptyLines === "split" || hasWords(row)) return false;
    if (emptyLines === "floor" && !hasWords(this.above as Line))
      for (const line of gap) keep(held.lines, line);
    return true;
  }

  #start(row: Line): Paragraph | undefined {
    const [ended, gap] = [this.#held, this.#gap];
    const firstFloor =
      gap.findLastIndex((line) => !isFloorRow(line, row) || this.#legend.showsFloor(row.text)) + 1;
    this.#held = { kind: "plain", lines: gap.slice(firstFloor), gap: this.#isParted ? undefined : gap[0] };
    this.#showsFloor = this.#options.spaces === "ignore";
    this.#cells = 0;
    return ended;
  }
}

/** The paragraph that a line begins if it is a legend line or opens a literal. */
function specialAt(
  line: Line,
  cursor: Cursor,
  legend: Legend,
  { format = "json" }: ReadOptions,
): Paragraph | undefined {
  const named = LEGEND_LINE.exec(line.text);
  if (named) return { kind: "legend", lines: [{ ...line, text: withoutPadding(named) }] };
  const start = format === "json" ? literalStart(line) : -1;
  if (start < 0 || legend.isNamed(line.text[start])) return undefined;
  const lines = takeLiteral(line, cursor);
  return { kind: "literal", lines, isTooLarge: lines.length > MAX_LINES };
}

function withoutComment(line: Line, legend: Legend): Line {
  const end = line.text.indexOf(" //");
  return end < 0 || legend.isNamed("/") ? line : { ...line, text: line.text.slice(0, end).trimEnd() };
}

export function* paragraphsOf(text: string, legend: Legend, options: ReadOptions): Generator<Paragraph> {
  const cursor = new Cursor(text);
  const collector = new Collector(text, legend, options);
  while (cursor.next) {
    const line = cursor.take();
    let ended: Paragraph | undefined;
    let special: Paragraph | undefined;
    if (BARE_ROW.test(line.text)) ended = collector.addRow(line, true);
    else if (FENCE.test(line.text)) ended = collector.end();
    else if (isEmpty(line)) collector.addEmpty(line);
    else if (isComment(line, [collector.above, cursor.next], legend)) collector.addComment();
    else {
      special = specialAt(line, cursor, legend, options);
      ended = special ? collector.end() : collector.addRow(withoutComment(line, legend), false);
    }
    if (ended) yield ended;
    if (special) yield special;
  }
  const last = collector.end();
  if (last) yield last;
}

function withoutPadding([, bare, quoted]: RegExpExecArray): string {
  if (quoted) return quoted.replaceAll('""', '"');
  let end = bare.length;
  while (",;\t".includes(bare[end - 1]) && bare[end - 2] !== "=") end--;
  return bare.slice(0, end);
}
