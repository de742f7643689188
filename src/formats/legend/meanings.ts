import { checkSize, DOOR, FLOOR, START } from "../../maze/grid.js";
import { option } from "../../maze/terms.js";
import { type Row, type Table, widest } from "../cells/table.js";
import { printable, quote } from "../faults.js";
import { LegendError, namingOf, type SymbolUse } from "../legend-error.js";
import { rolesOfCell } from "../roles.js";
import { type Legend, USUAL } from "./legend.js";

/** The cell that each symbol of one maze stands for. */
export type Meanings = ReadonlyMap<string, number>;

const ASCII = 128;
const MOST_LISTED = 100;
const DIGITS = ["0", "1"];
const DRAWN = ["#", "X", "x", ".", "_"];

/** Scratch space by character code, since most symbols are ASCII and a `Map` is slow. */
const byCode = new Int32Array(ASCII);

function codeOf(row: Row, col: number): number {
  if (typeof row === "string") return row.charCodeAt(col);
  return row[col].length === 1 ? row[col].charCodeAt(0) : ASCII;
}

/** How often each symbol occurs, in the order in which they first do. */
function census(rows: readonly Row[]): Map<string, number> {
  const counts = new Map<string, number>();
  byCode.fill(0);
  for (const row of rows) {
    for (let col = 0; col < row.length; col++) {
      const code = codeOf(row, col);
      if (code >= ASCII) counts.set(row[col], (counts.get(row[col]) ?? 0) + 1);
      else if (byCode[code]++ === 0) counts.set(row[col], 0);
    }
  }
  for (const [symbol, count] of counts) counts.set(symbol, count || byCode[symbol.charCodeAt(0)]);
  return counts;
}

/** The cells of a table, in which spaces fill the short rows up to `cols`. */
export function cellsOf(rows: readonly Row[], cols: number, meanings: Meanings): Uint16Array {
  checkSize(rows.length, cols);
  const cells = new Uint16Array(rows.length * cols).fill(meanings.get(" ") ?? FLOOR);
  for (const [symbol, cell] of meanings) if (symbol.length === 1) byCode[symbol.charCodeAt(0)] = cell;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    for (let col = 0; col < row.length; col++) {
      const code = codeOf(row, col);
      cells[index * cols + col] = code < ASCII ? byCode[code] : (meanings.get(row[col]) as number);
    }
  }
  return cells;
}

/** Reads one `A` and one `B` as the start and the door, where they are the only marks. */
function pairAWithB(meanings: Map<string, number>, counts: Map<string, number>, usual: string[]): void {
  const [a, b] = counts.has("A") ? "AB" : "ab";
  if (counts.get(a) !== 1 || counts.get(b) !== 1) return;
  if ([...meanings].some(([symbol, cell]) => cell & (START | DOOR) && symbol !== a && symbol !== b)) return;
  const [start, door] = [
    meanings.get(a) ?? FLOOR | START,
    usual.includes(b) ? FLOOR | DOOR : meanings.get(b),
  ];
  if (start === (FLOOR | START) && door === (FLOOR | DOOR)) meanings.set(a, start).set(b, door);
}

/** What a table's symbols stand for. Throws a `LegendError` unless that is plain for each of them. */
export function meaningsOf(table: Table, legend: Legend, takesDigits = true): Meanings {
  const counts = census(table.rows);
  const meanings = new Map<string, number>();
  const usual: string[] = [];
  for (const symbol of counts.keys()) {
    const named = legend.namedCell(symbol, table.isSeparated);
    const cell = named ?? USUAL.get(symbol);
    if (cell !== undefined) meanings.set(symbol, cell);
    if (cell !== named) usual.push(symbol);
  }
  if (usual.every((symbol) => "#.SD".includes(symbol)) && meanings.size === counts.size) return meanings;
  pairAWithB(meanings, counts, usual);

  // A maze is written in digits or in signs. A few of the other kind mean something else.
  const total = (kind: string[]): number =>
    usual.reduce((sum, symbol) => sum + (kind.includes(symbol) ? (counts.get(symbol) as number) : 0), 0);
  const strangers = takesDigits && total(DIGITS) > total(DRAWN) ? DRAWN : DIGITS;
  for (const symbol of usual) if (strangers.includes(symbol)) meanings.delete(symbol);

  const rivals = [0, FLOOR | DOOR].map((cell) => {
    const symbols = usual.filter((symbol) => meanings.get(symbol) === cell);
    return symbols.some((symbol) => symbol.toUpperCase() !== symbols[0].toUpperCase()) ? symbols : [];
  });
  if (meanings.size === counts.size && rivals.every(({ length }) => length === 0)) return meanings;
  throw refusal(table, legend, counts, meanings, rivals);
}

