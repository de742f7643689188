import { DOOR, FLOOR, START } from "../maze/grid.js";
import { cellOfRoles, type Naming } from "./roles.js";

/** Kinds of character, as bits, so that one number tells what a whole line holds. */
export const WALL = 1;
/** Floor that can be seen, unlike a space. */
export const DOT = 2;
export const DIGIT = 4;
export const MARK = 8;
export const SPACE = 16;
/** What a spreadsheet writes between and around cells. */
export const PUNCTUATION = 32;
export const OTHER = 64;

/** The bits of a cell that its mark sets. */
export const MARK_BITS = START | DOOR;

/** The cell that each ASCII code stands for, or `UNKNOWN`. */
export type CellTable = Int16Array;
export const UNKNOWN = -1;

const ASCII = 128;
/** Takes the place of wall characters beyond ASCII. */
const WALL_STAND_IN = "\x7f";
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}\f\cZ]/gu;

function table(fallback: number, entries: [chars: string, value: number][]): Int16Array {
  const values = new Int16Array(ASCII).fill(fallback);
  for (const [chars, value] of entries) {
    for (const char of chars.toLowerCase() + chars.toUpperCase()) values[char.charCodeAt(0)] = value;
  }
  return values;
}

/** What characters mean, in either case. */
export class Legend {
  readonly symbols: CellTable;
  readonly digits: CellTable;
  readonly movingAi: CellTable;
  readonly #kinds: Int16Array;
  readonly #wideWalls: string[];

  /** With `wall`, its characters are the walls, and the usual walls are open. */
  constructor(wall?: string, namings: readonly Naming[] = []) {
    const chars = [...(wall ?? "").replace(INVISIBLE, "")];
    this.#wideWalls = chars.filter((char) => char > WALL_STAND_IN);
    const chosen = wall && chars.map((char) => (char > WALL_STAND_IN ? WALL_STAND_IN : char)).join("");
    const withMarks = (open: string, walls: string): CellTable =>
      table(UNKNOWN, [
        [chosen ? "#X._01 " : open, FLOOR],
        ["S", FLOOR | START],
        ["DGE", FLOOR | DOOR],
        ["B", FLOOR | START | DOOR],
        [chosen ?? walls, 0],
      ]);
    this.symbols = withMarks("._ ", "#X");
    this.digits = withMarks("0 ", "1");
    this.movingAi = table(UNKNOWN, [
      [".GS@OTW", FLOOR],
      [chosen ?? "@OTW", 0],
    ]);
    this.#kinds = table(OTHER, [
      ["#X._", DOT],
      ["SDGEB", MARK],
      [',;"\t', PUNCTUATION],
      [chosen ?? "#X", WALL],
      ["01", DIGIT],
      [" ", SPACE],
    ]);
    for (const symbol of namings.flatMap(([, symbols]) => [...symbols])) {
      const roles = namings.filter(([, symbols]) => symbols.includes(symbol)).map(([role]) => role);
      const [code, cell] = [symbol.charCodeAt(0), cellOfRoles(symbol, roles)];
      for (const cells of [this.symbols, this.digits, this.movingAi]) cells[code] = cell;
      this.#kinds[code] = cell & MARK_BITS ? MARK : cell ? DOT : WALL;
    }
  }

  kindAt(text: string, index: number): number {
    const code = text.charCodeAt(index);
    return code < ASCII ? this.#kinds[code] : OTHER;
  }

  kindsIn(text: string): number {
    let kinds = 0;
    for (let index = 0; index < text.length; index++) kinds |= this.kindAt(text, index);
    return kinds;
  }

  /** Undoes what editors and web pages do to text: no-break spaces, "…" for three dots, invisible marks. */
  simplify(text: string): string {
    const walled = this.#wideWalls.reduce((rest, char) => rest.replaceAll(char, WALL_STAND_IN), text);
    return walled.replace(INVISIBLE, "").normalize("NFKC");
  }
}

export function cellAt(cells: CellTable, text: string, index: number): number {
  const code = text.charCodeAt(index);
  return code < ASCII ? cells[code] : UNKNOWN;
}
