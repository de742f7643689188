import type { InputError } from "../maze/errors.js";
import { faultAt } from "./faults.js";
import { isSizeLine } from "./header.js";
import { type Legend, SPACE } from "./legend.js";
import { append, type Line } from "./lines.js";
import type { ReadOptions } from "./options.js";
import type { Section } from "./section.js";
import { isSheetGap, meaningInSheet } from "./sheets.js";
import { isDigitGrid } from "./text.js";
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

/** What empty lines between two sections mean, if the text or an option tells. */
function meaningOf(
  above: Section,
  gap: readonly Line[],
  below: Section,
  legend: Legend,
  given: Meaning,
): Meaning {
  if (below.format !== above.format) return "split";
  if (gap.length === 0) return "floor";
  if (above.format === "thin") return given === "skip" ? given : meaningInThin(above, gap, below, given);
  if (above.format !== "text") return "split";
  return (
    given ??
    (isSheetGap(above, gap, below) ? meaningInSheet(above, below, legend) : meaningInText(above, below))
  );
}

function gapInDoubt(above: Section, gap: readonly Line[], below: Section): InputError {
  const doubt = isSheetGap(above, gap, below)
    ? "this empty row may lie within one maze (--empty-lines skip)"
    : "this empty line may be a row of floor whose spaces were trimmed (--empty-lines floor)";
  return faultAt(gap[0], `${doubt}, or may start the next maze (--empty-lines split)`);
}

/**
 * Whether `above` is no maze of one row, but ones and zeros that belong to `below`: its size, such as `10 10`,
 * or the 1 that counts the mazes of a contest's input.
 */
function isHeaderOf({ lines: [line, second] }: Section, { header, lines }: Section): boolean {
  if (second || lines.length < 2) return false;
  if (line.number === 1 && line.text.trim() === "1" && (header.length > 0 || !isDigitGrid(lines)))
    return true;
  return header.length === 0 && isSizeLine(line, lines.length, lines[lines.length - 1]);
}

/** Makes `below` a part of `above`, and returns true, unless the gap between them starts the next maze. */
export function join(
  above: Section,
  gap: readonly Line[],
  below: Section,
  legend: Legend,
  options: ReadOptions,
): boolean {
  if (below.fault) return false;
  if (above.format === "text" && options.header === undefined && isHeaderOf(above, below)) {
    Object.assign(above, below, { header: above.header.concat(above.lines, below.header) });
    return true;
  }
  if (below.header.length > 0) return false;
  const meaning = meaningOf(above, gap, below, legend, options.emptyLines);
  if (meaning === "split") return false;
  if (!meaning) above.fault ??= gapInDoubt(above, gap, below);
  if (meaning === "floor") {
    append(
      above.lines,
      gap.map(({ text, number, kinds }) => ({ text: text || " ", number, kinds: kinds | SPACE })),
    );
  }
  append(above.lines, below.lines);
  if (above.format === "text" && (meaning === "floor" || below.floor === "blank")) above.floor = "blank";
  return true;
}
