import type { InputError } from "../maze/errors.js";
import { checkSize, EAST, FLOOR, GAP_SHIFT, type Grid, NORTH, SOUTH, WEST } from "../maze/grid.js";
import { characterAt, faultAt, quote } from "./faults.js";
import { cellAt, type Legend, MARK_BITS, OTHER, UNKNOWN } from "./legend.js";
import { indentOf, type Line } from "./lines.js";
import { commonest } from "./table.js";

const POSTS = "+oO";
const POSTS_EXPECTED = "a line of posts, such as +--+";
const POST_LINE = /^\s*[+o][- ][-+o ]*[+o]\s*$/i;
/** A mark between two posts. It is a fault, but the line is still one of posts. */
const MARK_IN_GAP = /(?<=\+ {0,8})[sdgeb](?= {0,8}\+)/gi;

/** Whether a line reads like `+--+  +` or `o---o   o`. */
export function isPostLine({ text, kinds }: Line, legend: Legend): boolean {
  if (!(kinds & OTHER) || legend.kindAt(text, indentOf(text)) !== OTHER) return false;
  return POST_LINE.test(text.includes("-") ? text.replace(MARK_IN_GAP, " ") : text);
}

/** Whether a line of posts has as much wall as opening, as the top or the bottom of a maze has. */
export function isOuterWall({ text }: Line): boolean {
  const inner = text.trim();
  return inner.replaceAll(" ", "").length >= inner.replaceAll("-", "").length;
}

/** The distances between neighbouring posts. */
function* postDistances(lines: readonly Line[]): Generator<number> {
  for (let row = 0; row < lines.length; row += 2) {
    const { text } = lines[row];
    for (let index = 0, previous = -1; index < text.length; index++) {
      if (!POSTS.includes(text[index])) continue;
      if (previous >= 0) yield index - previous;
      previous = index;
    }
  }
}

function unexpected(line: Line, index: number, expected: string): InputError {
  const { text } = line;
  const found = index < text.length ? quote(characterAt(text, index)) : "the end of the line";
  const advice = /^"[sdgeb]"$/i.test(found) ? ": each mark goes inside a cell of its own" : "";
  return faultAt(line, `expected ${expected}, but found ${found}${advice}`, index);
}

/**
 * Even lines hold posts and the walls between rows. Odd lines hold cells and the walls between columns.
 *
 *     left|pitch
 *     <--><-->
 *         +---+---+
 *         | S     |
 *         +---+   +
 */
class ThinReader {
  readonly #lines: readonly Line[];
  readonly #legend: Legend;
  readonly #left: number;
  readonly #pitch: number;
  readonly #grid: Grid;

  constructor(lines: readonly Line[], legend: Legend) {
    this.#lines = lines;
    this.#legend = legend;
    this.#left = indentOf(lines[0].text);
    this.#pitch = Math.max(2, commonest(postDistances(lines)));
    const rows = lines.length >> 1;
    const cols = Math.ceil((lines[0].text.trim().length - 1) / this.#pitch);
    checkSize(rows, cols);
    this.#grid = { rows, cols, thinWalls: true, cells: new Uint16Array(rows * cols) };
  }

  read(): Grid {
    const lines = this.#lines;
    for (let index = 0; index < lines.length; index++) {
      this.#checkMargins(lines[index]);
      if (index % 2 === 0) {
        if (/[-+o]/i.test(lines[index].text)) continue;
        throw unexpected(lines[index], this.#left, POSTS_EXPECTED);
      }
      // The cells below a line of posts must be known before it can join them to those above.
      this.#readCells(lines[index], index >> 1);
      this.#readPosts(lines[index - 1], index >> 1);
    }
    const last = lines[lines.length - 1];
    if (lines.length % 2 === 0) throw faultAt(last, "a line of posts must close the maze below this row");
    this.#readPosts(last, this.#grid.rows);
    return this.#grid;
  }

  #checkMargins(line: Line): void {
    const end = this.#left + this.#grid.cols * this.#pitch + 1;
    if (line.text.slice(0, this.#left).trim()) {
      throw unexpected(line, indentOf(line.text), "nothing left of the maze");
    }
    const rest = line.text.slice(end);
    if (rest.trim()) throw unexpected(line, end + indentOf(rest), "nothing right of the maze");
  }

  #readCells(line: Line, row: number): void {
    const { cols, cells } = this.#grid;
    for (let col = 0; col <= cols; col++) {
      const index = this.#left + col * this.#pitch;
      const side = line.text[index] ?? " ";
      if (side !== "|" && side !== " ") throw unexpected(line, index, `"|" or a space below the post`);
      const cell = row * cols + col;
      if (col < cols) cells[cell] = this.#cellFrom(line, index + 1);
      if (side === " ") this.#open(col > 0 ? cell - 1 : -1, col < cols ? cell : -1, EAST, WEST);
    }
  }

  #cellFrom(line: Line, start: number): number {
    let cell = FLOOR;
    for (let index = start; index < Math.min(start + this.#pitch - 1, line.text.length); index++) {
      const value = cellAt(this.#legend.symbols, line.text, index);
      if (value === UNKNOWN) throw unexpected(line, index, "a space or a mark (S, D, G, E or B) in the cell");
      if (cell & MARK_BITS && value & MARK_BITS && (cell & MARK_BITS) !== (value & MARK_BITS)) {
        throw unexpected(line, index, `one mark in a cell ${this.#pitch - 1} columns wide`);
      }
      cell = value && cell && cell | value;
    }
    return cell;
  }

  #readPosts(line: Line, row: number): void {
    const { rows, cols } = this.#grid;
    for (let col = 0; col <= cols; col++) {
      const post = this.#left + col * this.#pitch;
      if (!`${POSTS}-| `.includes(line.text[post] ?? " ")) throw unexpected(line, post, "a post");
      if (col === cols || this.#isWall(line, post + 1)) continue;
      const cell = row * cols + col;
      this.#open(row > 0 ? cell - cols : -1, row < rows ? cell : -1, SOUTH, NORTH);
    }
  }

  #isWall(line: Line, start: number): boolean {
    const filling = line.text[start] === "-" ? "-" : " ";
    const end = Math.min(start + this.#pitch - 1, line.text.length + 1);
    for (let index = start; index < end; index++) {
      if ((line.text[index] ?? " ") !== filling) {
        throw unexpected(
          line,
          index,
          `only dashes or only spaces between posts ${this.#pitch} columns apart`,
        );
      }
    }
    return filling === "-";
  }

  /** Opens the side between two cells, of which one may be -1 for the outside. */
  #open(from: number, to: number, forth: number, back: number): void {
    const { cells } = this.#grid;
    if (cells[from] === 0 || cells[to] === 0) return;
    const shift = from < 0 || to < 0 ? GAP_SHIFT : 0;
    if (from >= 0) cells[from] |= 1 << (forth + shift);
    if (to >= 0) cells[to] |= 1 << (back + shift);
  }
}

export function readThin(lines: readonly Line[], legend: Legend): Grid {
  if (!isPostLine(lines[0], legend)) {
    const { text } = lines[0];
    const stray = text.search(/[^-+o\s]/i);
    throw unexpected(lines[0], stray < 0 ? indentOf(text) : stray, POSTS_EXPECTED);
  }
  return new ThinReader(lines, legend).read();
}
