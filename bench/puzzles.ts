import { BlindReplay } from "../src/check/replay.js";
import { type Family, generateMaze } from "../src/generate/families.js";
import { cellsWith, FLOOR, type Position, positionOf, TILE_NAMES } from "../src/maze/grid.js";
import { Maze } from "../src/maze/maze.js";
import { type Random, randomBelow } from "../src/run/random.js";

const ONE_WAY = TILE_NAMES.slice(-4);
const LEVEL = { rows: 15, cols: 19, floorShare: 2 / 3, twice: 4, oneWay: 4 };

function takeAny<Item>(items: Item[], random: Random): Item {
  return items.splice(randomBelow(random, items.length), 1)[0];
}

/** Open cells with no mark, chosen at random. */
export function plainCells(maze: Maze, random: Random, count: (cells: number) => number): Position[] {
  const grid = Maze.gridOf(maze);
  const cells = cellsWith(grid, FLOOR).filter((cell) => grid.cells[cell] < 2 * FLOOR);
  return Array.from({ length: count(cells.length) }, () => positionOf(grid, takeAny(cells, random)));
}

/** A gather maze with doors added, until one stays within reach of every cell. */
export function withExitsInReach(maze: Maze, slide: boolean, random: Random): Maze {
  for (let doors = plainCells(maze, random, () => 1); ; ) {
    const marked = maze.withMarks({ doors });
    const grid = Maze.gridOf(marked);
    const replay = new BlindReplay(grid, "escape", { slide, skipUnreachable: true });
    if (replay.skipped === 0) return marked;
    const reaching = new Set([...replay.starts, ...replay.goals]);
    const trapped = cellsWith(grid, FLOOR).filter((cell) => !reaching.has(cell));
    doors = [...doors, positionOf(grid, takeAny(trapped, random))];
  }
}

/** A walk from corner to corner, with hairpins added at random. A few of them cross a cell a second time. */
function randomSolution(random: Random): Position[] {
  const { rows, cols, floorShare, twice } = LEVEL;
  const walk = [{ row: 0, col: 0 }];
  for (let { row, col } = walk[0]; row < rows - 1 || col < cols - 1; walk.push({ row, col })) {
    if (randomBelow(random, rows + cols - 2 - row - col) < rows - 1 - row) row++;
    else col++;
  }
  const visits = new Uint8Array(rows * cols);
  const cellOf = ({ row, col }: Position): number => (col >= 0 && col < cols ? row * cols + col : -1);
  for (const place of walk) visits[cellOf(place)] = place === walk[0] || place === walk.at(-1) ? 2 : 1;
  for (let crossings = 0; walk.length - crossings < floorShare * rows * cols; ) {
    const index = randomBelow(random, walk.length - 1);
    const [from, to] = walk.slice(index, index + 2);
    const side = random() < 0.5 ? 1 : -1;
    const hairpin = [from, to].map(({ row, col }) => ({
      row: row + side * (to.col - from.col),
      col: col + side * (to.row - from.row),
    }));
    const crossed = visits[cellOf(hairpin[0])] + visits[cellOf(hairpin[1])];
    if (!(crossed === 0 || (crossed === 1 && crossings < twice && random() < 0.03))) continue;
    crossings += crossed;
    for (const place of hairpin) visits[cellOf(place)]++;
    walk.splice(index + 1, 0, ...hairpin);
  }
  return walk;
}

/** A level in the manner of Thin Ice, built around a covering walk, with a third walls and a few tiles. */
export function tiledLevel(random: Random): Maze {
  const walk = randomSolution(random);
  const walls = Array.from({ length: LEVEL.rows }, () => new Uint8Array(LEVEL.cols).fill(1));
  const twice: Position[] = [];
  for (const { row, col } of walk) {
    if (walls[row][col] === 0) twice.push({ row, col });
    walls[row][col] = 0;
  }
  const isTwice = ({ row, col }: Position): boolean =>
    twice.some((other) => other.row === row && other.col === col);
  const once = [...walk.keys()].slice(1, -1).filter((index) => !isTwice(walk[index]));
  const tiles: Record<string, Position[]> = { twice, east: [], north: [], south: [], west: [] };
  for (let made = 0; made < LEVEL.oneWay; made++) {
    const index = takeAny(once, random);
    const [from, to] = walk.slice(index, index + 2);
    const move = [to.col > from.col, to.row < from.row, to.row > from.row, true].indexOf(true);
    tiles[ONE_WAY[move]].push(from);
  }
  return Maze.fromWalls(walls, { starts: walk.slice(0, 1), doors: walk.slice(-1), tiles });
}

const TILE_SHARES = { slide: 0, holes: 0.04, ice: 0.3 };

/** A generated maze for a blind rule, with the tiles that the rule needs. */
export function tiledMaze(
  family: Family,
  size: number,
  rule: keyof typeof TILE_SHARES,
  question: "escape" | "gather",
  random: Random,
): Maze {
  const maze = generateMaze({ family, rows: size, cols: size, question, seed: randomBelow(random, 2 ** 24) });
  const cells = plainCells(maze, random, (count) => Math.ceil(TILE_SHARES[rule] * count));
  return maze.withMarks({ tiles: { [rule === "holes" ? "hole" : "ice"]: cells } });
}
