import { gridOfThinWalls } from "../../src/maze/build.js";
import { blockGrid, checkSize, FLOOR, type Grid, START } from "../../src/maze/grid.js";
import { gridToText, SYMBOLS } from "../../src/maze/text.js";

/**
 * The grid for which `gridToText` writes exactly this text, if there is one. What the page stored thus opens
 * without the readers, and whatever they would guess.
 */
export function gridOfOwnText(text: string): Grid | undefined {
  const lines = text
    .replace(/^legend:.*\n/, "")
    .slice(0, -1)
    .split("\n");
  const isThin = text.includes("+");
  const rows = isThin ? (lines.length - 1) / 2 : lines.length;
  const cols = isThin ? (lines[0].length - 1) / 4 : lines[0].length;
  if (![rows, cols].every((size) => Number.isInteger(size) && size > 0)) return undefined;
  checkSize(rows, cols);
  const grid = (isThin ? thinGrid : gridOfBlocks)(lines, rows, cols);
  return gridToText(grid) === text ? grid : undefined;
}

function floorOf(symbol: string | undefined): number {
  return FLOOR | (START * Math.max(0, SYMBOLS.indexOf(symbol ?? ".")));
}

function gridOfBlocks(lines: readonly string[], rows: number, cols: number): Grid {
  const cells = new Uint16Array(rows * cols);
  lines.forEach((line, row) => {
    for (let col = 0; col < cols; col++) cells[row * cols + col] = line[col] === "#" ? 0 : floorOf(line[col]);
  });
  return blockGrid(rows, cols, cells);
}

function thinGrid(lines: readonly string[], rows: number, cols: number): Grid {
  const at = (row: number, col: number, down = 0, across = 0): string | undefined =>
    lines[2 * row + 1 + down][4 * col + 2 + across];
  const wallsAt = (row: number, col: number): string =>
    (at(row, col, 0, 2) === "|" ? "E" : "") +
    (at(row, col, -1) === "-" ? "N" : "") +
    (at(row, col, 1) === "-" ? "S" : "") +
    (at(row, col, 0, -2) === "|" ? "W" : "");
  const grid = gridOfThinWalls(
    Array.from({ length: rows }, (_, row) => Array.from({ length: cols }, (_, col) => wallsAt(row, col))),
  );
  return {
    ...grid,
    cells: grid.cells.map((value, cell) => value | floorOf(at(Math.floor(cell / cols), cell % cols))),
  };
}
