import { InputError } from "../../maze/errors.js";
import { blockGrid, FLOOR, type Grid } from "../../maze/grid.js";
import { option } from "../../maze/terms.js";
import { cellsOf, type Meanings } from "../legend/meanings.js";
import type { ReadOptions } from "../options.js";
import { BLANK, isFramed, type Outline, outlineOf } from "./outline.js";
import { checkEven, commonest, isEven, type Row, type Table, widest } from "./table.js";

type Rule = NonNullable<ReadOptions["spaces"]>;

function leadOf(row: Row): number {
  let lead = 0;
  while (row[lead] === " ") lead++;
  return lead;
}

function endOf(row: Row): number {
  let end = row.length;
  while (row[end - 1] === " ") end--;
  return end;
}

/** The table without the first `left(row)` cells of each row, nor the spaces at its end. */
export function trimTable(table: Table, left: (row: Row) => number = leadOf): Table {
  return {
    ...table,
    rows: table.rows.map((row) => row.slice(left(row), endOf(row))),
    placeOf: (row, col) => table.placeOf(row, col + left(table.rows[row])),
  };
}

/** The table without the columns of spaces at its sides. */
function dropMargins(table: Table): Table {
  const margin = table.rows.reduce(
    (least, row) => (endOf(row) ? Math.min(least, leadOf(row)) : least),
    Infinity,
  );
  return trimTable(table, () => (margin === Infinity ? 0 : margin));
}

/** The table with only the cells whose columns `keep` lists. */
function select(table: Table, keep: (row: Row, index: number) => number[]): Table {
  return {
    ...table,
    rows: table.rows.map((row, index) => keep(row, index).map((col) => row[col])),
    placeOf: (row, col) => table.placeOf(row, keep(table.rows[row], row)[col] ?? table.rows[row].length),
  };
}

function dropSpaces(table: Table): Table {
  return select(table, (row) => Array.from(row, (_, col) => col).filter((col) => row[col] !== " "));
}

/** Reads each two characters as one cell. */
function halve(table: Table): Table {
  return select(table, (row, index) =>
    Array.from({ length: Math.ceil(row.length / 2) }, (_, cell) => {
      const [left, right = " "] = [row[2 * cell], row[2 * cell + 1]];
      if (left === " " || right === " " || left === right) return 2 * cell + (right === " " ? 0 : 1);
      throw new InputError("two different symbols share this cell", table.placeOf(index, 2 * cell));
    }),
  );
}

function hasOnlyEvenColumns(row: Row): boolean {
  for (let col = 1; col < row.length; col += 2) if (row[col] !== " ") return false;
  return true;
}

function inDoubt(
  what: string,
  other: string,
  rule: Rule,
  table: Table,
  row: number,
  col: number,
): InputError {
  const message = `${what} may be floor (${option("spaces", "floor")}) or ${other} (${option("spaces", rule)})`;
  return new InputError(message, table.placeOf(row, col));
}

function gridOf({ rows }: Table, meanings: Meanings): Grid {
  const cols = widest(rows);
  return blockGrid(rows.length, cols, cellsOf(rows, cols, meanings));
}

function evenGridOf(table: Table, meanings: Meanings, advice = ""): Grid {
  if (!isEven(table.rows)) {
    const usual = commonest(table.rows.map(({ length }) => length));
    checkEven(table, usual, `the others have ${usual}${advice}`);
  }
  return gridOf(table, meanings);
}

function checkNoEmptyCell(table: Table, left: (row: Row) => number): void {
  const row = table.rows.findIndex((cells) => cells.slice(left(cells), endOf(cells)).includes(" "));
  if (row < 0) return;
  const place = table.placeOf(row, table.rows[row].indexOf(" ", left(table.rows[row])));
  throw new InputError(
    `this cell is empty (if empty cells are floor, give ${option("spaces", "floor")})`,
    place,
  );
}

function outlineIn({ rows }: Table, meanings: Meanings): Outline {
  const cols = widest(rows);
  return outlineOf(rows.length, cols, cellsOf(rows, cols, new Map(meanings).set(" ", FLOOR | BLANK)));
}

function openOutline(table: Table, { opening }: Outline): InputError {
  const cols = widest(table.rows);
  return new InputError(
    "this opening leads to spaces outside an irregular outline: put a door or a wall in it, " +
      `or give ${option("spaces", "floor")} if those spaces are floor`,
    table.placeOf(Math.floor(opening / cols), opening % cols),
  );
}

