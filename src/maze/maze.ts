import { InputError } from "./errors.js";
import {
  blockGrid,
  cellsWith,
  checkSize,
  DOOR,
  describePosition,
  FLOOR,
  type Grid,
  type Position,
  positionOf,
  START,
} from "./grid.js";

/** Starts and doors. A list that is given replaces that kind of mark, and an empty one clears it. */
export interface Marks {
  readonly starts?: readonly Position[];
  readonly doors?: readonly Position[];
}

/** An immutable maze. Make one with `parseMaze` or `Maze.fromWalls`. */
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
    if (!Array.isArray(walls)) throw new InputError("expected an array of rows");
    const rows = walls.length;
    const cols = walls[0]?.length ?? 0;
    checkSize(rows, cols);
    const cells = new Uint16Array(rows * cols);
    for (let row = 0; row < rows; row++) {
      const line = walls[row];
      if (line?.length !== cols) {
        throw new InputError(`row ${row} has ${line?.length ?? 0} cells, but row 0 has ${cols}`);
      }
      for (let col = 0; col < cols; col++) {
        const value = line[col];
        if (value === 0 || value === false) cells[row * cols + col] = FLOOR;
        else if (value !== 1 && value !== true) {
          const found = `${describePosition({ row, col })} is ${JSON.stringify(value)}`;
          throw new InputError(`${found}, but must be 0, 1, false or true`);
        }
      }
    }
    return new Maze(blockGrid(rows, cols, cells)).withMarks(marks);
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

  /** Whether a runner can stand here. False off the grid. */
  isOpen(position: Position): boolean {
    return this.#contains(position) && this.#grid.cells[position.row * this.cols + position.col] !== 0;
  }

  /** A maze with the same walls and other marks. */
  withMarks({ starts, doors }: Marks): Maze {
    if (!starts && !doors) return this;
    const cells = this.#grid.cells.slice();
    if (starts) this.#mark(cells, START, starts);
    if (doors) this.#mark(cells, DOOR, doors);
    return new Maze({ ...this.#grid, cells });
  }

  #marked(flag: number): Position[] {
    return cellsWith(this.#grid, flag).map((cell) => positionOf(this.#grid, cell));
  }

  #contains({ row, col }: Position): boolean {
    return (
      Number.isInteger(row) &&
      Number.isInteger(col) &&
      row >= 0 &&
      col >= 0 &&
      row < this.rows &&
      col < this.cols
    );
  }

  #mark(cells: Uint16Array, flag: number, positions: readonly Position[]): void {
    for (let cell = 0; cell < cells.length; cell++) cells[cell] &= ~flag;
    for (const position of positions) {
      if (!this.isOpen(position)) {
        const fault = this.#contains(position)
          ? "is a wall"
          : `is outside the ${this.rows} × ${this.cols} maze (rows and cols count from 0)`;
        throw new InputError(
          `the ${flag === START ? "start" : "door"} at ${describePosition(position)} ${fault}`,
        );
      }
      cells[position.row * this.cols + position.col] |= flag;
    }
  }
}
