import { encode } from "fast-png";

type Walls = readonly (readonly boolean[])[];

function draw(walls: Walls, wall: string, floor: string, between = ""): string[] {
  return walls.map((row) => row.map((isWall) => (isWall ? wall : floor)).join(between));
}

/** A wall cell becomes a cell with all four sides closed. */
function thinLines(walls: Walls, post: string, across: string, down: string): string {
  const isWall = (row: number, col: number): boolean => walls[row]?.[col] ?? true;
  const lineAbove = (row: number): string =>
    walls[0].map((_, col) => post + (isWall(row - 1, col) || isWall(row, col) ? across : "  ")).join("") +
    post;
  const cells = (row: number): string =>
    walls[0].map((_, col) => `${isWall(row, col - 1) || isWall(row, col) ? down : " "}  `).join("") + down;
  return [...walls.flatMap((_, row) => [lineAbove(row), cells(row)]), lineAbove(walls.length)].join("\n");
}

function underscores(walls: Walls): string {
  const isWall = (row: number, col: number): boolean => walls[row]?.[col] ?? true;
  const cell = (row: number, col: number): string =>
    (isWall(row, col) || isWall(row + 1, col) ? "_" : " ") +
    (isWall(row, col) || isWall(row, col + 1) ? "|" : " ");
  const rows = walls.map((line, row) => `|${line.map((_, col) => cell(row, col)).join("")}`);
  return [" _".repeat(walls[0].length), ...rows].join("\n");
}

function png(walls: Walls): Uint8Array {
  const data = Uint8Array.from(walls.flat(), (isWall) => (isWall ? 0 : 255));
  return encode({ width: walls[0].length, height: walls.length, channels: 1, data });
}

const WRITERS: Record<string, (walls: Walls) => string | Uint8Array> = {
  csv: (walls) => draw(walls, "1", "0", ",").join("\r\n"),
  json: (walls) => JSON.stringify(walls.map((row) => row.map(Number))),
  python: (walls) =>
    `maze = [\n${draw(walls, "True", "False", ", ")
      .map((row) => `  [${row}],\n`)
      .join("")}]\n`,
  map: (walls) =>
    `type octile\nheight ${walls.length}\nwidth ${walls[0].length}\nmap\n${draw(walls, "@", ".").join("\n")}\n`,
  legend: (walls) => `legend: wall=W floor=I\n${draw(walls, "W", "I").join("\n")}\n`,
  "double-spaced": (walls) => draw(walls, "#", ".").join("\n\n"),
  "utf-16": (walls) => Buffer.from(`\ufeff${draw(walls, "#", ".").join("\r\n")}`, "utf16le"),
  thin: (walls) => thinLines(walls, "+", "--", "|"),
  "box-drawing": (walls) => thinLines(walls, "┼", "──", "│"),
  underscores,
  png,
};

export const FORMATS = Object.keys(WRITERS);

/** Writes maze text, without its marks, in another format. */
export function inFormat(format: string, text: string): string | Uint8Array {
  const rows = text.trim().split("\n");
  return WRITERS[format](rows.map((row) => Array.from(row, (cell) => cell === "#")));
}
