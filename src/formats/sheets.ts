import { InputError } from "../maze/errors.js";
import { attempt } from "./faults.js";
import { findSeparator, tableOfFields } from "./fields.js";
import { sizeIn } from "./header.js";
import { cellAt, type Legend, MARK_BITS, PUNCTUATION } from "./legend.js";
import { kindsOf, type Line } from "./lines.js";
import type { ReadOptions } from "./options.js";
import type { Section } from "./section.js";
import { isDigitGrid } from "./text.js";

/** What the rows on one side of a spreadsheet's empty row show. */
interface Part {
  readonly rows: number;
  readonly cols: number;
  /** `START`, `DOOR`, both or neither. */
  readonly marks: number;
  /** Whether its first and last rows are walls. */
  readonly isClosed: boolean;
}

function partOf(lines: readonly Line[], separator: string, legend: Legend): Part {
  const table = isDigitGrid(lines) ? legend.digits : legend.symbols;
  const rows = tableOfFields(lines, separator, 0).rows.map((row) => row.trim());
  const cellsOf = (row: string): number[] => Array.from(row, (_, col) => cellAt(table, row, col));
  // An outer wall may have a way in.
  const isWall = (row: string): boolean => cellsOf(row).filter(Boolean).length <= Math.max(1, row.length / 4);
  let marks = 0;
  for (const row of rows) for (const cell of cellsOf(row)) marks |= cell & MARK_BITS;
  return {
    rows: rows.length,
    cols: rows[0].length,
    marks,
    isClosed: isWall(rows[0]) && isWall(rows[rows.length - 1]),
  };
}

/** Whether a part looks like a maze of its own. */
function isWhole({ rows, cols, marks, isClosed }: Part): boolean {
  return marks === MARK_BITS || (rows > 2 && (rows === cols || isClosed));
}

/** Whether the lines between two sections are a spreadsheet's empty rows, such as `,,,`, and not empty lines. */
export function isSheetGap(above: Section, gap: readonly Line[], below: Section): boolean {
  return (kindsOf(gap) & PUNCTUATION) !== 0 && above.floor !== "blank" && below.floor !== "blank";
}

/** Whether a spreadsheet's empty rows part two mazes or lie within one, where the rows around them tell. */
export function meaningInSheet(above: Section, below: Section, legend: Legend): ReadOptions["emptyLines"] {
  const separator = findSeparator(below.lines);
  if (!separator) return "split";
  // A maze that is in doubt already is not looked at again, which keeps reading linear.
  if (above.fault) return undefined;
  const [top, bottom] = [above, below].map(({ lines }) => attempt(() => partOf(lines, separator, legend)));
  if (top instanceof InputError || bottom instanceof InputError || top.cols !== bottom.cols) return "split";
  const isSized = (rows: number): boolean =>
    above.header.map(sizeIn).some(([first, second = first]) => first === rows && second === top.cols);
  if (isSized(top.rows)) return "split";
  if (isSized(top.rows + bottom.rows)) return "skip";

  // The start is on one side, and the door on the other.
  if (top.marks && bottom.marks && !(top.marks & bottom.marks)) return "skip";
  return isWhole(top) && isWhole(bottom) ? "split" : undefined;
}
