import { blockGrid, DOOR, FLOOR, type Grid, MAX_CELLS, type Position, START } from "../maze/grid.js";
import { tooManyCells } from "./cells/table.js";
import { characterAt, locate, placeAt, quote } from "./faults.js";
import type { Judge } from "./options.js";
import { tidy } from "./text/lines.js";

/** An escape case is square and has no marks. A walk case has one start, one door and `steps`. */
export interface ContestCase {
  readonly grid: Grid;
  readonly steps?: number;
}

export const CELL_KINDS = [0, FLOOR, FLOOR | START, FLOOR | DOOR];
/** Each judge's characters for the `CELL_KINDS`, in that order. */
export const JUDGE_SYMBOLS: Record<Judge, string> = { hdu1813: "10", uva851: "O.", hdu1010: "X.SD" };

/** A character is one of the `CELL_KINDS`, or one of these. */
const SPACE = -1;
const LINE_END = -2;
const OTHER = -3;
const ZERO = 48;
/** No size has more digits. */
const LONGEST_SIZE = String(Math.sqrt(MAX_CELLS)).length;

/**
 * Reads a judge's input one case at a time, so that the cases before a fault can still be answered. Sizes say
 * where cases end, so the text is read as a stream of characters, and lines are counted only for a message.
 */
export class CaseReader implements Iterable<ContestCase> {
  readonly #judge: Judge;
  readonly #text: string;
  readonly #kinds = new Int16Array(128).fill(OTHER);
  #at = 0;
  #caseNumber = 1;
  /** Where the sizes of that case stand. */
  #header = 0;
  /** Where the cells of each case begin in the text, and how many make a row. */
  readonly offsets: number[] = [];
  readonly #widths: number[] = [];

  constructor(judge: Judge, text: string) {
    this.#judge = judge;
    this.#text = tidy(text);
    const kinds = { " \t": SPACE, "\n": LINE_END };
    const cells = Array.from(
      JUDGE_SYMBOLS[judge],
      (char, i) => [char + char.toLowerCase(), CELL_KINDS[i]] as const,
    );
    for (const [chars, kind] of [...Object.entries(kinds), ...cells]) {
      for (const char of chars) this.#kinds[char.charCodeAt(0)] = kind;
    }
  }

  *[Symbol.iterator](): Iterator<ContestCase> {
    const count = this.#judge === "uva851" && this.#hasMore() ? this.#readCount() : undefined;
    const counted = `its first number says that the last case is case ${count}`;
    for (let sideAbove = 0; this.#hasMore(); this.#caseNumber++) {
      const header = this.#at;
      this.#header = header;
      if (count !== undefined && this.#caseNumber > count)
        this.#fail(`the input goes on, but ${counted}`, header);
      if (this.#judge === "hdu1010") {
        const [rows, cols, steps] = this.#readWalkSizes();
        if (rows + cols + steps === 0) return;
        // No walk is as long as the largest maze, so a T beyond that changes nothing.
        yield {
          grid: this.#withOneOfEachMark(this.#readGrid(rows, cols, header), header),
          steps: Math.min(steps, MAX_CELLS),
        };
        continue;
      }
      const isJoined = this.#judge === "hdu1813" && this.#runsIntoCells();
      const side = isJoined ? this.#readOneDigitSize(sideAbove) : this.#readNumber("the size of a maze");
      sideAbove = isJoined ? 0 : side;
      yield { grid: this.#readGrid(side, side, header) };
    }
    if (count !== undefined && this.#caseNumber <= count) {
      this.#fail(`the input is cut short: ${counted}`, this.#text.trimEnd().length);
    }
  }

  /** Throws an `InputError` for the case that was read last. */
  failCase(message: string): never {
    return this.#fail(message, this.#header);
  }

  /** Throws the `InputError` for an escape case that has no plan, which its judge never gives. */
  failSealed(index: number, { row, col }: Position): never {
    this.#caseNumber = index + 1;
    const at = this.#findCell(this.offsets[index], row * this.#widths[index] + col);
    return this.#fail("this open cell is sealed off from every exit, so no plan exists", at);
  }

  #kindAt(at: number): number {
    return at < this.#text.length ? (this.#kinds[this.#text.charCodeAt(at)] ?? OTHER) : OTHER;
  }

  #isCell(at: number): boolean {
    return this.#kindAt(at) >= 0;
  }

