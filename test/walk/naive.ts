import fc from "fast-check";
import { cellsWith, DOOR, FLOOR, START, step } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { Run } from "../../src/run/run.js";
import { mazeOf, someRows } from "../support/mazes.js";

export const gridOf = (...rows) => Maze.gridOf(mazeOf(...rows));

/** A budget with no limits to speak of. */
export const freeBudget = () => new Run({}, {}, { timeLimit: Infinity, memoryLimit: 16_000 });

/** Calls `visit` with the cells of every walk. */
export function everyWalk(grid, visit) {
  const [door] = cellsWith(grid, DOOR);
  const cells = cellsWith(grid, START);
  const extend = () => {
    if (cells.at(-1) === door) return visit(cells);
    for (let move = 0; move < 4; move++) {
      const next = step(grid, cells.at(-1), move);
      if (cells.includes(next)) continue;
      cells.push(next);
      extend();
      cells.pop();
    }
  };
  extend();
}

export function naiveLengths(grid) {
  const lengths = new Set();
  everyWalk(grid, (cells) => lengths.add(cells.length - 1));
  return [...lengths].sort((a, b) => a - b);
}

/** Whether `moves` is a walk from start to door. */
export function isWalk(grid, moves) {
  let [cell] = cellsWith(grid, START);
  const seen = new Set([cell]);
  for (const letter of moves) {
    cell = step(grid, cell, "ENSW".indexOf(letter));
    if (seen.has(cell)) return false;
    seen.add(cell);
  }
  return (grid.cells[cell] & DOOR) !== 0;
}

/** Random grids with one start and one door, which may be one cell, and some with thin walls. */
export function someGrids(maxRows, maxCols, alphabet = ".....#") {
  const place = fc.noBias(fc.nat(9999));
  return fc
    .tuple(someRows(maxRows, maxCols, alphabet), place, place, fc.array(place, { maxLength: 4 }))
    .map(([rows, start, door, thinWalls]) => {
      const chars = [...rows.join("")];
      chars[start % chars.length] = "S";
      chars[door % chars.length] = start % chars.length === door % chars.length ? "B" : "D";
      const cols = rows[0].length;
      const grid = gridOf(...rows.map((_, row) => chars.slice(row * cols, (row + 1) * cols).join("")));
      for (const wall of thinWalls) {
        const [cell, move] = [(wall >> 2) % chars.length, wall & 3];
        if ((grid.cells[cell] & FLOOR) === 0 || step(grid, cell, move) === cell) continue;
        grid.cells[step(grid, cell, move)] &= ~(8 >> move);
        grid.cells[cell] &= ~(1 << move);
      }
      return grid;
    });
}
