import {
  DOOR,
  EAST,
  type Grid,
  isOpenSide,
  NORTH,
  SOUTH,
  START,
  TILE,
  TILE_NAMES,
  tileOf,
  WEST,
} from "./grid.js";

/** A row for each value of `TILE`: the symbol with no mark, a start, a door, and both. Holes take no marks. */
export const SYMBOLS: string = [".SDB", "OOOO", "~acf", ":hij", ">klm", "^npq", "vrtu", "<wyz"].join("");
/** Dividing a cell by `START` leaves its tile and marks, which index `SYMBOLS`. */
function symbolOf(cell: number): string {
  return cell ? SYMBOLS[(cell / START) | 0] : "#";
}

/** The line that names the symbols of a grid's tiles, if it has any. */
function legendLine({ cells }: Grid): string {
  const tiled = new Map<string, number>();
  for (const cell of cells) if (cell & TILE) tiled.set(symbolOf(cell), cell);
  const symbols = [...tiled.keys()].sort();
  const naming = (role: string, hasRole: (cell: number) => boolean): string[] => {
    const named = symbols.filter((symbol) => hasRole(tiled.get(symbol) as number));
    return named.length > 0 ? [`${role}=${named.join("")}`] : [];
  };
  const namings = [
    ...naming("start", (cell) => (cell & START) !== 0),
    ...naming("door", (cell) => (cell & DOOR) !== 0),
    ...TILE_NAMES.flatMap((tile) => naming(tile, (cell) => tileOf(cell) === tile)),
  ];
  return namings.length > 0 ? `legend: ${namings.join(" ")}\n` : "";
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

export function gridToText(grid: Grid): string {
  return legendLine(grid) + (grid.thinWalls ? `${thinLines(grid).join("\n")}\n` : blockText(grid));
}
