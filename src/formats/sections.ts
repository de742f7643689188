import { InputError } from "../maze/errors.js";
import { tooManyCells } from "./fields.js";
import { headerLength, isAllHeader } from "./header.js";
import { depthChange, opensJson } from "./json.js";
import { type Legend, OTHER, SPACE } from "./legend.js";
import { append, kindsOf, type Line, MAX_LINES, paragraphsOf } from "./lines.js";
import { movingAiHeaderLength } from "./movingai.js";
import type { Format, ReadOptions } from "./options.js";
import { type FloorStyle, floorStyleOf } from "./spaces.js";
import { isOuterWall, isPostLine } from "./thin.js";

/** The lines of one maze, or of one JSON value. */
export interface Section {
  /** Digits count as text here. */
  readonly format: Exclude<Format, "digits">;
  /** Titles and size lines. */
  readonly header: readonly Line[];
  readonly lines: Line[];
  floor: FloorStyle;
  /** Set where even the section's extent is in doubt. */
  fault?: InputError;
}

/** Cuts a text into sections, as paragraphs come in. It holds one back, since the next may continue it. */
class Splitter {
  readonly #legend: Legend;
  readonly #options: ReadOptions;
  #open: Section | undefined;
  /** Titles that wait for their maze. */
  #titles: Line[] = [];
  /** The brackets that are open in a JSON section. */
  #depth = 0;

  constructor(legend: Legend, options: ReadOptions) {
    this.#legend = legend;
    this.#options = options;
  }

