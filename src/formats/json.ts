import { InputError, type TextPlace } from "../maze/errors.js";
import { type Grid, MAX_CELLS } from "../maze/grid.js";
import { faultAt, printable } from "./faults.js";
import { tooManyCells } from "./fields.js";
import { DIGIT, DOT, type Legend, OTHER, SPACE } from "./legend.js";
import type { Line } from "./lines.js";
import type { ReadOptions } from "./options.js";
import { BAD_CELL, gridOfTable, type Table, widest } from "./table.js";
import { isDigitGrid, legendAdvice } from "./text.js";

const OPENING = /^\s*(\[\s*($|["'[\]{]|\d\s*,)|\{\s*($|"))/;
/** A string or another plain value. */
const LEAF = /"[^"]*"|[^\s,:[\]{}]+/g;
/** Where engines give no position: a last comma, or a value as Python writes it. */
const NOT_JSON = /,\s*\]|(?<=[[,]\s{0,16})[A-Z('`]/;
const SHAPE = 'expected a JSON array of rows, such as ["S.#", "..D"] or [[0, 0, 1], [1, 0, 0]]';

export function opensJson({ text, kinds }: Line): boolean {
  return (kinds & OTHER) !== 0 && OPENING.test(text);
}

function occurrences(text: string, char: string): number {
  let count = 0;
  for (let index = text.indexOf(char); index >= 0; index = text.indexOf(char, index + 1)) count++;
  return count;
}

/** How many more brackets a line opens than it closes. */
export function depthChange({ text }: Line): number {
  return occurrences(text, "[") + occurrences(text, "{") - occurrences(text, "]") - occurrences(text, "}");
}

/** One JSON value, which can say where its parts were written. */
class Document {
  readonly value: unknown;
  readonly #lines: readonly Line[];
  readonly #text: string;
  /** Faults are asked for in order, so the search for each goes on from the one before. */
  readonly #leaves = new RegExp(LEAF);
  #leavesPassed = 0;
  #leafIndex = 0;
  #row = 0;
  #rowIndex = 0;

  constructor(lines: readonly Line[]) {
    this.#lines = lines;
    this.#text = lines.map((line) => line.text).join("\n");
    const isTooLarge =
      occurrences(this.#text, ",") >= MAX_CELLS || occurrences(this.#text, "[") > MAX_CELLS + 1;
    if (isTooLarge) throw tooManyCells();
    try {
      this.value = JSON.parse(this.#text);
    } catch (error) {
      const { message } = error as SyntaxError;
      const index = /position (\d+)/.exec(message)?.[1] ?? Math.max(0, this.#text.search(NOT_JSON));
      const cause = printable(message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, ""));
      throw new InputError(`this is not valid JSON: ${cause}`, this.#placeAt(Number(index)));
    }
  }

  placeOfLeaf(leaf: number, offset: number): TextPlace {
    for (; this.#leavesPassed <= leaf; this.#leavesPassed++) {
      this.#leafIndex = this.#leaves.exec(this.#text)?.index ?? this.#leafIndex;
    }
    return this.#placeAt(this.#leafIndex + offset);
  }

  #placeAt(index: number): TextPlace {
    const lines = this.#lines;
    while (this.#row < lines.length - 1 && index > this.#rowIndex + lines[this.#row].text.length) {
      this.#rowIndex += lines[this.#row++].text.length + 1;
    }
    return { line: lines[this.#row].number, column: Math.max(1, index - this.#rowIndex + 1) };
  }
}

type Row = string | unknown[];

function isRows(value: unknown): value is Row[] {
  return Array.isArray(value) && value.every((row) => typeof row === "string" || Array.isArray(row));
}

/** Whether a value is a list of mazes, which is one level deeper than a maze. */
function isMazeList(value: unknown): value is Row[][] {
  const isMaze = (item: unknown): boolean =>
    isRows(item) && item.some((row) => Array.isArray(row) || row.length > 1);
  return Array.isArray(value) && value.every(isRows) && value.some(isMaze);
}

function leafCount(rows: readonly Row[]): number {
  return rows.reduce((count, row) => count + (typeof row === "string" ? 1 : row.length), 0);
}

function characterOf(value: unknown, legend: Legend): string {
  if (typeof value === "object") return BAD_CELL;
  const text = typeof value === "string" ? legend.simplify(value) : String(Number(value));
  return text.length === 1 ? text : BAD_CELL;
}

function readRows(
  document: Document,
  firstLeaf: number,
  values: Row[],
  legend: Legend,
  options: ReadOptions,
): Grid {
  const table: Table = {
    rows: values.map((row) =>
      typeof row === "string" ? legend.simplify(row) : row.map((cell) => characterOf(cell, legend)).join(""),
    ),
    source(row, col) {
      const cells = values[row];
      const leaf = firstLeaf + leafCount(values.slice(0, row));
      if (typeof cells === "string") return { place: document.placeOfLeaf(leaf, col + 1) };
      const place = document.placeOfLeaf(leaf + Math.min(col, cells.length - 1), 0);
      return { place, written: cells[col] instanceof Object ? "[…]" : String(cells[col]) };
    },
  };
  const rows = table.rows.map((row) => ({ kinds: legend.kindsIn(row) }));
  const kinds = rows.reduce((all, row) => all | row.kinds, 0);
  const isDigits = isDigitGrid(rows);
  const isTrimmed = options.spaces ? options.spaces !== "ignore" : (kinds & (SPACE | DOT | DIGIT)) === SPACE;
  const advice = { unknownCell: (): string => legendAdvice(isDigits, options) };
  return gridOfTable(
    table,
    isDigits ? legend.digits : legend.symbols,
    advice,
    isTrimmed ? widest(table.rows) : undefined,
  );
}

/** A reader for each maze in one JSON value: an array of rows, or an array of those. */
export function* readersOfJson(
  lines: readonly Line[],
  legend: Legend,
  options: ReadOptions,
): Generator<() => Grid> {
  const document = new Document(lines);
  let { value } = document;
  let leaf = 0;
  // An object with one field only names its array. More fields might hold marks, which must not be lost.
  if (value && typeof value === "object" && !Array.isArray(value) && Object.keys(value).length === 1) {
    value = Object.values(value)[0];
    leaf = 1;
  }
  if (!isRows(value)) throw faultAt(lines[0], SHAPE);
  for (const rows of isMazeList(value) ? value : [value]) {
    const firstLeaf = leaf;
    yield () => readRows(document, firstLeaf, rows, legend, options);
    leaf += leafCount(rows);
  }
}
