import { InputError } from "../../maze/errors.js";
import { DOOR, type Grid, isOpenSide, NORTH, SOUTH, START, step } from "../../maze/grid.js";
import { option } from "../../maze/terms.js";
import { wallShare } from "../cells/outline.js";
import { widest } from "../cells/table.js";
import { faultAt } from "../faults.js";
import type { Line } from "../text/lines.js";
import type { Block } from "./blocks.js";
import { isSizedBy } from "./header.js";
import { isWholeRow } from "./paragraphs.js";

/** What was read from a block. */
export interface Part {
  readonly block: Block;
  readonly grid: Grid | InputError;
  /** Whether it has floor that can be seen, has spaces for floor, or has neither. */
  readonly floor?: "shown" | "blank";
}

const BOTH_MARKS = START | DOOR;
/** So many openings in a side are likelier the exits of a small maze than the corridors of a cut. */
const MOST_EXITS_IN_A_SIDE = 2;
/** Scattered walls all but never make up this share of so many cells at the edge. */
const OUTER_WALL = { share: 0.9, cells: 25 };

function marksOf({ cells }: Grid): number {
  let marks = 0;
  for (const cell of cells) marks |= cell;
  return marks & BOTH_MARKS;
}

/** Whether the top or the bottom is an outer wall, which may have a way in. */
function isWalled({ rows, cols, cells, thinWalls }: Grid, side: number): boolean {
  const row = cells.subarray(side === NORTH ? 0 : (rows - 1) * cols).subarray(0, cols);
  if (thinWalls) return row.filter((cell) => isOpenSide(cell, side)).length <= cols / 2;
  return row.filter(Boolean).length <= Math.max(cols > 3 ? 1 : 0, cols / 4);
}

function isClosed(grid: Grid): boolean {
  return (grid.thinWalls || grid.rows > 2) && isWalled(grid, NORTH) && isWalled(grid, SOUTH);
}

/** Whether all the floor can be reached from the cells on `stack`. */
function isReachedFrom(grid: Grid, stack: number[]): boolean {
  const seen = new Uint8Array(grid.cells.length);
  for (let cell = stack.pop(); cell !== undefined && cell >= 0; cell = stack.pop()) {
    if (seen[cell]) continue;
    seen[cell] = 1;
    for (let move = 0; move < 4; move++) stack.push(step(grid, cell, move));
  }
  return grid.cells.every((cell, index) => cell === 0 || seen[index]);
}

function isOnePiece(grid: Grid): boolean {
  return isReachedFrom(grid, [grid.cells.findIndex(Boolean)]);
}

/** Whether each open cell on the edge leads to floor inside, and all the floor to such an exit. */
function isEscapeMaze(grid: Grid): boolean {
  const { rows, cols, cells } = grid;
  const exits: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const down = Number(row === 0) - Number(row === rows - 1);
    const right = Number(col === 0) - Number(col === cols - 1);
    if (cells[cell] === 0 || !(down || right)) continue;
    if ((down && right) || cells[cell + down * cols + right] === 0) return false;
    exits.push(cell);
  }
  return Math.min(rows, cols) > 2 && isReachedFrom(grid, exits);
}

/** Whether a part shows by itself that it is a maze. */
function isWhole({ header }: Block, grid: Grid): boolean {
  return (!grid.thinWalls && marksOf(grid) === BOTH_MARKS) || isClosed(grid) || isSizedBy(header, grid);
}

function isSquare({ rows, cols, thinWalls }: Grid): boolean {
  return rows === cols && !thinWalls;
}

function isSameSize(one: Part | undefined, other: Part): boolean {
  if (!one || one.grid instanceof InputError || other.grid instanceof InputError) return false;
  return one.grid.rows === other.grid.rows && one.grid.cols === other.grid.cols;
}

/** Whether two grids of one size are the halves of a maze with an outer wall. */
function areHalves(top: Grid, bottom: Grid): boolean {
  const seam = top.cells.subarray(-top.cols);
  const passages = seam.filter((cell, col) => cell && bottom.cells[col]).length;
  const widestWay = Math.max(
    seam.filter(Boolean).length,
    bottom.cells.subarray(0, top.cols).filter(Boolean).length,
  );
  if (top.rows > 2 && widestWay <= MOST_EXITS_IN_A_SIDE) return false;
  return (
    top.rows > 1 &&
    top.cols > 2 &&
    passages > 0 &&
    wallShare(top, bottom) >= 0.8 &&
    !(isWalled(top, SOUTH) && isWalled(bottom, NORTH))
  );
}

function mayBeFloor(above: Part, below: Part): boolean {
  const floors = [above.floor, below.floor];
  return floors.includes("blank") && !floors.includes("shown");
}

