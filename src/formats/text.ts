import { InputError } from "../maze/errors.js";
import type { Grid } from "../maze/grid.js";
import { faultAt } from "./faults.js";
import { findSeparator, tableOfFields, tableOfWrappedLines, unwrap } from "./fields.js";
import { leavesCornerEmpty, sizeIn } from "./header.js";
import { type CellTable, DIGIT, DOT, type Legend, OTHER, PUNCTUATION, SPACE, WALL } from "./legend.js";
import { indentOf, kindsOf, type Line } from "./lines.js";
import type { ReadOptions } from "./options.js";
import {
  dropEverySecondColumn,
  dropMargins,
  floorStyleOf,
  isFramed,
  settleMargins,
  settleStraySpaces,
  spacesSeparate,
} from "./spaces.js";
import { type Advice, gridOfTable, type Table, tableOfLines, trimTable, widest } from "./table.js";

/** Whether more rows are written in digits than in symbols. A decimal point is no symbol. */
export function isDigitGrid(rows: readonly { readonly kinds: number }[]): boolean {
  let balance = 0;
  for (const { kinds } of rows) {
    if (kinds & DIGIT && !(kinds & WALL)) balance++;
    else if (kinds & (WALL | DOT)) balance--;
  }
  return balance > 0;
}

export function legendAdvice(isDigits: boolean, { wall }: ReadOptions): string {
  const usual = isDigits ? "1 is a wall, 0 is open" : "# or X is a wall, . or _ or a space is open";
  return `${wall ? "it is not among the walls given" : usual}, S is a start, and D, G or E is a door (--wall names other walls)`;
}

function adviceFor(
  isDigits: boolean,
  mayBeTrimmed: boolean,
  header: readonly Line[],
  options: ReadOptions,
): Advice {
  return {
    unknownCell: (_, row) =>
      legendAdvice(isDigits, options) +
      (row === 0 ? `. If this line is a title, give --header ${header.length + 1}` : ""),
    unevenRow: mayBeTrimmed ? " (if floor spaces were trimmed from its end, give --spaces floor)" : "",
  };
}

/** Whether the first field of each row is its number, below column labels that leave that corner empty. */
function hasRowLabels(header: readonly Line[], lines: readonly Line[], separator: string): boolean {
  const ruler = header.at(-1);
  const label = ({ text }: Line): string => unwrap(text.split(separator, 1)[0]);
  if (!ruler || !leavesCornerEmpty(ruler, lines[0])) return false;
  return lines.every((line, row) => label(line) === String(Number(label(lines[0])) + row));
}

function withoutSpaces(lines: readonly Line[]): Table {
  return {
    rows: lines.map((line) => line.text.replaceAll(" ", "")),
    source(row, col) {
      const { text, number } = lines[row];
      let index = -1;
      for (let seen = -1; seen < col; ) if (text[++index] !== " ") seen++;
      return { place: { line: number, column: index + 1 } };
    },
  };
}

/** The width that a size line gives, where whole columns of floor may have been trimmed from the right. */
function widthToFill({ rows }: Table, header: readonly Line[], cells: CellTable): number {
  const width = widest(rows);
  const size = header.map(sizeIn).find(({ length }) => length === 2);
  return size?.[0] === rows.length && size[1] > width && !isFramed(rows, cells) ? size[1] : width;
}

function checkNoEmptyCell(table: Table): void {
  const row = table.rows.findIndex((text) => text.includes(" "));
  if (row < 0) return;
  const { place } = table.source(row, table.rows[row].indexOf(" "));
  throw new InputError("this cell is empty (if empty cells are floor, give --spaces floor)", place);
}

/** Refuses a line like `4 4 5` or `0 0 0` among the rows, which is how contests part their cases. */
function checkNotContestInput(lines: readonly Line[], isDigits: boolean): void {
  const numbers = isDigits ? /^\s*[2-9]\s*$/ : /^\s*\d+( +\d+ +\d+)?\s*$/;
  const line = lines.find(({ text, kinds }, row) => row > 0 && kinds & (OTHER | DIGIT) && numbers.test(text));
  if (!line) return;
  throw faultAt(
    line,
    "this line of numbers is no row (a contest's input is for wayout judge)",
    indentOf(line.text),
  );
}

/** Where spaces are the floor, a tab that only some rows start with may stand for any number of cells. */
function checkEvenTabs(lines: readonly Line[]): void {
  const indent = ({ text }: Line): string => /^[ \t]*\t/.exec(text)?.[0] ?? "";
  const rows = lines.filter(({ text }) => text.trim());
  const uneven = rows.find((line) => indent(line) !== indent(rows[0]));
  if (!uneven) return;
  throw faultAt(
    uneven,
    "this row is indented unlike the first, and spaces are the floor: replace tabs with spaces",
  );
}

/** Where spaces or empty fields are the floor: the table without those that are not. */
function settleBlanks(table: Table, cells: CellTable, hasDots: boolean, { spaces }: ReadOptions): Table {
  if (spaces === "floor") return table;
  if (spaces === "trim") return dropMargins(table);
  return spaces === "between"
    ? dropEverySecondColumn(dropMargins(table))
    : settleMargins(table, cells, hasDots);
}

/** Reads rows of symbols or digits, bare or with separators between them. */
export function readText(
  header: readonly Line[],
  lines: readonly Line[],
  legend: Legend,
  options: ReadOptions,
): Grid {
  const kinds = kindsOf(lines);
  const isDigits = options.format === "digits" || isDigitGrid(lines);
  const cells = isDigits ? legend.digits : legend.symbols;
  const style = floorStyleOf(lines, options);
  const advice = adviceFor(isDigits, style === "unseen", header, options);
  if (!options.wall) checkNotContestInput(lines, isDigits);

  const separator = findSeparator(lines) ?? (spacesSeparate(lines, style) ? " " : undefined);
  let table: Table;
  if (separator === " " && options.spaces) table = withoutSpaces(lines);
  else if (separator) table = tableOfFields(lines, separator, hasRowLabels(header, lines, separator) ? 1 : 0);
  else table = kinds & PUNCTUATION ? tableOfWrappedLines(lines) : tableOfLines(lines);

  if (style === "blank") {
    if (kinds & PUNCTUATION && !separator) checkEvenTabs(lines);
    table = settleBlanks(table, cells, (kinds & DOT) !== 0, options);
    return gridOfTable(table, cells, advice, widthToFill(table, header, cells));
  }
  if (separator) {
    table = dropMargins(table);
    checkNoEmptyCell(table);
  } else if (kinds & SPACE) {
    table = isDigits || options.spaces ? trimTable(table, indentOf) : settleStraySpaces(table);
  }
  return gridOfTable(table, cells, advice);
}
