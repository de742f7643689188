import { checkChoice, checkOptionNames, InputError } from "../maze/errors.js";
import { blockGrid, checkSize, DOOR, FLOOR, type Grid, START } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { type Random, randomBelow, seededRandom } from "../run/random.js";
import { digTree, divideRooms, type Floor, keepOnePiece, scatterWalls } from "./floors.js";

export const FAMILIES = ["sparse", "scatter", "dense", "tree", "rooms"] as const;
export const QUESTIONS = ["escape", "gather", "walk"] as const;
export const PLACEMENTS = ["corners", "anywhere"] as const;
export const MAX_SEED = 2 ** 32 - 1;

/** `sparse`, `scatter` and `dense` have 10%, 25% and 36% walls. `tree` has corridors without loops. */
export type Family = (typeof FAMILIES)[number];

export interface GenerateOptions {
  readonly family: Family;
  readonly rows: number;
  readonly cols: number;
  /** A whole number from 0 to 2³² − 1. The same options give the same maze. */
  readonly seed: number;
  /** `escape` gets an outer wall with exits, `walk` a start and a door, and `gather` neither. */
  readonly question: (typeof QUESTIONS)[number];
  /** For `escape`: the openings in the outer wall. Default 1. */
  readonly exits?: number;
  /** For `walk`: where the start and the door stand. Default `corners`. */
  readonly placement?: (typeof PLACEMENTS)[number];
}

const WALL_SHARES = { sparse: 0.1, scatter: 0.25, dense: 0.36 } as const;

/** Checked options, in which a share of scattered walls may stand in for the family. */
type Recipe = Omit<GenerateOptions, "seed" | "family"> & { readonly family: Family | number };

/** A maze whose floor is in one piece, so that the question has an answer. O(cells) time and memory. */
export function generateMaze(options: GenerateOptions): Maze {
  checkOptionNames(options, ["family", "rows", "cols", "seed", "question", "exits", "placement"]);
  const { family, rows, cols, seed, question, exits = 1, placement = "corners" } = options;
  checkChoice("family", family, FAMILIES);
  checkChoice("question", question, QUESTIONS);
  checkChoice("placement", placement, PLACEMENTS);
  checkWhole("rows", rows, 1);
  checkWhole("cols", cols, 1);
  checkWhole("exits", exits, 1);
  checkWhole("seed", seed, 0, MAX_SEED);
  return Maze.fromGrid(randomGrid(options, seededRandom(seed)));
}

/** `generateMaze` for a running source of numbers. */
export function randomGrid(recipe: Recipe, random: Random): Grid {
  const { family, rows, cols, question, exits = 1, placement = "corners" } = recipe;
  checkSize(rows, cols);
  // A maze of one or two rows is all outer ring, and has no room for an outer wall.
  const margin = question === "escape" && Math.min(rows, cols) > 2 ? 2 : 0;
  const [height, width] = [rows - margin, cols - margin];
  const floor = { rows: height, cols: width, cells: new Uint16Array(height * width) };
  if (family === "tree") digTree(floor, random);
  else if (family === "rooms") divideRooms(floor, random);
  else scatterWalls(floor, typeof family === "number" ? family : WALL_SHARES[family], random);
  keepOnePiece(floor, random);
  if (question === "walk") (placement === "corners" ? markCorners : markAnywhere)(floor, random);
  return blockGrid(rows, cols, margin ? enclose(floor, exits, random) : floor.cells);
}

function markCorners({ cols, cells }: Floor): void {
  const diagonal = (cell: number): number => Math.floor(cell / cols) + (cell % cols);
  let start = cells.indexOf(FLOOR);
  let door = start;
  for (let cell = start; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue;
    if (diagonal(cell) < diagonal(start)) start = cell;
    if (diagonal(cell) >= diagonal(door)) door = cell;
  }
  cells[start] |= START;
  cells[door] |= DOOR;
}

/** Marks two open cells, which differ unless the maze has only one. */
export function markAnywhere({ cells }: Floor, random: Random): void {
  for (const mark of [START, DOOR]) {
    let cell = 0;
    do cell = randomBelow(random, cells.length);
    while (cells[cell] !== FLOOR && cells.length > 1);
    cells[cell] |= mark;
  }
}

/** The cells of `inner` with a wall around them. Exits go beside open floor, and tunnel to it otherwise. */
function enclose(inner: Floor, exits: number, random: Random): Uint16Array {
  const [rows, cols] = [inner.rows + 2, inner.cols + 2];
  const places = 2 * (inner.rows + inner.cols);
  if (exits > places) {
    throw new InputError(`a ${rows} × ${cols} maze has room for ${places} exits, not ${exits}`);
  }
  const cells = new Uint16Array(rows * cols);
  for (let cell = 0; cell < inner.cells.length; cell++) {
    cells[cell + cols + 1 + 2 * Math.floor(cell / inner.cols)] = inner.cells[cell];
  }
  const inside = (exit: number): number =>
    Math.min(rows - 2, Math.max(1, Math.floor(exit / cols))) * cols +
    Math.min(cols - 2, Math.max(1, exit % cols));
  const ready: number[] = [];
  const blocked: number[] = [];
  const offer = (exit: number): number => (cells[inside(exit)] ? ready : blocked).push(exit);
  for (let col = 1; col < cols - 1; col++) for (const row of [0, rows - 1]) offer(row * cols + col);
  for (let row = 1; row < rows - 1; row++) for (const col of [0, cols - 1]) offer(row * cols + col);

  const target = cells.indexOf(FLOOR);
  for (let i = 0; i < exits; i++) {
    const exit = takeAny(ready.length > 0 ? ready : blocked, random);
    cells[exit] = FLOOR;
    for (let cell = inside(exit); cells[cell] === 0; ) {
      cells[cell] = FLOOR;
      cell += Math.sign((target % cols) - (cell % cols)) || Math.sign(target - cell) * cols;
    }
  }
  return cells;
}

function takeAny(items: number[], random: Random): number {
  const index = randomBelow(random, items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return item;
}

export function checkWhole(name: string, value: number, least: number, most = Infinity): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `of at least ${least}` : `from ${least} to ${most}`;
  throw new InputError(`${name} is ${String(value)}, but must be a whole number ${range}`);
}
