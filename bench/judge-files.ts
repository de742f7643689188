import { type ContestCase, FORMATS, type FormatName, writeInput } from "../src/contest/formats.js";
import { markAnywhere } from "../src/generate/families.js";
import { blockGrid, FLOOR, step } from "../src/maze/grid.js";
import { type Random, randomBelow, seededRandom } from "../src/run/random.js";

const ESCAPE_SIDES = [4, 5, 6, 7, 7, 8, 8, 8, 8, 8];

function scatter(cells: number, wallShare: number, random: Random): Uint16Array {
  return Uint16Array.from({ length: cells }, () => (random() < wallShare ? 0 : FLOOR));
}

/** Walls at random, and wherever a runner would be sealed in. */
function escapeCase(random: Random): ContestCase {
  const side = ESCAPE_SIDES[randomBelow(random, ESCAPE_SIDES.length)];
  const grid = blockGrid(side, side, scatter(side * side, 0.4 + 0.15 * random(), random));
  const isEdge = (index: number): boolean => index === 0 || index === side - 1;
  const free = new Set(
    [...grid.cells.keys()].filter((cell) => isEdge(cell % side) || isEdge(Math.floor(cell / side))),
  );
  for (const cell of free) for (let move = 0; move < 4; move++) free.add(step(grid, cell, move));
  return { grid: { ...grid, cells: grid.cells.map((value, cell) => (free.has(cell) ? value : 0)) } };
}

function walkCase(random: Random): ContestCase {
  const [rows, cols] = [2 + randomBelow(random, 5), 2 + randomBelow(random, 5)];
  const cells = scatter(rows * cols, 0.25 * random(), random);
  if (cells.filter(Boolean).length < 2) return walkCase(random);
  markAnywhere({ rows, cols, cells }, random);
  return { grid: blockGrid(rows, cols, cells), steps: 1 + randomBelow(random, rows * cols) };
}

/** A contest input like the stored `random` files. */
export function randomJudgeFile(name: FormatName, count: number, seed: number): string {
  const random = seededRandom(seed);
  const make = FORMATS[name].question === "walk" ? walkCase : escapeCase;
  return writeInput(
    FORMATS[name],
    Array.from({ length: count }, () => make(random)),
  );
}