  #isDigit(at: number): boolean {
    return at < this.#text.length && (this.#text.charCodeAt(at) - ZERO) >>> 0 < 10;
  }

  #afterSpace(at: number): number {
    for (let kind = this.#kindAt(at); kind === SPACE || kind === LINE_END; ) kind = this.#kindAt(++at);
    return at;
  }

  #hasMore(): boolean {
    this.#at = this.#afterSpace(this.#at);
    return this.#at < this.#text.length;
  }

  /** How many cells stand from `at` on, with or without white space between them. */
  #countCells(at: number, acrossSpace: boolean): number {
    for (let count = 0; ; count++, at++) {
      if (acrossSpace) at = this.#afterSpace(at);
      if (!this.#isCell(at)) return count;
    }
  }

  /** The place of cell number `cell` in the maze that starts at `at`. */
  #findCell(at: number, cell: number): number {
    for (let i = 0; i < cell; i++) at = this.#afterSpace(at) + 1;
    return this.#afterSpace(at);
  }

  #fail(message: string, at: number): never {
    throw locate(`case ${this.#caseNumber}`, { message, place: placeAt(this.#text, at) });
  }

  #readNumber(meaning: string): number {
    const first = this.#afterSpace(this.#at);
    if (first === this.#text.length) this.#fail(`the input is cut short before ${meaning}`, this.#at);
    if (!this.#isDigit(first))
      this.#fail(`expected ${meaning}, but found ${quote(characterAt(this.#text, first))}`, first);
    let value = 0;
    for (this.#at = first; this.#isDigit(this.#at); this.#at++)
      value = value * 10 + this.#text.charCodeAt(this.#at) - ZERO;
    return value;
  }

  /** Reads the number of cases, or nothing if the first number is the size of the first maze. */
  #readCount(): number | undefined {
    const first = this.#at;
    const number = this.#readNumber("the number of cases or the size of a maze");
    const end = this.#at;
    if (!this.#isCell(this.#afterSpace(end))) return number;
    // In "14O..." the cells that follow tell one case of size 4 from a size of 14.
    const side = String(Math.sqrt(this.#countCells(end, true)));
    const isJoined = this.#isCell(end) && end - first > side.length && this.#text.endsWith(side, end);
    this.#at = isJoined ? end - side.length : first;
    return isJoined ? Number(this.#text.slice(first, this.#at)) : undefined;
  }

  /**
   * Whether the digits ahead are a one-digit size with cells behind it. "10" and "201" can be that or a size,
   * and what follows decides: the rows of a large maze are long, or have spaces between their cells.
   */
  #runsIntoCells(): boolean {
    const header = this.#at;
    if (!this.#isCell(header + 1) || !this.#isDigit(header)) return false;
    const [digits] = this.#text.slice(header, header + LONGEST_SIZE + 1).split(/\D/);
    if (digits.length > LONGEST_SIZE || digits[0] === "0") return true;
    const next = this.#afterSpace(header + digits.length);
    const joinedCells = this.#countCells(next, false);
    if (this.#isDigit(next + joinedCells)) return true;
    if (joinedCells === 1 || joinedCells > LONGEST_SIZE) return false;
    const [nextLine] = this.#text.slice(next, next + 3 * Number(digits)).split("\n", 1);
    return nextLine.replace(/\s/g, "").length !== Number(digits);
  }

  /** Refuses what is likelier a slip: one row too many above, or a 0 that is neither a cell nor a size. */
  #readOneDigitSize(sideAbove: number): number {
    const header = this.#at++;
    const side = Number(this.#text[header]);
    const fitsAbove =
      sideAbove > 0 && this.#countCells(header, false) === sideAbove && !this.#isDigit(header + sideAbove);
    if (side === 0 || fitsAbove)
      this.#fail("expected the size of a maze, but this looks like a row of cells", header);
    if (/^\d+0$/.test(this.#text.slice(header, header + 2 + side * side).padEnd(2 + side * side))) {
      this.#fail(
        "this is too large for a size, and is not one digit n with exactly n × n cells behind it",
        header,
      );
    }
    return side;
  }

  /** Reads `N M T`. They may run into each other and the maze, as in "445S.X.", if N and M are one digit. */
  #readWalkSizes(): [rows: number, cols: number, steps: number] {
    const first = this.#at;
    const number = this.#readNumber("the number of rows N");
    const end = this.#at;
    if (number === 0 && (end - first === 3 || !this.#hasMore())) return [0, 0, 0];
    if (end - first < 3 || !this.#isCell(this.#afterSpace(end))) {
      return [number, this.#readNumber("the number of columns M"), this.#readNumber("the time T")];
    }
    const [rows, cols] = [Number(this.#text[first]), Number(this.#text[first + 1])];
    if (rows * cols === this.#countCells(end, true))
      return [rows, cols, Number(this.#text.slice(first + 2, end))];
    return this.#fail(
      "N, M and T run together and do not fit the cells behind them: put spaces between them",
      first,
    );
  }

  /**
   * Reads the cells of a maze whose size stands at `header`. A line may end only where a row does, so that
   * a short or long row is caught where it is. A maze that runs into its size may wrap anywhere.
   */
  #readGrid(rows: number, cols: number, header: number): Grid {
    const size = rows * cols;
    if (size === 0) this.#fail("a maze must have at least one row and one column", header);
    if (!(size <= MAX_CELLS)) this.#fail(tooManyCells().message, header);
    const cells = new Uint16Array(size);
    let at = this.#at;
    this.offsets.push(at);
    this.#widths.push(cols);
    const mayWrap = this.#isCell(at);
    for (let cell = 0, lineFirst = 0; cell < size; at++) {
      const kind = this.#kindAt(at);
      if (kind >= 0) cells[cell++] = kind;
      else if (kind === OTHER) this.#failInGrid(at, cell, size);
      else if (kind === LINE_END) {
        if (cell % cols !== 0 && !mayWrap) this.#failRow(cell, cell - lineFirst, cols);
        lineFirst = cell;
      }
    }
    if (this.#isCell(at) && !mayWrap) this.#fail(`this row is too long: a row has ${cols} cells`, at);
    this.#at = at;
    return blockGrid(rows, cols, cells);
  }

  #afterCells(count: number): number {
    return count === 0 ? this.#at : this.#findCell(this.#at, count - 1) + 1;
  }

  #failRow(cellsRead: number, count: number, cols: number): never {
    const at =
      count > cols ? this.#findCell(this.#at, cellsRead - (count % cols)) : this.#afterCells(cellsRead);
    return this.#fail(
      `this row is ${count > cols ? "too long" : "cut short"}: expected ${cols} cells, found ${count}`,
      at,
    );
  }

  #failInGrid(at: number, cellsRead: number, size: number): never {
    const progress = `the case is cut short after ${cellsRead} of its ${size} cells`;
    if (at === this.#text.length) this.#fail(progress, this.#afterCells(cellsRead));
    if (/^\s[1-9]\d?\s/.test(this.#text.slice(at - 1, at + 3)))
      this.#fail(`${progress}: expected a cell, but found a number`, at);
    const meanings = ["wall", "open", "start", "door"];
    const legend = Array.from(JUDGE_SYMBOLS[this.#judge], (char, i) => `${char} (${meanings[i]})`).join(", ");
    return this.#fail(
      `unknown character ${quote(characterAt(this.#text, at))}: a cell is one of ${legend}`,
      at,
    );
  }

  #withOneOfEachMark(grid: Grid, header: number): Grid {
    const { cells } = grid;
    const nameOf = (mark: number): string => (mark === START ? "start S" : "door D");
    let seen = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      const mark = cells[cell] & (START | DOOR);
      if (seen & mark) {
        this.#fail(
          `a second ${nameOf(mark)}: a case has exactly one`,
          this.#findCell(this.offsets[this.offsets.length - 1], cell),
        );
      }
      seen |= mark;
    }
    return seen === (START | DOOR) ? grid : this.#fail(`the maze has no ${nameOf(START & ~seen)}`, header);
  }
}
