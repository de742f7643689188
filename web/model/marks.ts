import { cellsWith, DOOR, EAST, FLOOR, type Grid, positionOf, START } from "../../src/maze/grid.js";
import { paintLine } from "./edit.js";
import { counted } from "./words.js";

/** What keeps a maze from having a timed walk asked of it, if anything does. */
export function marksFault(grid: Grid): string | undefined {
  const [starts, doors] = [START, DOOR].map((mark) => cellsWith(grid, mark).length);
  if (starts === 1 && doors === 1) return undefined;
  const some = (count: number, noun: string): string => (count === 0 ? `no ${noun}` : counted(count, noun));
  return `This maze has ${some(starts, "start")} and ${some(doors, "door")}.`;
}

/** Keeps the first start and the first door. One that is missing goes far from the other. */
export function placeMarks(grid: Grid): Grid {
  const open = cellsWith(grid, FLOOR);
  const [first, last] = [open[0] ?? 0, open.at(-1) ?? grid.cells.length - 1];
  const farFrom = (cell: number): number => (cell - first < last - cell ? last : first);
  const [marked] = cellsWith(grid, START);
  const [door = farFrom(marked ?? first)] = cellsWith(grid, DOOR);
  return moveMark(moveMark(grid, "door", door), "start", marked ?? farFrom(door));
}

export function hasMark({ cells }: Grid, mark: number): boolean {
  return cells.some((value) => value & mark);
}

export function withoutStarts(grid: Grid): Grid {
  return { ...grid, cells: grid.cells.map((value) => value & ~START) };
}

function moveMark(grid: Grid, paint: "start" | "door", cell: number): Grid {
  const spot = { ...positionOf(grid, cell), side: EAST };
  return paintLine(grid, { paint, adds: true, moves: true }, spot, spot);
}
