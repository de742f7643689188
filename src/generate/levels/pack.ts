import { plural } from "../../formats/faults.js";
import { checkOptions, InputError } from "../../maze/errors.js";
import { blockGrid, DOOR, FLOOR, moveStrides, START, spellMoves } from "../../maze/grid.js";
import { Maze } from "../../maze/maze.js";
import { seededRandom } from "../../run/random.js";
import { checkWhole, MAX_SEED } from "../families.js";
import { type Rating, rateSolution } from "./difficulty.js";
import { LevelGrower } from "./grow.js";

export interface LevelOptions {
  readonly rows: number;
  readonly cols: number;
  /** A whole number from 0 to 2³² − 1. The same options give the same levels. */
  readonly seed: number;
  /** Default 1. */
  readonly count?: number;
  /** The level has no door, and its walk may stop anywhere. */
  readonly freeEnd?: boolean;
}

export interface Level extends Rating {
  readonly maze: Maze;
  /** The moves of its only covering walk. */
  readonly solution: string;
}

export const MAX_LEVEL_CELLS = 1600;
const FLOOR_SHARE = 0.8;
/** A level takes the fullest of this many attempts, or of as many as its work allows, if none has the share. */
const ATTEMPTS = 50;
const WORK = 20_000_000;
const WORK_PER_CELL = 30_000;

/** The same for two levels exactly if one is the other shifted, turned, mirrored or played from its other end. */
function shapeOf(walk: readonly number[], cols: number): string {
  const ends = [walk[0], walk.at(-1)];
  const views = Array.from({ length: 8 }, (_, symmetry) => {
    const places = walk.map((cell) => {
      const [row, col] = [
        Math.floor(cell / cols) * (symmetry & 1 ? -1 : 1),
        (cell % cols) * (symmetry & 2 ? -1 : 1),
      ];
      return (
        2 * (symmetry & 4 ? col * MAX_LEVEL_CELLS + row : row * MAX_LEVEL_CELLS + col) +
        Number(ends.includes(cell))
      );
    });
    const first = Math.min(...places) & ~1;
    return Int32Array.from(places, (place) => place - first)
      .sort()
      .join();
  });
  return views.sort()[0];
}

function levelOf(walk: readonly number[], { rows, cols, freeEnd = false }: LevelOptions): Level {
  const cells = new Uint16Array(rows * cols);
  for (const cell of walk) cells[cell] = FLOOR;
  cells[walk[0]] |= START;
  if (!freeEnd) cells[walk[walk.length - 1]] |= DOOR;
  const grid = blockGrid(rows, cols, cells);
  // In one column, east and west have the strides of south and north.
  const strides = moveStrides(grid).map((stride, move) => (cols === 1 && move % 3 === 0 ? 0 : stride));
  const solution = spellMoves(walk.slice(1).map((cell, index) => strides.indexOf(cell - walk[index])));
  return { maze: Maze.fromGrid(grid), solution, ...rateSolution(grid, walk[0], solution, freeEnd) };
}

function checkLevelOptions(options: LevelOptions): void {
  checkOptions(options, { rows: "any", cols: "any", seed: "any", count: "any", freeEnd: "boolean" });
  const { rows, cols, seed, count = 1 } = options ?? {};
  checkWhole("rows", rows, 1);
  checkWhole("cols", cols, 1);
  checkWhole("seed", seed, 0, MAX_SEED);
  checkWhole("count", count, 1);
  if (rows * cols >= 2 && rows * cols <= MAX_LEVEL_CELLS) return;
  throw new InputError(`a level has from 2 to ${MAX_LEVEL_CELLS} cells, not ${rows} × ${cols}`);
}

/** The levels of a pack, as they are found. */
export function* findLevels(options: LevelOptions): Generator<Level, void> {
  checkLevelOptions(options);
  const { rows, cols, seed, count = 1, freeEnd = false } = options;
  const grower = new LevelGrower(rows, cols, freeEnd, seededRandom(seed));
  const shapes = new Set<string>();
  for (let size = Math.ceil(FLOOR_SHARE * rows * cols); shapes.size < count; ) {
    if (size < 2) {
      throw new InputError(
        `found only ${plural(shapes.size, "distinct level")} of ${rows} × ${cols} cells: choose a larger size`,
      );
    }
    const workLimit = grower.work + WORK + WORK_PER_CELL * rows * cols;
    let fullest: readonly number[] = [];
    for (let attempt = 0; attempt < ATTEMPTS && fullest.length < size && grower.work < workLimit; attempt++) {
      const walk = grower.grow(size, workLimit);
      if (walk.length > fullest.length && !shapes.has(shapeOf(walk, cols))) fullest = walk;
    }
    if (fullest.length < 2) size--;
    else {
      shapes.add(shapeOf(fullest, cols));
      yield levelOf(fullest, options);
    }
  }
}

export function easiestFirst(levels: Iterable<Level>): Level[] {
  return [...levels].sort((one, other) => one.difficulty - other.difficulty);
}

/**
 * Levels with exactly one covering walk, distinct up to symmetry, and easiest first. From 4 × 4 to about
 * 20 × 20 cells, four fifths of each are floor. One takes milliseconds at 10 × 10, and seconds beyond 20 × 20.
 */
export function generateLevels(options: LevelOptions): Level[] {
  return easiestFirst(findLevels(options));
}