/** Where the floor can be seen and no row has a space within it: spaces are stray, outside, or square the maze off. */
function gridWithShownFloor(table: Table, meanings: Meanings): Grid {
  const trimmed = trimTable(table);
  const isSquare = isEven(table.rows);
  const shifted = table.rows.findIndex((cells) => leadOf(cells) !== leadOf(table.rows[0]));
  const isStray = shifted < 0 || !(isSquare || table.isSeparated);
  if (isStray && isEven(trimmed.rows)) return gridOf(trimmed, meanings);
  const inner = dropMargins(table);
  const outline = outlineIn(inner, meanings);
  if (outline.grid) return outline.grid;
  if (table.isSeparated) checkNoEmptyCell(inner, () => 0);
  if (!isSquare || table.isSeparated) return evenGridOf(trimmed, meanings);
  if (isEven(trimmed.rows)) throw inDoubt("the spaces around this row", "stray", "ignore", table, shifted, 0);
  if (outline.opening >= 0) throw openOutline(inner, outline);
  return gridOf(table, meanings);
}

/** Where spaces are the floor: keeps them all, but for those that are plainly no part of the maze. */
function gridWithBlankFloor(table: Table, meanings: Meanings, showsFloor: boolean): Grid {
  const inner = dropMargins(table);
  const width = widest(inner.rows);
  const isSpacedOut = inner.rows.every(hasOnlyEvenColumns);
  if (isSpacedOut && isFramed(gridOf(halve(inner), meanings))) {
    throw inDoubt("every second column is spaces, which", "only part the cells", "between", inner, 0, 1);
  }
  const outline = outlineIn(inner, meanings);
  if (outline.grid) return outline.grid;
  if (outline.opening >= 0) throw openOutline(inner, outline);

  const grid = gridOf(inner, meanings);
  if (width === widest(table.rows) || showsFloor) return grid;
  if (isFramed(grid)) {
    const row = inner.rows.findIndex((_, index) => grid.cells[index * width] !== 0);
    if (row < 0 || table.isSeparated || table.rows.some((cells) => cells[0] !== " ")) return grid;
    throw inDoubt("the spaces left of the outer wall", "indentation", "trim", table, row, 0);
  }
  if (table.isSeparated)
    throw inDoubt("the empty columns at the sides", "no part of the maze", "trim", table, 0, 0);
  const shown = widest(trimTable(table, () => 0).rows);
  const row = table.rows.findIndex(({ length }) => length > shown);
  if (row < 0 || isEven(table.rows)) return gridOf(table, meanings);
  throw inDoubt("the spaces that end this row", "stray", "trim", table, row, shown);
}

/** Whether a maze has floor other than spaces. */
export function showsFloor(meanings: Meanings): boolean {
  for (const [symbol, cell] of meanings) if (cell === FLOOR && symbol !== " ") return true;
  return false;
}

/** A maze of blocks. `rule` says which of the table's spaces are cells. */
export function gridOfTable(table: Table, meanings: Meanings, rule?: Rule): Grid {
  if (rule === "floor") return gridOf(table, meanings);
  if (rule === "trim") return gridOf(dropMargins(table), meanings);
  if (rule === "between") return gridOf(halve(dropMargins(table)), meanings);
  if (rule === "ignore") return evenGridOf(dropSpaces(table), meanings);
  const hasSpaces = meanings.has(" ");
  if (!hasSpaces && isEven(table.rows)) return gridOf(table, meanings);
  const isShown = showsFloor(meanings);
  if (!isShown && !hasSpaces) {
    return evenGridOf(
      table,
      meanings,
      ` (if floor spaces were trimmed from its end, give ${option("spaces", "floor")})`,
    );
  }
  if (isShown && table.isSeparated) checkNoEmptyCell(table, leadOf);
  const hasInnerSpace = (row: Row): boolean => row.slice(leadOf(row), endOf(row)).includes(" ");
  const row = table.rows.findIndex(hasInnerSpace);
  if (isShown && row < 0) return gridWithShownFloor(table, meanings);
  if (meanings.get("0") === FLOOR) {
    const what = `0 may be the wall (${option("legend", "wall=0")}). If it is floor, the spaces among these digits`;
    throw inDoubt(what, "stray", "ignore", table, row, table.rows[row].indexOf(" ", leadOf(table.rows[row])));
  }
  return gridWithBlankFloor(table, meanings, isShown);
}
