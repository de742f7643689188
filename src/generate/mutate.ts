import type { ContestCase } from "../contest/formats.js";
import { blindModel } from "../maze/automaton.js";
import { blockGrid, cellsWith, DOOR, FLOOR, type Grid, START, unjoinedCells } from "../maze/grid.js";
import { type Random, randomBelow } from "../run/random.js";
import { pick, withParity } from "./cases.js";
import { turnedCells } from "./edit.js";

const TURN_CHANCE = 0.02;
const ONE_MORE_CHANCE = 0.55;
const NEARBY_CHANCE = 0.7;

/** A slightly different case. A walk's door stays within reach, and its T near the number of open cells. */
export function mutate({ grid, steps }: ContestCase, random: Random): ContestCase {
  for (;;) {
    const cells = unjoinedCells(grid);
    (random() < TURN_CHANCE ? turnOver : changeCells)(grid, cells, random);
    const changed = blockGrid(grid.rows, grid.cols, cells);
    if (steps === undefined) return { grid: changed };
    if (blindModel({ grid: changed, goal: "gather" }).cutOff) continue;
    const longest = cellsWith(changed, FLOOR).length - 1;
    return { grid: changed, steps: withParity(changed, longest - pick([0, 0, 1, 2], random)) };
  }
}

/** Flips a cell, or moves it if it is the start or the door, and often does the same to more cells nearby. */
function changeCells({ rows, cols }: Grid, cells: Uint16Array, random: Random): void {
  const near = (at: number, limit: number): number =>
    Math.min(limit - 1, Math.max(0, at + randomBelow(random, 3) - 1));
  let cell = randomBelow(random, cells.length);
  do {
    const other = near(Math.floor(cell / cols), rows) * cols + near(cell % cols, cols);
    if (cells[cell] & (START | DOOR)) [cells[cell], cells[other]] = [cells[other], cells[cell]];
    else cells[cell] ^= FLOOR;
    cell = random() < NEARBY_CHANCE ? other : randomBelow(random, cells.length);
  } while (random() < ONE_MORE_CHANCE);
}

/** The usual solutions try moves in a fixed order, so a mirror image can cost them several times as much. */
function turnOver(grid: Grid, cells: Uint16Array, random: Random): void {
  const flips = [random() < 0.5, random() < 0.5, random() < 0.5 && grid.rows === grid.cols];
  cells.set(
    turnedCells(
      grid,
      flips.reduce((symmetry, flip, bit) => symmetry | (Number(flip) << bit), 0),
    ),
  );
}
