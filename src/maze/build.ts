import { checkOptionNames, InputError } from "./errors.js";
import {
  blockGrid,
  checkSize,
  contains,
  DOOR,
  describePosition,
  FLOOR,
  GAP_SHIFT,
  type Grid,
  MOVE_LETTERS,
  moveStrides,
  type Position,
  positionOf,
  START,
  TILE,
  TILE_NAMES,
  TILES,
  type Tile,
} from "./grid.js";

/** Starts, doors and tiles. What is given replaces that kind of mark, and an empty list clears it. */
export interface Marks {
  readonly starts?: readonly Position[];
  readonly doors?: readonly Position[];
  /** The cells of each kind of tile. It replaces all tiles, so `{}` clears them. */
  readonly tiles?: { readonly [tile in Tile]?: readonly Position[] };
}

/** Packs rows of equal length. `pack` gives a cell's bits, or undefined for a value that is not `expected`. */
function packRows<Value>(
  values: readonly ArrayLike<Value>[],
  expected: string,
  pack: (value: Value) => number | undefined,
): Omit<Grid, "thinWalls"> {
  if (!Array.isArray(values)) throw new InputError("expected an array of rows");
  const rows = values.length;
  const cols = values[0]?.length ?? 0;
  checkSize(rows, cols);
  const cells = new Uint16Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const line = values[row];
    if (line?.length !== cols) {
      throw new InputError(`row ${row} has ${line?.length ?? 0} cells, but row 0 has ${cols}`);
    }
    for (let col = 0; col < cols; col++) {
      const cell = pack(line[col]);
      if (cell === undefined) {
        const found = `${describePosition({ row, col })} is ${JSON.stringify(line[col])}`;
        throw new InputError(`${found}, but must be ${expected}`);
      }
      cells[row * cols + col] = cell;
    }
  }
  return { rows, cols, cells };
}

export function gridOfWalls(walls: readonly ArrayLike<boolean | number>[]): Grid {
  const { rows, cols, cells } = packRows(walls, "0, 1, false or true", (value) => {
    if (value === 0 || value === false) return FLOOR;
    return value === 1 || value === true ? 0 : undefined;
  });
  return blockGrid(rows, cols, cells);
}

function openSidesOf(walls: string): number | undefined {
  if (typeof walls !== "string" || /[^ENSW]/.test(walls)) return undefined;
  return [...MOVE_LETTERS].reduce(
    (open, letter, move) => (walls.includes(letter) ? open : open | (1 << move)),
    0,
  );
}

export function gridOfThinWalls(walls: readonly (readonly string[])[]): Grid {
  const { rows, cols, cells: open } = packRows(walls, "a string of E, N, S and W", openSidesOf);
  const grid = { rows, cols, thinWalls: true, cells: new Uint16Array(open.length).fill(FLOOR) };
  const strides = moveStrides(grid);
  for (let cell = 0; cell < open.length; cell++) {
    const isOuter = [cell % cols === cols - 1, cell < cols, cell >= open.length - cols, cell % cols === 0];
    for (let move = 0; move < 4; move++) {
      if ((open[cell] & (1 << move)) === 0) continue;
      if (isOuter[move]) grid.cells[cell] |= 1 << (move + GAP_SHIFT);
      else if (open[cell + strides[move]] & (1 << (3 - move))) grid.cells[cell] |= 1 << move;
    }
  }
  return grid;
}

function openCellsAt(grid: Grid, name: string, positions: readonly Position[]): number[] {
  if (!Array.isArray(positions)) throw new InputError(`expected each ${name} in a list of { row, col }`);
  return positions.map((position: Position) => {
    if (typeof position?.row !== "number" || typeof position.col !== "number") {
      throw new InputError(`a ${name} is ${JSON.stringify(position)}, but must have a row and a col`);
    }
    const cell = position.row * grid.cols + position.col;
    if (contains(grid, position) && grid.cells[cell] !== 0) return cell;
    const fault = contains(grid, position)
      ? "is a wall"
      : `is outside the ${grid.rows} × ${grid.cols} maze (rows and cols count from 0)`;
    throw new InputError(`the ${name} at ${describePosition(position)} ${fault}`);
  });
}

export function markedGrid(grid: Grid, marks: Marks): Grid {
  checkOptionNames(marks, ["starts", "doors", "tiles"]);
  const { starts, doors, tiles } = marks;
  checkOptionNames(tiles, TILE_NAMES);
  const replaced = (starts ? START : 0) | (doors ? DOOR : 0) | (tiles ? TILE : 0);
  if (replaced === 0) return grid;
  const cells = grid.cells.map((cell) => cell & ~replaced);
  const where = (cell: number): string => describePosition(positionOf(grid, cell));
  for (const cell of openCellsAt(grid, "start", starts ?? [])) cells[cell] |= START;
  for (const cell of openCellsAt(grid, "door", doors ?? [])) cells[cell] |= DOOR;
  for (const tile of TILE_NAMES) {
    for (const cell of openCellsAt(grid, `${tile} tile`, tiles?.[tile] ?? [])) {
      const other = cells[cell] & TILE;
      if (other !== 0 && other !== TILES[tile]) throw new InputError(`${where(cell)} is given two tiles`);
      cells[cell] |= TILES[tile];
    }
  }
  const sunk = cells.findIndex((cell) => (cell & TILE) === TILES.hole && (cell & (START | DOOR)) !== 0);
  if (sunk >= 0)
    throw new InputError(`the ${cells[sunk] & START ? "start" : "door"} at ${where(sunk)} is a hole`);
  return { ...grid, cells };
}
