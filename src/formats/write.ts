import { DOOR, EAST, GAP_SHIFT, type Grid, NORTH, SOUTH, START, WEST } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";

/** The character of a cell in maze text. */
function symbolOf(cell: number): string {
  if (cell & START) return cell & DOOR ? "B" : "S";
  if (cell & DOOR) return "D";
  return cell ? "." : "#";
}

/** Whether a cell of a thin-wall maze has a passage or a gap on one side. */
export function isOpenSide(cell: number, move: number): boolean {
  return (((cell >> GAP_SHIFT) | cell) & (1 << move)) !== 0;
}

function thinLines({ rows, cols, cells }: Grid): string[] {
  const across = (row: number, side: number): string =>
    `+${Array.from(cells.subarray(row * cols, (row + 1) * cols), (cell) => (isOpenSide(cell, side) ? "   +" : "---+")).join("")}`;
  const lines = [across(0, NORTH)];
  for (let row = 0; row < rows; row++) {
    let line = isOpenSide(cells[row * cols], WEST) ? " " : "|";
    for (const cell of cells.subarray(row * cols, (row + 1) * cols)) {
      line += ` ${symbolOf(cell).replace(".", " ")} ${isOpenSide(cell, EAST) ? " " : "|"}`;
    }
    // A dot keeps a row with no wall from becoming an empty line.
    lines.push(line.trimEnd() || "  .", across(row, SOUTH));
  }
  return lines;
}

function blockText({ rows, cols, cells }: Grid): string {
  const codes = new Uint8Array(rows * (cols + 1)).fill("\n".charCodeAt(0));
  for (let row = 0, cell = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++, cell++) codes[cell + row] = symbolOf(cells[cell]).charCodeAt(0);
  }
  return new TextDecoder().decode(codes);
}

/** Writes a maze as text that `parseMaze` reads back as the same maze, in O(cells) time. */
export function mazeToText(maze: Maze): string {
  const grid = Maze.gridOf(maze);
  return grid.thinWalls ? `${thinLines(grid).join("\n")}\n` : blockText(grid);
}
