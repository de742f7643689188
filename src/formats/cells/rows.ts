import { MAX_CELLS } from "../../maze/grid.js";
import { faultAt } from "../faults.js";
import type { Legend } from "../legend/legend.js";
import type { ReadOptions } from "../options.js";
import { indentOf, type Line, LOOKED_AT, unwrap } from "../text/lines.js";
import { type Row, rowOfText, type Table, tooManyCells } from "./table.js";

/** In order of rank, since a comma may be a decimal sign and a tab may be padding. */
const SEPARATORS = [";", ",", "\t"];
/** A whole number as numerical tools write it: `1.`, `1.0`, `1,00` or `1.000e+00`. */
const DECIMAL = /^(-?\d+)(?:[.,]0*)?(?:e[+-]?0+)?$/i;
/** Leaves room for margins, which are no cells. */
const MAX_FIELDS = 2 * MAX_CELLS;
/** So many rows show what parts the cells. */
const SAMPLED_ROWS = 256;

/** The symbol that a separated cell stands for. */
export function symbolOfField(field: string): string {
  if (field.length === 1) return field;
  const text = unwrap(field);
  if (/^(true|false)$/i.test(text)) return text.length === 4 ? "1" : "0";
  return DECIMAL.exec(text)?.[1] ?? (text || " ");
}

/** A line's fields as they are written. A run of spaces is one separator. */
function fieldsOf(text: string, separator: string): string[] {
  return separator === " " ? unwrap(text).split(/ +/, MAX_FIELDS + 1) : text.split(separator, MAX_FIELDS + 1);
}

/** Whether spaces part the cells of these rows, and are not cells themselves. */
function spacesSeparate(texts: readonly string[], legend: Legend): boolean {
  const rows = texts.map((text) => fieldsOf(text.slice(0, LOOKED_AT), " "));
  if (rows.every(({ length }) => length < 2)) return false;
  const showsFloor = texts.some((text) => legend.showsFloor(text));
  const isSingle = (field: string): boolean => rowOfText(field).length < 2;
  if (rows.every((fields) => fields.every(isSingle))) return showsFloor;
  const isValue = (field: string): boolean =>
    /^-?\d[\d.e+-]*$/.test(field) || (!isSingle(field) && legend.isNamed(field, true));
  // Runs of 0 or of 1 are walls, with spaces for floor between them.
  if (rows.some((fields) => fields.some((field) => /^(00+|1111+)$/.test(field)))) return false;
  const valued = rows.filter((fields) => fields.length > 1 && fields.some(isValue));
  return (
    2 * valued.length > rows.length && (showsFloor || rows.every(({ length }) => length === rows[0].length))
  );
}

/** What stands between these rows' cells, if anything. */
export function separatorOf(
  all: readonly Line[],
  legend: Legend,
  { spaces }: ReadOptions,
): string | undefined {
  const stride = Math.ceil(all.length / SAMPLED_ROWS);
  const lines = stride > 1 ? all.filter((_, index) => index % stride === 0) : all;
  if (!lines.some(({ text }) => /[,;\t ]/.test(text))) return undefined;
  const inner = lines.map(({ text }) => unwrap(text)).filter((text) => text.length > 1);
  // Where no row has two cells that show, only the empty fields tell.
  const texts = inner.length > 0 ? inner : lines.map(({ text }) => text);
  const separator = SEPARATORS.find(
    (sign) => !legend.isNamed(sign) && 2 * texts.filter((text) => text.includes(sign)).length >= texts.length,
  );
  if (separator || spaces || legend.isNamed(" ")) return separator;
  return spacesSeparate(inner, legend) ? " " : undefined;
}

/** Where a row that fills one field begins and ends: inside its quotes, or between empty fields and tabs. */
function rangeOfRow(text: string, legend: Legend): [start: number, end: number] {
  for (const mark of "\"'") {
    const [open, close] = [text.indexOf(mark), text.lastIndexOf(mark)];
    const isQuoted = open < close && /^[\s,;+]*(\\n)?$/.test(text.slice(0, open) + text.slice(close + 1));
    if (isQuoted && !legend.isNamed(mark)) return [open + 1, text.endsWith("\\n", close) ? close - 2 : close];
  }
  const isPadding = (char: string): boolean => ",;\t".includes(char) && !legend.isNamed(char);
  let [start, end] = [0, text.length];
  while (start < end && isPadding(text[start])) start++;
  while (start < end && isPadding(text[end - 1])) end--;
  return [start, end];
}

export function rowOf({ text }: Line, separator: string | undefined, legend: Legend): Row {
  if (separator) return fieldsOf(text, separator).map(symbolOfField);
  if (text.length > 2 * MAX_FIELDS) throw tooManyCells();
  return rowOfText(/["',;\t]/.test(text) ? text.slice(...rangeOfRow(text, legend)) : text);
}

function columnOf({ text }: Line, separator: string | undefined, col: number, legend: Legend): number {
  if (!separator) return rangeOfRow(text, legend)[0] + col + 1;
  let index = 0;
  for (const field of fieldsOf(text, separator).slice(0, col))
    index = text.indexOf(field, index) + field.length + 1;
  return (
    Math.min(text.length, index + indentOf(text.slice(index).replaceAll(separator.trim() || "\t", "|"))) + 1
  );
}

/** Where spaces are the floor, a tab that only some rows start with may stand for any number of cells. */
function checkEvenTabs(lines: readonly Line[], legend: Legend): void {
  const indent = ({ text }: Line): string => /^[ \t]*\t/.exec(text)?.[0] ?? "";
  const uneven = lines.find((line) => line.text.trim() && indent(line) !== indent(lines[0]));
  if (!uneven || lines.some(({ text }) => legend.showsFloor(text))) return;
  throw faultAt(
    uneven,
    "this row is indented unlike the first, and spaces are the floor: replace tabs with spaces",
  );
}

/** Whether each row starts with its number, below column labels that leave that corner empty. */
function hasRowLabels(labels: Line | undefined, rows: readonly Row[]): boolean {
  if (!labels || !/^[ "]*[,;\t][ "]*\w+[ "]*[,;\t][ "]*\w/.test(labels.text)) return false;
  return rows.every((row, index) => row[0] === String(Number(rows[0][0]) + index));
}

/** Reads rows of characters, or of cells with separators between them. */
export function tableOfRows(
  header: readonly Line[],
  lines: readonly Line[],
  legend: Legend,
  options: ReadOptions,
): Table {
  const separator = separatorOf(lines, legend, options);
  if (lines.length > SAMPLED_ROWS && header.length === 0 && !options.spaces) {
    const { length } = rowOf({ ...lines[0], text: unwrap(lines[0].text) }, separator, legend);
    if (length * lines.length > MAX_CELLS) throw tooManyCells();
  }
  if (!separator) checkEvenTabs(lines, legend);
  let total = 0;
  const rows = lines.map((line) => {
    const row = rowOf(line, separator, legend);
    total += row.length;
    if (total > MAX_FIELDS) throw tooManyCells();
    return row;
  });
  const skip = separator && hasRowLabels(header.at(-1), rows) ? 1 : 0;
  return {
    rows: skip ? rows.map((row) => row.slice(skip)) : rows,
    isSeparated: separator !== undefined,
    placeOf: (row, col) => ({
      line: lines[row].number,
      column: columnOf(lines[row], separator, col + skip, legend),
    }),
  };
}