/** Whether a grid may belong to the block beside it, which could not be read. */
function mayContinue(block: Block, grid: Grid, bad: Block): boolean {
  const [width, badWidth] = [block, bad].map(({ lines }) => widest(lines.map(({ text }) => text.trimEnd())));
  const isItsTwin = block.lines.length === bad.lines.length && bad.header.length === 0;
  return width === badWidth && !isWhole(block, grid) && !isItsTwin;
}

/** Whether two parts without marks are as `generate` writes mazes, which can look much like halves. */
function areGenerated(above: Part, below: Part): boolean {
  const isBare = ({ block }: Part): boolean => block.lines.every(({ text }) => /^[#.]+$/.test(text.trim()));
  if (!isSameSize(above, below) || !isBare(above) || !isBare(below)) return false;
  const [top, bottom] = [above.grid, below.grid] as Grid[];
  if (isEscapeMaze(top) && isEscapeMaze(bottom)) return true;
  const edge = 4 * top.rows + 2 * top.cols - 4;
  const hasOuterWall = edge >= OUTER_WALL.cells && wallShare(top, bottom) >= OUTER_WALL.share;
  return isOnePiece(top) && isOnePiece(bottom) && !(hasOuterWall && areHalves(top, bottom));
}

/** Whether an empty line may lie within one maze. `isInSeries`: a third part of the same size stands beside them. */
function isCut(above: Part, below: Part, isInSeries: boolean): boolean {
  const [top, bottom] = [above.grid, below.grid];
  if (top instanceof InputError)
    return !(bottom instanceof InputError) && mayContinue(below.block, bottom, above.block);
  if (bottom instanceof InputError) return mayContinue(above.block, top, below.block);
  if (top.thinWalls !== bottom.thinWalls || above.block.kind === "literal") return false;
  const [isTopWhole, isBottomWhole] = [isWhole(above.block, top), isWhole(below.block, bottom)];
  if (mayBeFloor(above, below)) return !(isClosed(top) && isClosed(bottom));
  if (isTopWhole && isBottomWhole) return false;
  if (top.thinWalls) return top.cols === bottom.cols && !(isWalled(top, SOUTH) && isWalled(bottom, NORTH));
  if (top.cols !== bottom.cols) return false;
  const [topMarks, bottomMarks] = [marksOf(top), marksOf(bottom)];
  if (topMarks && bottomMarks && !(topMarks & bottomMarks)) return true;
  if (!isInSeries && top.rows === bottom.rows && areHalves(top, bottom)) return true;
  if ((isTopWhole || isSquare(top)) && (isBottomWhole || isSquare(bottom))) return false;
  if (top.rows !== bottom.rows || topMarks !== bottomMarks) return true;
  if (top.rows === 1) return !(isWholeRow(above.block.lines[0]) && isWholeRow(below.block.lines[0]));
  return !isInSeries && (!isOnePiece(top) || !isOnePiece(bottom));
}

function cutInDoubt(gap: Line, isFloor: boolean): InputError {
  const floor = `a row of floor whose spaces were trimmed (${option("emptyLines", "floor")}), `;
  const stray = `a stray line within one maze (${option("emptyLines", "skip")})`;
  const split = `the start of the next maze (${option("emptyLines", "split")})`;
  return faultAt(gap, `this empty line may be ${isFloor ? floor : ""}${stray} or ${split}`);
}

/** Refuses double spacing where the empty lines could as well be floor. */
export function checkSpacing({ spacing }: Block, grid: Grid, floor: Part["floor"]): void {
  if (spacing && floor === "blank" && wallShare(grid) < 0.75 && !isClosed(grid)) {
    throw cutInDoubt(spacing, true);
  }
}

/** The same parts, but with one fault in place of those that an empty line may have cut from one maze. */
export function* refuseCuts<P extends Part>(parts: Iterable<P>): Generator<P> {
  const iterator = parts[Symbol.iterator]();
  const next = (): P | undefined => iterator.next().value;
  let before: P | undefined;
  let isWithinCut = false;
  for (let [above, below] = [next(), next()]; above; ) {
    const after = below && next();
    const gap = below?.block.gap;
    const isInSeries = below !== undefined && (isSameSize(before, above) || isSameSize(after, below));
    const cut =
      gap && isCut(above, below as P, isInSeries) && !areGenerated(above, below as P) ? gap : undefined;
    if (!isWithinCut) {
      const isFloor = cut !== undefined && (above.block.kind === "thin" || mayBeFloor(above, below as P));
      const isUnread = above.grid instanceof InputError && "symbols" in above.grid;
      yield cut && !isUnread ? { ...above, grid: cutInDoubt(cut, isFloor) } : above;
    }
    isWithinCut = cut !== undefined;
    [before, above, below] = [above, below, after];
  }
}
