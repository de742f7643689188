import { DOOR, type Grid, MAX_CELLS, type Position, START } from "../maze/grid.js";
import type { ContestCase, ContestFormat } from "./formats.js";
import { Scanner } from "./scanner.js";

/** Reads a judge's input one case at a time, so that the cases before a fault can still be answered. */
export class CaseReader implements Iterable<ContestCase> {
  readonly #scanner: Scanner;
  readonly #format: ContestFormat;
  /** Where the cells of each case begin in the text. */
  readonly #offsets: number[] = [];
  readonly #widths: number[] = [];

  constructor(format: ContestFormat, text: string) {
    this.#scanner = new Scanner(text, format);
    this.#format = format;
  }

  [Symbol.iterator](): Iterator<ContestCase> {
    return this.#format.question === "walk" ? this.#walkCases() : this.#escapeCases();
  }

  /** Throws the `InputError` for an escape case that has no plan, which its judge never gives. */
  failSealed(index: number, { row, col }: Position): never {
    const message = "this open cell is sealed off from every exit, so no plan exists";
    return this.#failAtCell(index, row * this.#widths[index] + col, message);
  }

  *#escapeCases(): Generator<ContestCase> {
    const scanner = this.#scanner;
    const { counted } = this.#format;
    const count = counted && scanner.hasMore() ? readCount(scanner) : undefined;
    for (let sideAbove = 0; scanner.hasMore(); scanner.caseNumber++) {
      const header = scanner.at;
      if (count !== undefined && scanner.caseNumber > count) {
        scanner.fail(
          `the input goes on, but its first number says that the last case is case ${count}`,
          header,
        );
      }
      const runTogether = !counted && isRunTogether(scanner);
      const side = runTogether
        ? readOneDigitSize(scanner, sideAbove)
        : scanner.readNumber("the size of a maze");
      sideAbove = runTogether ? 0 : side;
      yield { grid: this.#readGrid(side, side, header) };
    }
    if (count !== undefined && scanner.caseNumber <= count) {
      const message = `the input is cut short: its first number says that the last case is case ${count}`;
      scanner.fail(message, scanner.text.trimEnd().length);
    }
  }

  *#walkCases(): Generator<ContestCase> {
    const scanner = this.#scanner;
    for (; scanner.hasMore(); scanner.caseNumber++) {
      const header = scanner.at;
      const { rows, cols, steps } = readWalkHeader(scanner);
      if (rows === 0 && cols === 0 && steps === 0) return;
      const grid = this.#readGrid(rows, cols, header);
      this.#checkMarks(grid, header);
      // No walk is as long as the largest maze, so a T beyond that changes nothing.
      yield { grid, steps: Math.min(steps, MAX_CELLS) };
    }
  }

  #readGrid(rows: number, cols: number, header: number): Grid {
    this.#offsets.push(this.#scanner.at);
    this.#widths.push(cols);
    return this.#scanner.readGrid(rows, cols, header);
  }

  #failAtCell(index: number, cell: number, message: string): never {
    const scanner = this.#scanner;
    scanner.caseNumber = index + 1;
    return scanner.fail(message, scanner.findCell(this.#offsets[index], cell));
  }

  #checkMarks({ cells }: Grid, header: number): void {
    let seen = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] < START) continue;
      const mark = cells[cell] & (START | DOOR);
      if (seen & mark) {
        this.#failAtCell(this.#offsets.length - 1, cell, `a second ${nameOf(mark)}: a case has exactly one`);
      }
      seen |= mark;
    }
    if (seen !== (START | DOOR)) this.#scanner.fail(`the maze has no ${nameOf(START & ~seen)}`, header);
  }
}

function nameOf(mark: number): string {
  return mark === START ? "start S" : "door D";
}

/** Reads the number of cases, or nothing if the first number is the size of the first maze. */
function readCount(scanner: Scanner): number | undefined {
  const { text, at: first } = scanner;
  const number = scanner.readNumber("the number of cases or the size of a maze");
  const end = scanner.at;
  if (!scanner.isCell(scanner.afterSpace(end))) return number;
  // In "14O..." the cells that follow tell one case of size 4 from a size of 14.
  const side = String(Math.sqrt(scanner.countCells(end, true)));
  const isJoined = scanner.isCell(end) && end - first > side.length && text.endsWith(side, end);
  scanner.at = isJoined ? end - side.length : first;
  return isJoined ? Number(text.slice(first, scanner.at)) : undefined;
}

/** No size has more digits. */
const LONGEST_SIZE = String(Math.sqrt(MAX_CELLS)).length;

/**
 * Whether the digits ahead are a one-digit size with cells behind it. "10" and "201" can be that or a size,
 * and what follows decides: the rows of a large maze are long, or have spaces between their cells.
 */
function isRunTogether(scanner: Scanner): boolean {
  const { text, at: header } = scanner;
  if (!scanner.isCell(header + 1) || !scanner.isDigit(header)) return false;
  let end = header;
  while (scanner.isDigit(end) && end - header <= LONGEST_SIZE) end++;
  if (end - header > LONGEST_SIZE || text[header] === "0") return true;
  const next = scanner.afterSpace(end);
  const joinedCells = scanner.countCells(next, false);
  if (scanner.isDigit(next + joinedCells)) return true;
  if (joinedCells === 1 || joinedCells > LONGEST_SIZE) return false;
  const size = Number(text.slice(header, end));
  const [nextLine] = text.slice(next, next + 3 * size).split(/[\r\n]/, 1);
  return nextLine.replace(/\s/g, "").length !== size;
}

/** Refuses what is likelier a slip: one row too many above, or a 0 that is neither a cell nor a size. */
function readOneDigitSize(scanner: Scanner, sideAbove: number): number {
  const { text, at: header } = scanner;
  const side = Number(text[header]);
  const fitsAbove =
    sideAbove > 0 && scanner.countCells(header, false) === sideAbove && !scanner.isDigit(header + sideAbove);
  if (side === 0 || fitsAbove)
    scanner.fail("expected the size of a maze, but this looks like a row of cells", header);
  const end = header + 1 + side * side;
  if (text[end] === "0" && /^\d+$/.test(text.slice(header, end))) {
    scanner.fail(
      "this is too large for a size, and is not one digit n with exactly n × n cells behind it",
      header,
    );
  }
  scanner.at++;
  return side;
}

/** Reads `N M T`. They may run into each other and the maze, as in "445S.X.", if N and M are one digit. */
function readWalkHeader(scanner: Scanner): { rows: number; cols: number; steps: number } {
  const { text, at: first } = scanner;
  const rows = scanner.readNumber("the number of rows N");
  const end = scanner.at;
  if (rows === 0 && (end - first === 3 || !scanner.hasMore())) return { rows, cols: 0, steps: 0 };
  if (end - first < 3 || !scanner.isCell(scanner.afterSpace(end))) {
    return {
      rows,
      cols: scanner.readNumber("the number of columns M"),
      steps: scanner.readNumber("the time T"),
    };
  }
  const split = {
    rows: Number(text[first]),
    cols: Number(text[first + 1]),
    steps: Number(text.slice(first + 2, end)),
  };
  if (split.rows * split.cols !== scanner.countCells(end, true)) {
    scanner.fail(
      "N, M and T run together and do not fit the cells behind them: put spaces between them",
      first,
    );
  }
  return split;
}
