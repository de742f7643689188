import { EAST, GAP_SHIFT, type Grid, NORTH, SOUTH, START, TILE, WEST } from "../maze/grid.js";
import { Maze } from "../maze/maze.js";
import { ROLES, rolesOfCell } from "./roles.js";

/** A row for each value of `TILE`: the symbol with no mark, a start, a door, and both. Holes take no marks. */
const SYMBOLS = [".SDB", "OOOO", "~acf", ":hij", ">klm", "^npq", "vrtu", "<wyz"].join("");
/** Dividing a cell by `START` leaves its tile and marks, which index `SYMBOLS`. */
function symbolOf(cell: number): string {
  return cell ? SYMBOLS[(cell / START) | 0] : "#";
}

/** The line that names the symbols of a grid's tiles, if it has any. */
function legendLine({ cells }: Grid): string {
  const tiled = new Map<string, number>();
  for (const cell of cells) if (cell & TILE) tiled.set(symbolOf(cell), cell);
  const namings = ROLES.flatMap((role) => {
    const symbols = [...tiled].filter(([, cell]) => rolesOfCell(cell).includes(role));
    return symbols.length > 0
      ? `${role}=${symbols
          .map(([symbol]) => symbol)
          .sort()
          .join("")}`
      : [];
  });
  return namings.length > 0 ? `legend: ${namings.join(" ")}\n` : "";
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
  return legendLine(grid) + (grid.thinWalls ? `${thinLines(grid).join("\n")}\n` : blockText(grid));
}
