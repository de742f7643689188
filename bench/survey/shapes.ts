import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseMaze } from "../../src/formats/parse.js";
import { generateMaze } from "../../src/generate/families.js";
import {
  cellsWith,
  EAST,
  FLOOR,
  NORTH,
  type Position,
  positionOf,
  SOUTH,
  WEST,
} from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { seededRandom } from "../../src/run/random.js";

export type Size = "small" | "usual" | "large";
export type Goal = "escape" | "gather" | "walk";

export interface Order {
  readonly size: Size;
  /** About how many cells, or how many mazes for a file of several. */
  readonly amount: number;
  readonly seed: number;
  readonly question: Goal;
}

export interface Shape {
  readonly name: string;
  /** The questions that it makes sense for. Default all. */
  readonly questions?: readonly Goal[];
  make(order: Order): Maze;
}

function sideOf({ amount }: Order): number {
  return Math.round(Math.sqrt(amount));
}

/** `count` open cells, spread evenly from the first to the last. */
function spread(maze: Maze, count: number): Position[] {
  const grid = Maze.gridOf(maze);
  const open = cellsWith(grid, FLOOR);
  const nth = (i: number): number => open[Math.floor((i * (open.length - 1)) / (count - 1))];
  return Array.from({ length: count }, (_, i) => positionOf(grid, nth(i)));
}

/** A walk gets both ends, an escape only the door, and a gathering neither. */
function marked(maze: Maze, { question }: Order, [start, door] = spread(maze, 2)): Maze {
  return maze.withMarks({
    starts: question === "walk" ? [start] : [],
    doors: question === "gather" ? [] : [door],
  });
}

function painted(side: number, isWall: (row: number, col: number) => boolean): Maze {
  const line = (row: number): boolean[] => Array.from({ length: side }, (_, col) => isWall(row, col));
  return Maze.fromWalls(Array.from({ length: side }, (_, row) => line(row)));
}

function scatter(order: Order, exits = 1): Maze {
  const { seed, question } = order;
  return generateMaze({ seed, question, family: "scatter", rows: sideOf(order), cols: sideOf(order), exits });
}

function longAndThin(order: Order): Maze {
  const shape = { rows: 6, cols: Math.round(order.amount / 6) };
  // Lone pillars never cut it in two.
  const random = seededRandom(order.seed);
  const line = (row: number): boolean[] =>
    Array.from({ length: shape.cols }, (_, col) => row % 2 === 1 && col % 2 === 1 && random() < 0.5);
  return marked(Maze.fromWalls(Array.from({ length: shape.rows }, (_, row) => line(row))), order);
}

/** Rings of wall and floor by turns, each broken just below its top left corner. */
function spiral(order: Order): Maze {
  const side = sideOf(order) - (sideOf(order) % 4) + 1;
  const middle = (side - 1) / 2;
  const maze = painted(side, (row, col) => {
    const ring = Math.min(row, col, side - 1 - row, side - 1 - col);
    return (ring % 2 === 1) !== (col === ring && row === ring + 1 && ring < middle);
  });
  return marked(maze, order, [
    { row: middle, col: middle },
    { row: 0, col: 0 },
  ]);
}

/** Each cell opens to the north, the west or both, which keeps the maze in one piece. */
function thinWalls(order: Order): Maze {
  const side = sideOf(order);
  const random = seededRandom(order.seed);
  const cells = new Uint16Array(side * side).fill(FLOOR);
  const open = (cell: number, move: number, next: number, back: number): void => {
    cells[cell] |= 1 << move;
    cells[next] |= 1 << back;
  };
  for (let cell = 1; cell < cells.length; cell++) {
    const draw = random();
    if (cell >= side && (draw < 0.6 || cell % side === 0)) open(cell, NORTH, cell - side, SOUTH);
    if (cell % side > 0 && (draw > 0.4 || cell < side)) open(cell, WEST, cell - 1, EAST);
  }
  return marked(Maze.fromGrid({ rows: side, cols: side, thinWalls: true, cells }), order);
}

function emptyRoom(order: Order): Maze {
  return painted(sideOf(order), () => false);
}

function startBesideDoor(order: Order): Maze {
  const middle = sideOf(order) >> 1;
  return marked(emptyRoom(order), order, [
    { row: middle, col: middle },
    { row: middle, col: middle + 1 },
  ]);
}

function fewStarts(order: Order): Maze {
  const maze = scatter(order);
  return maze.withMarks({ starts: spread(maze, 5) });
}

const MAPS = { usual: "den312d", large: "brc202d" };

/** No map is as small as the small input, so that one has scattered walls. */
function movingAi(folder: string, order: Order): Maze {
  if (order.size === "small") return scatter(order);
  return marked(parseMaze(readFileSync(join(folder, `movingai/${MAPS[order.size]}.map`), "utf8")), order);
}

export function shapes(publicFolder: string | undefined): Shape[] {
  return [
    { name: "scatter", make: scatter },
    { name: "long-thin", make: longAndThin },
    { name: "spiral", make: spiral },
    { name: "empty", make: (order) => marked(emptyRoom(order), order) },
    { name: "thin-walls", make: thinWalls },
    { name: "many-exits", questions: ["escape"], make: (order) => scatter(order, sideOf(order)) },
    { name: "few-starts", questions: ["escape", "gather"], make: fewStarts },
    { name: "start-beside-door", questions: ["walk"], make: startBesideDoor },
    ...(publicFolder === undefined
      ? []
      : [{ name: "moving-ai", make: (order: Order) => movingAi(publicFolder, order) }]),
  ];
}
