import { gridOfThinWalls, gridOfWalls, type Marks, markedGrid } from "./build.js";
import { InputError } from "./errors.js";
import {
  cellsWith,
  contains,
  DOOR,
  GAP_SHIFT,
  type Grid,
  MOVE_LETTERS,
  type Position,
  positionOf,
  START,
  TILE,
  type Tile,
  tileOf,
} from "./grid.js";
import { gridToText } from "./text.js";

export type { Marks };

/** An immutable maze. Make one with `parseMaze`, `Maze.fromWalls` or `Maze.fromThinWalls`. */
export class Maze {
  readonly rows: number;
  readonly cols: number;
  /** Whether walls stand between cells, not on them. */
  readonly thinWalls: boolean;
  readonly #grid: Grid;

  private constructor(grid: Grid) {
    this.rows = grid.rows;
    this.cols = grid.cols;
    this.thinWalls = grid.thinWalls;
    this.#grid = grid;
    Object.freeze(this);
  }

  /** Copies rows of equal length, in which `true` or 1 is a wall and `false` or 0 is open. */
  static fromWalls(walls: readonly ArrayLike<boolean | number>[], marks: Marks = {}): Maze {
    return new Maze(markedGrid(gridOfWalls(walls), marks));
  }

  /**
   * Copies rows of equal length, in which each cell names its walled sides, such as `"NW"` or `""`. A wall
   * between two cells stands if either names it. An outer side that is not named is a gap.
   */
  static fromThinWalls(walls: readonly (readonly string[])[], marks: Marks = {}): Maze {
    return new Maze(markedGrid(gridOfThinWalls(walls), marks));
  }

  /** @internal Takes over `grid`, which nobody may change afterwards. */
  static fromGrid(grid: Grid): Maze {
    return new Maze(grid);
  }

  /** @internal The maze's own data, to read only. */
  static gridOf(maze: Maze): Grid {
    if (!(maze instanceof Maze)) throw new InputError("expected a Maze: make one with parseMaze(text)");
    return maze.#grid;
  }

  /** The cells marked as starts, in reading order. */
  get starts(): Position[] {
    return this.#marked(START);
  }

  /** The cells marked as doors, in reading order. */
  get doors(): Position[] {
    return this.#marked(DOOR);
  }

  /** The cells of each kind of tile that the maze has, in reading order. */
  get tiles(): { [tile in Tile]?: Position[] } {
    const tiles: { [tile in Tile]?: Position[] } = {};
    for (const position of this.#marked(TILE)) {
      const tile = this.tileAt(position) as Tile;
      tiles[tile] ??= [];
      tiles[tile].push(position);
    }
    return tiles;
  }

  /** Whether this cell is anything but a wall. False off the grid. */
  isOpen(position: Position): boolean {
    return this.#cellAt(position) !== 0;
  }

  /** Undefined for plain floor, for a wall and off the grid. */
  tileAt(position: Position): Tile | undefined {
    return tileOf(this.#cellAt(position));
  }

  /** The sides of a cell that have neither a passage nor a gap, in the order of `"ENSW"`. */
  wallsAt(position: Position): string {
    const cell = this.#cellAt(position);
    return MOVE_LETTERS.replace(/./g, (side, move) =>
      (cell | (cell >> GAP_SHIFT)) & (1 << move) ? "" : side,
    );
  }

  /** A maze with the same walls, and other marks or tiles. */
  withMarks(marks: Marks): Maze {
    return new Maze(markedGrid(this.#grid, marks));
  }

  /** What `JSON.stringify` writes, and `parseMaze` reads back. */
  toJSON(): { maze: string } {
    return { maze: gridToText(this.#grid) };
  }

  #marked(flags: number): Position[] {
    return cellsWith(this.#grid, flags).map((cell) => positionOf(this.#grid, cell));
  }

  #cellAt(position: Position): number {
    return contains(this, position) ? this.#grid.cells[position.row * this.cols + position.col] : 0;
  }
}
