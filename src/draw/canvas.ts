import { EAST, type Grid, isOpenSide, NORTH, SOUTH, WEST } from "../maze/grid.js";
import { Blocks } from "./blocks.js";

/** The room for a picture, in characters. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly colour: boolean;
}

/** Terminal colours. Shapes alone tell every glyph apart, so these only help. */
export const INK = {
  faint: "2",
  tile: "32",
  route: "36",
  start: "1;34",
  goal: "1;33",
  alarm: "1;35",
} as const;

/** What a cell can show. Where one character stands for many cells, the latest in this list wins. */
const GLYPHS = [
  ["·", INK.faint],
  ["×", INK.alarm],
  ["~", INK.tile],
  ["2", INK.tile],
  [">", INK.tile],
  ["^", INK.tile],
  ["v", INK.tile],
  ["<", INK.tile],
  ["░", INK.faint],
  ["S", INK.start],
  ["→", INK.route],
  ["↑", INK.route],
  ["↓", INK.route],
  ["←", INK.route],
  ["●", INK.start],
  ["○", INK.goal],
  ["D", INK.goal],
  ["B", INK.goal],
  ["*", INK.start],
  ["@", INK.goal],
  ["!", INK.alarm],
] as const;

/** The number under which `Marks` holds a glyph. */
export function glyph(char: (typeof GLYPHS)[number][0]): number {
  return GLYPHS.findIndex(([other]) => other === char);
}

/** A glyph for each cell. */
export type Marks = Uint8Array;

/** What each cell shows and, where a cell is two characters wide, what stands beside that. */
export interface Marking {
  readonly marks: Marks;
  readonly beside: Marks;
}

const FIRST_OVERVIEW_GLYPH = glyph("░");
const SHADES = " ░▒▓█";
/** Indexed by the walls that meet at a post, with one bit for each move. */
const JUNCTIONS = " ╶╵└╷┌│├╴─┘┴┐┬┤┼";

export function paint(text: string, ink: string, { colour }: Screen): string {
  return colour ? `\x1b[${ink}m${text}\x1b[0m` : text;
}

function palette(screen: Screen): string[] {
  return GLYPHS.map(([char, ink]) => paint(char, ink, screen));
}

function lines(count: number, length: number, piece: (line: number, index: number) => string): string[] {
  return Array.from({ length: count }, (_, line) => {
    let text = "";
    for (let index = 0; index < length; index++) text += piece(line, index);
    return text.trimEnd();
  });
}

function blockLines({ rows, cols, cells }: Grid, { marks, beside }: Marking, screen: Screen): string[] {
  const isWide = 2 * cols <= screen.width;
  const glyphs = palette(screen);
  const besides = glyphs.with(0, " ");
  return lines(rows, cols, (row, col) => {
    const cell = row * cols + col;
    if (!isWide) return cells[cell] ? glyphs[marks[cell]] : "█";
    return cells[cell] ? glyphs[marks[cell]] + besides[beside[cell]] : "██";
  });
}

/** Whether a thin wall runs along the top, or down the left, of a cell. The cell may lie just off the grid. */
export function hasThinWall(
  { rows, cols, cells }: Grid,
  row: number,
  col: number,
  side: "top" | "left",
): boolean {
  if (side === "top") {
    if (col < 0 || col >= cols) return false;
    return !(row < rows
      ? isOpenSide(cells[row * cols + col], NORTH)
      : isOpenSide(cells[(row - 1) * cols + col], SOUTH));
  }
  if (row < 0 || row >= rows) return false;
  return !(col < cols
    ? isOpenSide(cells[row * cols + col], WEST)
    : isOpenSide(cells[row * cols + col - 1], EAST));
}

function thinLines(grid: Grid, { marks, beside }: Marking, screen: Screen): string[] {
  const { rows, cols, cells } = grid;
  const padding = 4 * cols < screen.width ? " " : "";
  const inner = 1 + 2 * padding.length;
  const glyphs = palette(screen).with(0, " ");
  return lines(2 * rows + 1, cols + 1, (line, col) => {
    const row = line >> 1;
    if (line % 2 === 1) {
      const side = hasThinWall(grid, row, col, "left") ? "│" : " ";
      if (col === cols) return side;
      const cell = row * cols + col;
      return (
        side +
        (cells[cell] ? padding + glyphs[marks[cell]] + (padding && glyphs[beside[cell]]) : "█".repeat(inner))
      );
    }
    const east = hasThinWall(grid, row, col, "top");
    const junction =
      (Number(east) << EAST) |
      (Number(hasThinWall(grid, row - 1, col, "left")) << NORTH) |
      (Number(hasThinWall(grid, row, col, "left")) << SOUTH) |
      (Number(hasThinWall(grid, row, col - 1, "top")) << WEST);
    return JUNCTIONS[junction] + (east ? "─" : " ").repeat(inner);
  });
}

function overviewLines(grid: Grid, marks: Marks, screen: Screen): string[] {
  const across = Math.ceil(grid.cols / screen.width);
  const down = Math.ceil(grid.rows / (screen.height - 1));
  // A character is twice as tall as it is wide. A long thin maze is squeezed along its length only.
  const width = Math.max(across, Math.min(Math.ceil(down / 2), Math.ceil(grid.cols / 16)));
  const blocks = new Blocks(grid, Math.max(down, Math.min(2 * width, Math.ceil(grid.rows / 8))), width);
  const shades = blocks.shades(SHADES.length - 1, (cell) => grid.cells[cell] === 0);
  const shown = new Uint8Array(shades.length);
  marks.forEach((mark, cell) => {
    // Scattered tiles would hide the shape of the maze.
    if (mark >= FIRST_OVERVIEW_GLYPH) shown[blocks.of(cell)] = Math.max(shown[blocks.of(cell)], mark);
  });
  const glyphs = palette(screen);
  const picture = lines(blocks.rows, blocks.cols, (row, col) => {
    const block = row * blocks.cols + col;
    return shown[block] ? glyphs[shown[block]] : SHADES[shades[block]];
  });
  return [
    ...picture,
    paint(`(each character stands for ${blocks.height} × ${blocks.width} cells)`, INK.faint, screen),
  ];
}

/** Draws a maze with its marks, as large as the screen allows. Takes O(cells). */
export function drawCanvas(grid: Grid, marking: Marking, screen: Screen): string[] {
  const span = (cells: number): number => (grid.thinWalls ? 2 * cells + 1 : cells);
  if (span(grid.cols) > screen.width || span(grid.rows) > screen.height)
    return overviewLines(grid, marking.marks, screen);
  return grid.thinWalls ? thinLines(grid, marking, screen) : blockLines(grid, marking, screen);
}
