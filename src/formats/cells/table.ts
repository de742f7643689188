import { InputError, type TextPlace } from "../../maze/errors.js";
import { plural } from "../faults.js";

/** A symbol for each cell. An empty cell is a space. */
export type Row = string | readonly string[];

/** A maze's cells as they were written. Every format comes down to this before the legend is applied. */
export interface Table {
  readonly rows: readonly Row[];
  /** Whether separators part the cells, so that a symbol may be several characters long. */
  readonly isSeparated: boolean;
  placeOf(row: number, col: number): TextPlace;
}

export function tooManyCells(): InputError {
  return new InputError("the maze is too large: the limit is 4,194,304 cells");
}

/** A row of one character a cell, of which some may take two code units. */
export function rowOfText(text: string): Row {
  return /[\ud800-\udbff]/.test(text) ? [...text] : text;
}

export function widest(rows: readonly Row[]): number {
  let width = 0;
  for (const row of rows) width = Math.max(width, row.length);
  return width;
}

export function isEven(rows: readonly Row[]): boolean {
  return rows.every((row) => row.length === rows[0].length);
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

export function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Refuses the first row that has not `cols` cells. `expected` ends the message. */
export function checkEven(table: Table, cols: number, expected: string): void {
  const row = table.rows.findIndex(({ length }) => length !== cols);
  if (row < 0) return;
  const { length } = table.rows[row];
  const place = table.placeOf(row, Math.min(length, cols));
  throw new InputError(`this row has ${plural(length, "cell")}, but ${expected}`, place);
}
