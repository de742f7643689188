import { blockGrid, DOOR, type Grid, START } from "../../maze/grid.js";

/** Flags on cells that are not yet joined: written as a space, and in a straight line of spaces to the edge. */
export const BLANK = 1;
const OUTSIDE = 2;

/** What the spaces around a maze show. Most mazes have neither a `grid` nor an `opening`. */
export interface Outline {
  /** Where walls close off an irregular shape: the maze, with no cells outside it. */
  readonly grid?: Grid;
  /** Where they nearly do: an open cell that touches the outside, and otherwise -1. */
  readonly opening: number;
}

/** The share of walls among the cells at the edge of some grids of one width, stacked. */
export function wallShare(...parts: Grid[]): number {
  const { cols } = parts[0];
  let [walls, length] = [0, 0];
  for (const [index, { rows, cells }] of parts.entries()) {
    for (let row = 0; row < rows; row++) {
      const isEnd = (row === 0 && index === 0) || (row === rows - 1 && index === parts.length - 1);
      for (let col = 0; col < cols; col += isEnd ? 1 : Math.max(1, cols - 1), length++) {
        if (cells[row * cols + col] === 0) walls++;
      }
    }
  }
  return walls / length;
}

export function isFramed(grid: Grid): boolean {
  return grid.rows > 2 && grid.cols > 2 && wallShare(grid) >= 0.75;
}

/** Flags the outside. Returns whether it takes a corner or a notch, as a way out through a wall does not. */
function markOutside(rows: number, cols: number, cells: Uint16Array): boolean {
  let isIrregular = false;
  const side = (first: number, along: number, length: number, inward: number, depth: number): void => {
    for (let index = 0, edge = first; index < length; index++, edge += along) {
      if (cells[edge] & BLANK)
        isIrregular ||= index % (length - 1) === 0 || (cells[edge - along] & BLANK) !== 0;
      for (let step = 0; step < depth && cells[edge + step * inward] & BLANK; step++)
        cells[edge + step * inward] |= OUTSIDE;
    }
  };
  side(0, 1, cols, cols, rows);
  side((rows - 1) * cols, 1, cols, -cols, rows);
  side(0, cols, rows, 1, cols);
  side(cols - 1, cols, rows, -1, cols);
  return isIrregular;
}

/** Looks at `cells`, in which spaces are `BLANK`, and takes them over. */
export function outlineOf(rows: number, cols: number, cells: Uint16Array): Outline {
  if (rows < 3 || cols < 3 || !markOutside(rows, cols, cells)) return { opening: -1 };
  let [inside, outerWalls, outerMarks, openings, opening] = [0, 0, 0, 0, -1];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & OUTSIDE) continue;
    const col = cell % cols;
    const around = [
      cells[cell - cols],
      cells[cell + cols],
      col > 0 ? cells[cell - 1] : 0,
      col < cols - 1 ? cells[cell + 1] : 0,
    ];
    if (!around.some((other) => other & OUTSIDE))
      inside += cells[cell] && !(cells[cell] & (START | DOOR)) ? 1 : 0;
    else if (cells[cell] === 0) outerWalls++;
    else if (!(cells[cell] & (START | DOOR))) {
      if (openings++ === 0) opening = cell;
    }
    // A mark may stand in the outer wall. One that has no way in stands in the open.
    else if (!around.some((other) => other && !(other & OUTSIDE))) return { opening: -1 };
    else outerMarks++;
  }
  if (inside < 3 || outerMarks > 2 || outerWalls < 2 + outerMarks) return { opening: -1 };
  if (openings > 0) {
    const isNearlyClosed = openings <= Math.max(3, outerWalls / 10) && inside >= 2 * openings;
    return { opening: isNearlyClosed ? opening : -1 };
  }
  return {
    opening,
    grid: blockGrid(
      rows,
      cols,
      cells.map((cell) => (cell & OUTSIDE ? 0 : cell & ~BLANK)),
    ),
  };
}