/** The unknown symbol that makes up three quarters of the outline, where the floor is known and no wall is. */
function likelyWall({ rows }: Table, meanings: Meanings): string | undefined {
  const cells = [...meanings.values()];
  if (!cells.includes(FLOOR) || cells.includes(0) || rows.length < 3 || widest(rows) < 3) return undefined;
  const outline = census(
    rows.map((row, index) => {
      const shown = typeof row === "string" ? row.trim() : row.filter((symbol) => symbol !== " ");
      return index % (rows.length - 1) === 0 || shown.length < 2
        ? shown
        : [shown[0], shown[shown.length - 1]];
    }),
  );
  const length = [...outline.values()].reduce((sum, count) => sum + count, 0);
  // Bars and dashes may be thin walls that were not recognised, and must not be taken for blocks.
  return [...outline].find(
    ([symbol, count]) => count >= 0.75 * length && !/^[-|\u2500-\u257f]$/.test(symbol),
  )?.[0];
}

function listed(items: readonly string[]): string {
  const shown = items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), "more"] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown[0];
}

function refusal(
  table: Table,
  legend: Legend,
  counts: Map<string, number>,
  meanings: Meanings,
  [walls, doors]: string[][],
): LegendError {
  const wall = likelyWall(table, meanings);
  const uses = Array.from(counts, ([symbol, count]): SymbolUse => {
    const cell = meanings.get(symbol);
    const isDoubted =
      cell === undefined || (symbol !== "#" && (walls.includes(symbol) || doors.includes(symbol)));
    const roles = isDoubted ? [] : rolesOfCell(cell);
    return {
      symbol,
      count,
      isDoubted,
      role: symbol === wall ? "wall" : roles.length > 1 ? undefined : roles[0],
    };
  });
  const counted = (symbols: string[]): string =>
    listed(
      symbols.map(
        (symbol) => `${quote(symbol)} (${counts.get(symbol) === 1 ? "once" : `${counts.get(symbol)} times`})`,
      ),
    );
  const unknown = [...counts.keys()].filter((symbol) => !meanings.has(symbol));
  const faults = [
    unknown.length > 0 && `unknown symbol${unknown.length > 1 ? "s" : ""} ${counted(unknown)}`,
    walls.length > 0 && `${counted(walls)} may not both be walls`,
    doors.length > 0 && `${counted(doors)} may not all be doors`,
  ];
  const taken = uses
    .filter(({ symbol, isDoubted }) => !isDoubted && !legend.isNamed(symbol, table.isSeparated))
    .map(({ symbol }) => `${quote(symbol)} as ${rolesOfCell(meanings.get(symbol) as number).join(" and ")}`);

  const doubted = uses.filter(({ isDoubted }) => isDoubted).slice(0, MOST_LISTED);
  const namings = doubted.map(({ symbol, role }) => namingOf(role ?? "ROLE", symbol.slice(0, 100)));
  const advice = doubted.every(({ role }) => role)
    ? "To name it, give"
    : "Put wall=, floor=, start=, door= or a tile (hole=, ice=, twice=, east=, …) for each ROLE= in";
  const message = [
    `${faults.filter(Boolean).join("; ")}.`,
    taken.length > 0 && `Unless the legend names them too, it reads ${listed(taken)}.`,
    `${advice} ${option("legend", printable([legend.given, ...namings].join(" ").trim()))}`,
  ];
  const row = table.rows.findIndex((cells) => cells.includes(doubted[0].symbol));
  const place = table.placeOf(row, table.rows[row].indexOf(doubted[0].symbol));
  return new LegendError(message.filter(Boolean).join(" "), place, uses, legend.given);
}

/** What to say if a grid of digits turns out to have no answer: as many tools write 1 for floor as for a wall. */
export function digitDoubt(meanings: Meanings, legend: Legend): string | undefined {
  if (!meanings.has("1") || legend.isNamed("1", true) || legend.isNamed("0", true)) return undefined;
  const swapped = option("legend", printable(`${legend.given} wall=0 floor=1`.trim()));
  return `1 was read as a wall, but may be floor here: if so, give ${swapped}`;
}