  *split(text: string): Generator<Section> {
    for (const { gap, lines } of paragraphsOf(text, this.#legend)) {
      const open = this.#open;
      if (open?.format === "json" && this.#depth > 0) {
        yield* this.#addJson(lines);
        continue;
      }
      const rest = open && this.#titles.length === 0 ? gap.slice(takeFloorRows(open, gap)) : gap;
      const next = lines.length > 0 ? this.#sectionOf(lines) : undefined;
      if (!next || (open && this.#continues(open, rest, next))) continue;
      if (open) yield open;
      this.#open = next;
      if (next.format === "json") yield* this.#addJson(next.lines.splice(0));
      else if (next.lines[0] === lines[0]) this.#open = withFloorRowsAbove(next, rest);
    }
    if (this.#open) yield this.#open;
    // Titles with no maze below them are read as rows, which names what is wrong with them.
    if (this.#titles.length > 0) yield { format: "text", header: [], lines: this.#titles, floor: "unseen" };
  }

  /** Adds lines to the open JSON value, and starts another each time that its brackets close. */
  *#addJson(lines: readonly Line[]): Generator<Section> {
    for (const line of lines) {
      if (this.#open?.lines.length && this.#depth <= 0) {
        yield this.#open;
        this.#open = { format: "json", header: [], lines: [], floor: "drawn" };
        this.#depth = 0;
      }
      if (this.#open) append(this.#open.lines, [line]);
      this.#depth += depthChange(line);
    }
  }

  /** The section that a paragraph starts, or nothing if it holds only titles. */
  #sectionOf(paragraph: Line[]): Section | undefined {
    const titles = this.#titles.length;
    append(this.#titles, paragraph);
    const all = this.#titles;
    let section: Section = { format: "text", header: [], lines: all, floor: "drawn" };
    try {
      if (all.length > MAX_LINES) throw tooManyCells();
      const [format, length] = this.#recognise(all, paragraph);
      if (length >= all.length) return undefined;
      const lines = all.splice(Math.max(length, titles));
      section = {
        format,
        header: all,
        lines,
        floor: format === "text" ? floorStyleOf(lines, this.#options) : "drawn",
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      section.fault = error;
    }
    this.#titles = [];
    this.#depth = 0;
    return section;
  }

  /** The format of `all`, which ends with `paragraph`, and how many of its lines come before the maze. */
  #recognise(all: Line[], paragraph: Line[]): [Section["format"], number] {
    const legend = this.#legend;
    const { format: given, header } = this.#options;
    const titles = all.length - paragraph.length;
    const allows = (format: Format): boolean =>
      given ? given === format : (kindsOf(paragraph) & OTHER) !== 0;

    const near = Math.max(0, titles - 4);
    const mapHeader = allows("movingai") || titles > 0 ? movingAiHeaderLength(all.slice(near)) : 0;
    if (given === "movingai" || (!given && mapHeader > 0)) {
      return ["movingai", mapHeader > 0 ? near + mapHeader : (header ?? 0)];
    }
    for (const [format, opens] of [
      ["json", opensJson],
      ["thin", isPostLine],
    ] as const) {
      if (!allows(format)) continue;
      const first = paragraph.findIndex((line) => opens(line, legend));
      const isTitled = first >= 0 && (header !== undefined || isAllHeader(paragraph.slice(0, first), legend));
      if (isTitled) return [format, header ?? titles + first];
      if (given && !isAllHeader(paragraph, legend)) return [format, header ?? titles];
    }
    if (header !== undefined) return ["text", header];
    return ["text", isAllHeader(paragraph, legend) ? all.length : titles + headerLength(paragraph, legend)];
  }

  /** Joins `next` to `open` if the empty lines between them are rows, or may be. */
  #continues(open: Section, gap: readonly Line[], next: Section): boolean {
    if (next.header.length > 0 || next.format !== open.format || next.fault) return false;
    const meaning = gap.length === 0 ? "floor" : meaningOfGap(open, gap, next, this.#options);
    if (meaning === "split") return false;
    if (!meaning) {
      open.fault ??= new InputError(
        "this empty line may be a row of floor whose spaces were trimmed (--empty-lines floor), " +
          "or may start the next maze (--empty-lines split)",
        { line: gap[0].number, column: 1 },
      );
    }
    append(
      open.lines,
      gap.map((line) => ({ ...line, text: line.text || " ", kinds: line.kinds | SPACE })),
    );
    append(open.lines, next.lines);
    if (open.format === "text") open.floor = "blank";
    return true;
  }
}

/** What empty lines between two sections of one format mean, if the text or an option tells. */
function meaningOfGap(
  above: Section,
  gap: readonly Line[],
  below: Section,
  options: ReadOptions,
): ReadOptions["emptyLines"] {
  if (above.format === "text") {
    const floors = [above.floor, below.floor];
    return (
      options.emptyLines ?? (floors.includes("drawn") || !floors.includes("blank") ? "split" : undefined)
    );
  }
  if (above.format !== "thin" || gap.length > 1) return "split";
  const [bottom, top] = [above.lines[above.lines.length - 1], below.lines[0]];
  if (bottom.text.trimEnd().length !== top.text.trimEnd().length) return "split";
  if (above.lines.length === 1 || below.lines.length === 1 || gap[0].text.length >= top.text.length)
    return "floor";
  return options.emptyLines ?? (isOuterWall(bottom) && isOuterWall(top) ? "split" : undefined);
}

/** How many lines of `gap`, from its first, are spaces exactly as wide as `row`: floor that was not trimmed. */
function floorRowCount({ floor }: Section, row: Line, gap: readonly Line[]): number {
  if (floor === "drawn") return 0;
  const end = gap.findIndex((line) => line.kinds !== SPACE || line.text.length !== row.text.length);
  return end < 0 ? gap.length : end;
}

/** Moves the rows of floor that start `gap` to `section`, and returns their number. */
function takeFloorRows(section: Section, gap: readonly Line[]): number {
  const count = floorRowCount(section, section.lines[section.lines.length - 1], gap);
  append(section.lines, gap.slice(0, count));
  return count;
}

function withFloorRowsAbove(section: Section, gap: readonly Line[]): Section {
  const count = floorRowCount(section, section.lines[0], gap.toReversed());
  return count === 0 ? section : { ...section, lines: gap.slice(-count).concat(section.lines) };
}

export function sectionsOf(text: string, legend: Legend, options: ReadOptions): Generator<Section> {
  return new Splitter(legend, options).split(text);
}
