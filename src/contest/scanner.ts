import { characterAt, locate, placeAt, quote } from "../formats/faults.js";
import { blockGrid, type Grid, MAX_CELLS } from "../maze/grid.js";
import { CELL_KINDS, type ContestFormat } from "./formats.js";

/** A character is one of the `CELL_KINDS`, or one of these. */
const BLANK = -1;
const LINE_END = -2;
const OTHER = -3;

const ZERO = 48;
/** Spaces of any width, byte order marks, and the Ctrl-Z that ends some files from Windows. */
const INVISIBLE = /[\s\u200b-\u200f\u2060\cZ]/;

/** A place in a judge's input. It works on character codes, and counts lines only for a message. */
export class Scanner {
  readonly text: string;
  at = 0;
  /** The case being read, counted from 1. */
  caseNumber = 1;
  readonly #legend: string;
  readonly #asciiKinds = new Int16Array(128).fill(OTHER);

  constructor(text: string, { legend }: ContestFormat) {
    this.text = text;
    this.#legend = legend;
    const define = (characters: string, kind: number): void => {
      for (const character of characters) this.#asciiKinds[character.charCodeAt(0)] = kind;
    };
    define(" \t\v\f\x1a", BLANK);
    define("\r\n", LINE_END);
    for (let i = 0; i < legend.length; i++) define(legend[i] + legend[i].toLowerCase(), CELL_KINDS[i]);
  }

  isCell(at: number): boolean {
    return this.#kind(at) >= 0;
  }

  isDigit(at: number): boolean {
    return at < this.text.length && (this.text.charCodeAt(at) - ZERO) >>> 0 < 10;
  }

  /** The first place from `at` on that holds no white space. */
  afterSpace(at: number): number {
    for (let kind = this.#kind(at); kind === BLANK || kind === LINE_END; ) kind = this.#kind(++at);
    return at;
  }

  /** Skips white space, and tells whether anything follows. */
  hasMore(): boolean {
    this.at = this.afterSpace(this.at);
    return this.at < this.text.length;
  }

  /** How many cells stand from `at` on, with or without white space between them. */
  countCells(at: number, acrossSpace: boolean): number {
    for (let count = 0; ; count++, at++) {
      if (acrossSpace) at = this.afterSpace(at);
      if (!this.isCell(at)) return count;
    }
  }

  /** The place of cell number `cell` in the maze that starts at `at`. */
  findCell(at: number, cell: number): number {
    for (let i = 0; i < cell; i++) at = this.afterSpace(at) + 1;
    return this.afterSpace(at);
  }

  /** Reads a whole number. A message calls it `meaning`. */
  readNumber(meaning: string): number {
    const { text } = this;
    const first = this.afterSpace(this.at);
    let at = first;
    let value = 0;
    for (; at < text.length; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    if (first === text.length) this.fail(`the input is cut short before ${meaning}`, this.at);
    if (at === first) this.fail(`expected ${meaning}, but found ${quote(characterAt(text, at))}`, at);
    this.at = at;
    return value;
  }

  /**
   * Reads the cells of a maze whose size stands at `header`. A line may end only where a row does, so that
   * a short or long row is caught where it is. A maze that runs into its size may wrap anywhere.
   */
  readGrid(rows: number, cols: number, header: number): Grid {
    const size = rows * cols;
    if (size === 0) this.fail("a maze must have at least one row and one column", header);
    if (!(size <= MAX_CELLS)) this.fail("the maze is too large: the limit is 4,194,304 cells", header);
    const { text } = this;
    const asciiKinds = this.#asciiKinds;
    const cells = new Uint16Array(size);
    let { at } = this;
    const mayWrap = this.isCell(at);
    let lineFirst = 0;
    for (let cell = 0; cell < size; at++) {
      const code = at < text.length ? text.charCodeAt(at) : 0;
      const kind = code < 128 ? asciiKinds[code] : this.#kind(at);
      if (kind >= 0) cells[cell++] = kind;
      else if (kind === OTHER) this.#failInGrid(at, cell, size);
      else if (kind === LINE_END) {
        if (cell % cols !== 0 && !mayWrap) this.#failRow(cell, lineFirst, cols);
        lineFirst = cell;
      }
    }
    if (this.isCell(at) && !mayWrap) this.fail(`this row is too long: a row has ${cols} cells`, at);
    this.at = at;
    return blockGrid(rows, cols, cells);
  }

  /** Throws an `InputError` that names the case, and the line and column of `at`. */
  fail(message: string, at: number): never {
    const place = placeAt(this.text.replace(/\r(?![\r\n])/g, "\n"), at);
    throw locate(`case ${this.caseNumber}`, { message, place });
  }

  #kind(at: number): number {
    if (at >= this.text.length) return OTHER;
    const code = this.text.charCodeAt(at);
    if (code < 128) return this.#asciiKinds[code];
    return INVISIBLE.test(this.text[at]) ? BLANK : OTHER;
  }

  #afterCells(count: number): number {
    return count === 0 ? this.at : this.findCell(this.at, count - 1) + 1;
  }

  #failRow(cellsRead: number, lineFirst: number, cols: number): never {
    const count = cellsRead - lineFirst;
    const at =
      count > cols ? this.findCell(this.at, cellsRead - (count % cols)) : this.#afterCells(cellsRead);
    this.fail(
      `this row is ${count > cols ? "too long" : "cut short"}: expected ${cols} cells, found ${count}`,
      at,
    );
  }

  #failInGrid(at: number, cellsRead: number, size: number): never {
    const progress = `the case is cut short after ${cellsRead} of its ${size} cells`;
    if (at === this.text.length) this.fail(progress, this.#afterCells(cellsRead));
    const startsNextCase = /^\s[1-9]\d?\s/.test(this.text.slice(at - 1, at + 3));
    if (startsNextCase) this.fail(`${progress}: expected a cell, but found a number`, at);
    const meanings = ["wall", "open", "start", "door"];
    const legend = [...this.#legend].map((character, i) => `${character} (${meanings[i]})`).join(", ");
    this.fail(`unknown character ${quote(characterAt(this.text, at))}: a cell is one of ${legend}`, at);
  }
}
