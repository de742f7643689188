import { InputError } from "../maze/errors.js";
import { isSizeLine } from "./header.js";
import { SPACE } from "./legend.js";
import { append, type Line } from "./lines.js";
import type { ReadOptions } from "./options.js";
import type { Section } from "./section.js";
import { isOuterWall } from "./thin.js";

type Meaning = ReadOptions["emptyLines"];

/** How many lines of `gap`, from its first, are spaces exactly as wide as `row`: floor that was not trimmed. */
function floorRowCount({ floor }: Section, row: Line, gap: readonly Line[]): number {
  if (floor === "drawn") return 0;
  const end = gap.findIndex(({ text }) => text.length !== row.text.length || !/^"? +"?$/.test(text));
  return end < 0 ? gap.length : end;
}

/** Adds the rows of floor that start `gap` to the section above it, and returns the rest of the gap. */
export function takeFloorBelow(section: Section, gap: readonly Line[]): readonly Line[] {
  const count = floorRowCount(section, section.lines[section.lines.length - 1], gap);
  append(section.lines, gap.slice(0, count));
  return gap.slice(count);
}

/** Adds the rows of floor that end `gap` to the section below it. */
export function takeFloorAbove(section: Section, gap: readonly Line[]): void {
  const count = floorRowCount(section, section.lines[0], gap.toReversed());
  if (count > 0) section.lines = gap.slice(-count).concat(section.lines);
}

function meaningInText(above: Section, below: Section): Meaning {
  const floors = [above.floor, below.floor];
  return floors.includes("blank") && !floors.includes("drawn") ? undefined : "split";
}

/** Only a row of cells can be empty, and only where the outer wall has a gap at each of its ends. */
function meaningInThin(above: Section, gap: readonly Line[], below: Section, given: Meaning): Meaning {
  const [bottom, top] = [above.lines[above.lines.length - 1], below.lines[0]];
  if (gap.length > 1 || bottom.text.trimEnd().length !== top.text.trimEnd().length) return "split";
  const isRow = above.lines.length === 1 || below.lines.length === 1 || gap[0].text.length >= top.text.length;
  if (isRow) return "floor";
  return given ?? (isOuterWall(bottom) && isOuterWall(top) ? "split" : undefined);
}

/** What empty lines between two sections of one format mean, if the text or an option tells. */
function meaningOf(above: Section, gap: readonly Line[], below: Section, given: Meaning): Meaning {
  if (gap.length === 0) return "floor";
  if (above.format === "text") return given ?? meaningInText(above, below);
  return above.format === "thin" ? meaningInThin(above, gap, below, given) : "split";
}

/** Whether `above` is no maze of one row, but the size of `below` in ones and zeros, such as `10 10`. */
function isSizeOf({ lines: [line, second] }: Section, { lines }: Section): boolean {
  return !second && lines.length > 1 && isSizeLine(line, lines.length, lines[lines.length - 1]);
}

/** Makes `below` a part of `above`, and returns true, unless the gap between them starts the next maze. */
export function join(above: Section, gap: readonly Line[], below: Section, options: ReadOptions): boolean {
  if (below.header.length > 0 || below.fault) return false;
  if (above.format === "text" && options.header === undefined && isSizeOf(above, below)) {
    Object.assign(above, below, { header: above.header.concat(above.lines) });
    return true;
  }
  const meaning = below.format === above.format ? meaningOf(above, gap, below, options.emptyLines) : "split";
  if (meaning === "split") return false;
  if (!meaning) {
    above.fault ??= new InputError(
      "this empty line may be a row of floor whose spaces were trimmed (--empty-lines floor), " +
        "or may start the next maze (--empty-lines split)",
      { line: gap[0].number, column: 1 },
    );
  }
  const floorRows = gap.map(({ text, number, kinds }) => ({
    text: text || " ",
    number,
    kinds: kinds | SPACE,
  }));
  append(above.lines, floorRows.concat(below.lines));
  if (above.format === "text") above.floor = "blank";
  return true;
}
