import { InputError } from "../maze/errors.js";
import { MAX_CELLS } from "../maze/grid.js";
import { PUNCTUATION } from "./legend.js";
import { indentOf, kindsOf, type Line } from "./lines.js";
import { BAD_CELL, type Table } from "./table.js";

/** In order of rank, since a comma may be a decimal sign and a tab may be padding. */
const SEPARATORS = [";", ",", "\t"];
const WRAPPING = ' ,;"\t';
/** A digit as numerical tools write it: `1.`, `1.0`, `1,00` or `1.000e+00`. */
const DECIMAL = /^\d([.,]0*)?(e[+-]?0+)?$/i;

export function tooManyCells(): InputError {
  return new InputError("the maze is too large: the limit is 4,194,304 cells");
}

/** The range of `text` that is left without the characters of `chars` at its ends. */
function innerRange(text: string, chars: string): [start: number, end: number] {
  let start = 0;
  let end = text.length;
  while (start < end && chars.includes(text[start])) start++;
  while (start < end && chars.includes(text[end - 1])) end--;
  return [start, end];
}

/** The text without the quotes, spaces and empty fields around it. */
export function unwrap(text: string): string {
  return text.slice(...innerRange(text, WRAPPING));
}

/** What a spreadsheet put between these rows' cells, if anything. */
export function findSeparator(lines: readonly Line[]): string | undefined {
  if (!(kindsOf(lines) & PUNCTUATION)) return undefined;
  const inner = lines.map((line) => unwrap(line.text)).filter((text) => text.length > 1);
  // Where no row has two cells that show, only the empty fields tell.
  const samples = inner.length > 0 ? inner : lines.map((line) => line.text);
  return SEPARATORS.find(
    (separator) => 2 * samples.filter((text) => text.includes(separator)).length >= samples.length,
  );
}

/** Rows that each fill one field, which is quoted or has empty fields or tabs beside it. */
export function tableOfWrappedLines(lines: readonly Line[]): Table {
  const ranges = lines.map(({ text }) => {
    const open = text.indexOf('"');
    const close = text.lastIndexOf('"');
    const isQuoted = open < close && unwrap(text.slice(0, open) + text.slice(close)) === "";
    return isQuoted ? [open + 1, close] : innerRange(text, ",;\t");
  });
  return {
    rows: lines.map((line, row) => line.text.slice(ranges[row][0], ranges[row][1])),
    source: (row, col) => ({ place: { line: lines[row].number, column: ranges[row][0] + col + 1 } }),
  };
}

function cellOfField(field: string): string {
  if (field.length === 1) return field;
  const text = unwrap(field);
  if (text.length <= 1) return text || " ";
  return DECIMAL.test(text) ? text[0] : BAD_CELL;
}

/** Calls `visit` with each field and its index in `text`. A run of spaces is one separator. */
function scanFields(text: string, separator: string, visit: (field: string, index: number) => void): void {
  for (let start = 0; start <= text.length; ) {
    const found = text.indexOf(separator, start);
    const end = found < 0 ? text.length : found;
    if (end > start || separator !== " ") visit(text.slice(start, end), start);
    start = end + 1;
  }
}

/** Rows of separated cells, without the first `skip` fields of each. An empty field becomes a space. */
export function tableOfFields(lines: readonly Line[], separator: string, skip: number): Table {
  let total = 0;
  const rows = lines.map(({ text }) => {
    const cells: string[] = [];
    scanFields(text, separator, (field) => {
      const cell = cellOfField(field);
      if (cell !== " " && cells.length >= skip) total++;
      if (total > MAX_CELLS || cells.push(cell) > 2 * MAX_CELLS) throw tooManyCells();
    });
    return cells.join("").slice(skip);
  });

  function source(row: number, col: number): ReturnType<Table["source"]> {
    const { text, number } = lines[row];
    let found = { place: { line: number, column: text.length + 1 }, written: "" };
    let fieldsLeft = col + skip;
    scanFields(text, separator, (field, index) => {
      if (fieldsLeft-- !== 0) return;
      found = { place: { line: number, column: index + indentOf(field) + 1 }, written: unwrap(field) };
    });
    return found;
  }
  return { rows, source };
}
