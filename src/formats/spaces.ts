import { InputError } from "../maze/errors.js";
import { MAX_CELLS } from "../maze/grid.js";
import { findSeparator } from "./fields.js";
import { type CellTable, cellAt, DIGIT, DOT, SPACE } from "./legend.js";
import { indentOf, kindsOf, type Line } from "./lines.js";
import type { ReadOptions } from "./options.js";
import { BAD_CELL, type Table, trimTable, widest } from "./table.js";

/** What stands for floor in some rows: dots or digits, spaces or empty fields, or nothing so far. */
export type FloorStyle = "drawn" | "blank" | "unseen";

const EMPTY_FIELD = /(^|[,;\t])[ "]*($|[,;\t])/;

function hasInnerSpace(text: string): boolean {
  return text.trim().includes(" ");
}

/** Whether the rows read like `# . S`, with no two cells side by side. */
function isSpacedOut(lines: readonly Line[]): boolean {
  return lines.every((line) => !/[^\s"]{2}/.test(line.text));
}

export function floorStyleOf(lines: readonly Line[], { spaces }: ReadOptions): FloorStyle {
  if (spaces) return spaces === "ignore" ? "drawn" : "blank";
  const kinds = kindsOf(lines);
  if (kinds & DIGIT) return "drawn";
  if (findSeparator(lines)) {
    if (kinds & DOT) return "drawn";
    return lines.some((line) => EMPTY_FIELD.test(line.text)) ? "blank" : "unseen";
  }
  if (!(kinds & DOT)) return kinds & SPACE ? "blank" : "unseen";
  const isMixed = kinds & SPACE && lines.some((line) => hasInnerSpace(line.text)) && !isSpacedOut(lines);
  return isMixed ? "blank" : "drawn";
}

/** Whether spaces stand between the cells, and are not cells themselves. */
export function spacesSeparate(lines: readonly Line[], style: FloorStyle): boolean {
  return (
    style === "drawn" && (kindsOf(lines) & SPACE) !== 0 && lines.some((line) => hasInnerSpace(line.text))
  );
}

/** Refuses rows like `# S   #` below `# # # #`, where dropping every second column would close the outer wall. */
function checkNotSpacedOut(table: Table, legend: CellTable): void {
  const { rows } = table;
  if (rows.some((row) => /\S\S/.test(row)) || rows.length * widest(rows) > 2 * MAX_CELLS) return;
  const cells = dropEverySecondColumn(table).rows;
  if (cells.some((row) => row.includes(BAD_CELL)) || !isFramed(cells, legend)) return;
  throw new InputError(
    "every second column is spaces, which may be floor (--spaces floor) or only part the cells (--spaces between)",
    table.source(0, 1).place,
  );
}

/** Whether walls make up three quarters of the outline, so that spaces beyond it are no part of the maze. */
export function isFramed(rows: readonly string[], legend: CellTable): boolean {
  const cols = widest(rows);
  let walls = 0;
  for (const [row, text] of rows.entries()) {
    const stride = row === 0 || row === rows.length - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < text.length; col += stride) if (cellAt(legend, text, col) === 0) walls++;
  }
  return rows.length > 2 && cols > 2 && walls >= 0.75 * (2 * (rows.length + cols) - 4);
}

function isEven(rows: readonly string[]): boolean {
  return rows.every((row) => row.length === rows[0].length);
}

/** The table without the space that follows each cell, where the cells may be spaces too. */
export function dropEverySecondColumn(table: Table): Table {
  return {
    rows: table.rows.map((row) => row.replace(/(.)(.?)/g, (_, cell, gap) => (gap.trim() ? BAD_CELL : cell))),
    source: (row, col) => ({
      ...table.source(row, 2 * col),
      written: table.rows[row].slice(2 * col, 2 * col + 2).trim(),
    }),
  };
}

/** The table without the columns of spaces at its left, and without the spaces that end its rows. */
export function dropMargins(table: Table): Table {
  const margin = table.rows.reduce(
    (least, row) => (row.trim() ? Math.min(least, indentOf(row)) : least),
    Infinity,
  );
  return trimTable(table, () => (margin === Infinity ? 0 : margin));
}

/** Refuses spaces left of an outer wall that has a way through, since a runner could walk on them. */
function checkIndentClosedOff(table: Table, trimmed: Table, legend: CellTable): void {
  const isIndented = table.rows.every((row) => row.startsWith(" "));
  const row = trimmed.rows.findIndex((text) => cellAt(legend, text, 0) !== 0);
  if (!isIndented || row < 0) return;
  throw new InputError(
    "the spaces left of the outer wall may be floor (--spaces floor) or indentation (--spaces trim)",
    table.source(row, 0).place,
  );
}

/** Where spaces are the floor: keeps the margins as floor, unless they are plainly no part of the maze. */
export function settleMargins(table: Table, legend: CellTable, hasDots: boolean): Table {
  const trimmed = dropMargins(table);
  checkNotSpacedOut(trimmed, legend);
  const width = widest(table.rows);
  if (widest(trimmed.rows) === width) return table;
  if (hasDots) return trimmed;
  if (isFramed(trimmed.rows, legend)) {
    checkIndentClosedOff(table, trimmed, legend);
    return trimmed;
  }
  const shown = widest(table.rows.map((row) => row.trimEnd()));
  if (shown === width || isEven(table.rows)) return table;
  const row = table.rows.findIndex(({ length }) => length > shown);
  throw new InputError(
    "the spaces that end this row may be floor (--spaces floor) or stray (--spaces trim)",
    table.source(row, shown).place,
  );
}

/** Where dots are the floor: drops stray spaces around rows, but keeps those that square the maze off. */
export function settleStraySpaces(table: Table): Table {
  const trimmed = trimTable(table, indentOf);
  if (!isEven(table.rows)) return trimmed;
  if (!isEven(trimmed.rows)) return table;
  const row = table.rows.findIndex((text) => indentOf(text) !== indentOf(table.rows[0]));
  if (row < 0) return trimmed;
  throw new InputError(
    "the spaces around this row may be floor (--spaces floor) or stray (--spaces ignore)",
    table.source(row, 0).place,
  );
}
