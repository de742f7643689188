import { InputError, type TextPlace } from "../maze/errors.js";
import { blockGrid, checkSize, type Grid } from "../maze/grid.js";
import { characterAt, plural, quote } from "./faults.js";
import { type CellTable, cellAt, UNKNOWN } from "./legend.js";
import type { Line } from "./lines.js";

/** A maze of blocks with one character for each cell. Every format but thin walls comes down to this. */
export interface Table {
  readonly rows: readonly string[];
  /** Where a cell stands in the input and, if it is more than its character, how it was written. */
  source(row: number, col: number): { place: TextPlace; written?: string };
}

/** Stands in a row for a field that is no cell. */
export const BAD_CELL = "\0";

/** What to tell someone whose table does not fit. */
export interface Advice {
  readonly unknownCell: (written: string, row: number) => string;
  readonly unevenRow?: string;
}

export function tableOfLines(lines: readonly Line[]): Table {
  return {
    rows: lines.map((line) => line.text),
    source: (row, col) => ({ place: { line: lines[row].number, column: col + 1 } }),
  };
}

/** The table without the first `left(row)` characters of each row, nor the spaces at its end. */
export function trimTable(table: Table, left: (row: string) => number): Table {
  return {
    rows: table.rows.map((row) => row.slice(left(row)).trimEnd()),
    source: (row, col) => table.source(row, col + left(table.rows[row])),
  };
}

export function widest(rows: readonly string[]): number {
  let width = 0;
  for (const row of rows) width = Math.max(width, row.length);
  return width;
}

/** The value that occurs most often, and the first to get there among equals. */
export function commonest(values: Iterable<number>): number {
  const counts = new Map<number, number>();
  let best = 0;
  for (const value of values) {
    const count = (counts.get(value) ?? 0) + 1;
    if (count > (counts.get(best) ?? 0)) best = value;
    counts.set(value, count);
  }
  return best;
}

export function checkEven(table: Table, cols: number, expected: string): void {
  const row = table.rows.findIndex(({ length }) => length !== cols);
  if (row < 0) return;
  const { length } = table.rows[row];
  const { place } = table.source(row, Math.min(length, cols));
  throw new InputError(`this row has ${plural(length, "cell")}, but ${expected}`, place);
}

function unknownCell(table: Table, row: number, col: number, advice: Advice): InputError {
  const { place, written = characterAt(table.rows[row], col) } = table.source(row, col);
  const noun = [...written.slice(0, 3)].length === 1 ? "character" : "cell";
  return new InputError(`unknown ${noun} ${quote(written)}: ${advice.unknownCell(written, row)}`, place);
}

/** Reads the cells. Short rows are filled with spaces up to `fillTo`, and are an error without it. */
export function gridOfTable(table: Table, legend: CellTable, advice: Advice, fillTo?: number): Grid {
  const { rows } = table;
  const cols = fillTo ?? widest(rows);
  checkSize(rows.length, cols);
  const cells = new Uint16Array(rows.length * cols);
  let isEven = true;
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row];
    for (let col = 0; col < text.length; col++) {
      const cell = cellAt(legend, text, col);
      if (cell === UNKNOWN) throw unknownCell(table, row, col, advice);
      cells[row * cols + col] = cell;
    }
    if (text.length === cols) continue;
    isEven = false;
    cells.fill(cellAt(legend, " ", 0), row * cols + text.length, (row + 1) * cols);
  }
  if (!isEven && fillTo === undefined) {
    const usual = commonest(rows.map((row) => row.length));
    checkEven(table, usual, `the others have ${usual}${advice.unevenRow ?? ""}`);
  }
  return blockGrid(rows.length, cols, cells);
}

export function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
