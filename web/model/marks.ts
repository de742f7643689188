import { cellsWith, EAST, type Grid, positionOf, TILE } from "../../src/maze/grid.js";
import { isGround, MARK, type Mark, paintSpot } from "./edit.js";
import type { Rules } from "./puzzle.js";

export function hasMark({ cells }: Grid, mark: number): boolean {
  return cells.some((value) => value & mark);
}

/** The marks that a timed walk needs under these rules, and the maze lacks. */
export function missingMarks(grid: Grid, { freeStart, freeEnd, loop }: Rules): Mark[] {
  const needs = { start: !freeStart && !loop, door: !freeEnd && !loop };
  return (["start", "door"] as const).filter((mark) => needs[mark] && !hasMark(grid, MARK[mark]));
}

/** Puts each of `marks` on the first or the last open cell, whichever is further from the other mark. */
export function placeMarks(grid: Grid, marks: readonly Mark[]): Grid {
  const first = Math.max(0, grid.cells.findIndex(isGround));
  const last = Math.max(0, grid.cells.findLastIndex(isGround));
  return marks.reduce((marked, mark) => {
    const [other] = cellsWith(marked, mark === "start" ? MARK.door : MARK.start);
    const goesLast = other === undefined ? mark === "door" : other - first < last - other;
    return withMark(marked, mark, goesLast ? last : first);
  }, grid);
}

export function withMark(grid: Grid, mark: Mark, cell: number): Grid {
  return paintSpot(grid, { paint: mark, adds: true }, { ...positionOf(grid, cell), side: EAST });
}

export function withoutMarks(grid: Grid, marks: number): Grid {
  return { ...grid, cells: grid.cells.map((value) => value & ~marks) };
}

/** Turns the tiles with one of these values of `TILE` into plain floor. */
export function withoutTiles(grid: Grid, tiles: readonly number[]): Grid {
  return {
    ...grid,
    cells: grid.cells.map((value) => (tiles.includes(value & TILE) ? value & ~TILE : value)),
  };
}
