import { fillSealed } from "../../generate/edit.js";
import { blockGrid, cellsWith, DOOR, FLOOR, type Grid, START, unjoinedCells } from "../../maze/grid.js";
import type { ContestCase, ContestFormat } from "../formats.js";

/** The valid files that are one step smaller than `cases`, with the longest steps first. */
export function* smallerFiles(
  format: ContestFormat,
  cases: readonly ContestCase[],
): Generator<ContestCase[]> {
  if (cases.length > 1) {
    for (const alone of cases) yield [alone];
    for (let index = 0; index < cases.length; index++) yield cases.toSpliced(index, 1);
  }
  const smaller = format.question === "walk" ? smallerWalks : smallerEscapes;
  for (const [index, contestCase] of cases.entries()) {
    for (const changed of smaller(format, contestCase)) yield cases.with(index, changed);
  }
}

/** The maze must stay square, so a row and a column go together. */
function* smallerEscapes({ minSide }: ContestFormat, { grid }: ContestCase): Generator<ContestCase> {
  const side = grid.rows;
  if (side <= minSide) return;
  // Inner lines go first, since that keeps the exits.
  for (let shift = 0; shift < side; shift++) {
    for (let row = 1; row <= side; row++) {
      yield { grid: fillSealed(without(grid, row % side, (row + shift) % side)) };
    }
  }
}

/** A row or a column goes, with T as it was or lower. Last, T alone gets lower. */
function* smallerWalks({ minSide }: ContestFormat, { grid, steps = 0 }: ContestCase): Generator<ContestCase> {
  const grids: Grid[] = [];
  for (let row = 0; row < grid.rows && grid.rows > minSide; row++) grids.push(without(grid, row, NO_LINE));
  for (let col = 0; col < grid.cols && grid.cols > minSide; col++) grids.push(without(grid, NO_LINE, col));
  const openCells = cellsWith(grid, FLOOR).length;
  for (const changed of [...grids, grid]) {
    if (cellsWith(changed, START | DOOR).length < 2) continue;
    const lost = openCells - cellsWith(changed, FLOOR).length;
    for (const less of new Set([0, 1, 2, lost, lost + 1])) {
      if (less < steps && (less > 0 || changed !== grid)) yield { grid: changed, steps: steps - less };
    }
  }
}

const NO_LINE = -1;

function without(grid: Grid, row: number, col: number): Grid {
  const { rows, cols } = grid;
  const cells = unjoinedCells(grid).filter(
    (_, cell) => Math.floor(cell / cols) !== row && cell % cols !== col,
  );
  return blockGrid(row === NO_LINE ? rows : rows - 1, col === NO_LINE ? cols : cols - 1, cells);
}
