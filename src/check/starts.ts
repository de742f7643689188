import { DOOR, FLOOR, GAPS, type Grid, START, step } from "../maze/grid.js";

/** Where a blind plan must bring the runners: to doors, the outer ring, gaps in the outer wall, or one cell. */
type GoalRule = "doors" | "ring" | "gaps" | "anywhere";

/** The open cells for which `isChosen` holds, in reading order. */
export function cellsWhere({ cells }: Grid, isChosen: (cell: number) => boolean): Int32Array {
  const chosen = new Int32Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== 0 && isChosen(cell)) chosen[count++] = cell;
  }
  return chosen.slice(0, count);
}

export function goalRuleOf({ cells, thinWalls }: Grid, isEscape: boolean): GoalRule {
  if (cells.some((cell) => cell & DOOR)) return "doors";
  if (!isEscape) return "anywhere";
  return thinWalls ? "gaps" : "ring";
}

export function goalCells(grid: Grid, rule: GoalRule): Int32Array {
  const { rows, cols, cells } = grid;
  if (rule !== "ring")
    return cellsWhere(grid, (cell) => (cells[cell] & (rule === "gaps" ? GAPS : DOOR)) !== 0);
  return cellsWhere(grid, (cell) => cell < cols || cell >= (rows - 1) * cols || (cell + 1) % cols <= 1);
}

/** The marked starts or, where there is none, every open cell, but for those that are out already. */
export function startCells(grid: Grid, isExit: Uint8Array): Int32Array {
  const flag = grid.cells.some((cell) => cell & START) ? START : FLOOR;
  return cellsWhere(grid, (cell) => (grid.cells[cell] & flag) !== 0 && !isExit[cell]);
}

/** For each open cell, a label that it shares with exactly the cells that it can reach. */
function labelPieces(grid: Grid): Int32Array {
  const piece = new Int32Array(grid.cells.length).fill(-1);
  const stack = new Int32Array(grid.cells.length);
  for (let first = 0; first < piece.length; first++) {
    if (piece[first] >= 0) continue;
    piece[first] = stack[0] = first;
    for (let height = 1; height > 0; ) {
      const cell = stack[--height];
      for (let move = 0; move < 4; move++) {
        const next = step(grid, cell, move);
        if (piece[next] >= 0) continue;
        piece[next] = first;
        stack[height++] = next;
      }
    }
  }
  return piece;
}

/** The starts in a piece with a goal or, to meet anywhere, in the first of the pieces with most starts. */
export function reachableStarts(
  grid: Grid,
  starts: Int32Array,
  goals: Int32Array,
  rule: GoalRule,
): Int32Array {
  const piece = labelPieces(grid);
  const tally = new Int32Array(piece.length);
  for (const cell of rule === "anywhere" ? starts : goals) tally[piece[cell]]++;
  if (rule !== "anywhere") return starts.filter((cell) => tally[piece[cell]] > 0);
  let busiest = piece[starts[0]];
  for (const cell of starts) if (tally[piece[cell]] > tally[busiest]) busiest = piece[cell];
  return starts.filter((cell) => piece[cell] === busiest);
}
