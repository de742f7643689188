import { InputError } from "./errors.js";

/** A cell, counted from 0 at the top left. */
export interface Position {
  readonly row: number;
  readonly col: number;
}

/**
 * A maze as plain data, which readers write, solvers read and threads exchange.
 * Cell `row * cols + col` holds:
 *
 *     bit  13 12 11   10    9      8      7 6 5 4   3 2 1 0
 *          tile       door  start  floor  W S N E   W S N E
 *                                         gaps      passages
 *
 * A passage leads to the next cell, which has the opposite passage, whatever their tiles. A gap is an
 * opening in the outer wall of a thin-wall maze. A wall cell is 0, and every other cell has `FLOOR`.
 */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  readonly thinWalls: boolean;
  readonly cells: Uint16Array;
}

export const PASSAGES = 15;
export const GAP_SHIFT = 4;
export const GAPS = 240;
export const FLOOR = 256;
export const START = 512;
export const DOOR = 1024;

/** The values of `cell & TILE`. They are numbers and not flags, so compare them with `===`. */
export const TILES = {
  hole: 0x0800,
  ice: 0x1000,
  twice: 0x1800,
  east: 0x2000,
  north: 0x2800,
  south: 0x3000,
  west: 0x3800,
} as const;
export type Tile = keyof typeof TILES;
export const TILE = 0x3800;
export const TILE_NAMES = Object.keys(TILES) as readonly Tile[];

export function tileOf(cell: number): Tile | undefined {
  return TILE_NAMES[((cell & TILE) >> 11) - 1];
}

/** Moves are numbered in dictionary order. The opposite of `move` is `3 - move`. */
export const EAST = 0;
export const NORTH = 1;
export const SOUTH = 2;
export const WEST = 3;
export const MOVE_LETTERS = "ENSW";
export const MOVE_WORDS: readonly string[] = ["east", "north", "south", "west"];

export const MAX_CELLS = 4_194_304;

/** Refuses an empty or oversized maze. Call it before taking memory for one. */
export function checkSize(rows: number, cols: number): void {
  if (rows < 1 || cols < 1) throw new InputError("the maze has no cells");
  if (rows * cols > MAX_CELLS) {
    throw new InputError(`a maze of ${rows} × ${cols} cells is too large: the limit is 4,194,304 cells`);
  }
}

/** Completes a grid of blocks, whose `cells` hold only floor and marks so far, by joining neighbours. */
export function blockGrid(rows: number, cols: number, cells: Uint16Array): Grid {
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) {
      if (cells[cell] === 0) continue;
      if (col > 0 && cells[cell - 1] !== 0) {
        cells[cell] |= 1 << WEST;
        cells[cell - 1] |= 1 << EAST;
      }
      if (row > 0 && cells[cell - cols] !== 0) {
        cells[cell] |= 1 << NORTH;
        cells[cell - cols] |= 1 << SOUTH;
      }
    }
  }
  return { rows, cols, thinWalls: false, cells };
}

/** A copy of a grid's cells without their passages, to change and join again. */
export function unjoinedCells({ cells }: Grid): Uint16Array {
  return cells.map((cell) => cell & ~PASSAGES);
}

/** What each move adds to a cell's number, where there is a passage. */
export function moveStrides({ cols }: Grid): Int32Array {
  return Int32Array.of(1, -cols, cols, -1);
}

/** Where `move` leads from `cell`: the next cell, or `cell` itself where there is no passage. */
export function step(grid: Grid, cell: number, move: number): number {
  if ((grid.cells[cell] & (1 << move)) === 0) return cell;
  if (move === EAST) return cell + 1;
  if (move === WEST) return cell - 1;
  return move === NORTH ? cell - grid.cols : cell + grid.cols;
}

/** Whether a cell of a thin-wall maze has a passage or a gap on one side. */
export function isOpenSide(cell: number, move: number): boolean {
  return (((cell >> GAP_SHIFT) | cell) & (1 << move)) !== 0;
}

export function contains({ rows, cols }: Pick<Grid, "rows" | "cols">, { row, col }: Position): boolean {
  return Number.isInteger(row) && Number.isInteger(col) && row >= 0 && col >= 0 && row < rows && col < cols;
}

export function positionOf(grid: Grid, cell: number): Position {
  return { row: Math.floor(cell / grid.cols), col: cell % grid.cols };
}

/** A position as messages write it. */
export function describePosition({ row, col }: Position): string {
  return `row ${row}, col ${col}`;
}

/** The cells that have any bit of `flags`, in reading order. */
export function cellsWith({ cells }: Grid, flags: number): number[] {
  const found: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) if ((cells[cell] & flags) !== 0) found.push(cell);
  return found;
}

const decoder = new TextDecoder();

/** Writes move numbers as letters. */
export function spellMoves(moves: ArrayLike<number>): string {
  const letters = new Uint8Array(moves.length);
  for (let i = 0; i < letters.length; i++) letters[i] = MOVE_LETTERS.charCodeAt(moves[i]);
  return decoder.decode(letters);
}

/** The move numbers of a string of `E`, `N`, `S` and `W`. */
export function numberMoves(letters: string): Uint8Array {
  const moves = new Uint8Array(letters.length);
  for (let i = 0; i < moves.length; i++) moves[i] = MOVE_LETTERS.indexOf(letters[i]);
  return moves;
}
