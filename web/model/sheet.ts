import type { Grid } from "../../src/maze/grid.js";
import { clear, resize } from "./edit.js";
import type { Puzzle } from "./puzzle.js";

/** How a maze came to be the visitor's own. Examples and links are nobody's. */
export type Source = "drawn" | "opened";

/** Shared by the versions of one maze, which replace each other in the list of recent mazes. */
export interface Lineage {
  storedAs?: string;
}

/** One of the mazes of a text, or what is wrong with it. */
export type Member = { readonly title?: string } & (
  | { readonly puzzle: Puzzle; readonly fault?: never }
  | { readonly puzzle?: never; readonly fault: string }
);

/** Mazes that were opened or generated together, and the index of the one that is shown. */
export interface Collection {
  readonly members: readonly Member[];
  readonly index: number;
  /** What one of them is called, if not "Maze". */
  readonly noun?: string;
}

/** A puzzle as it lies on the page. */
export interface Sheet extends Puzzle {
  readonly lineage: Lineage;
  readonly source?: Source;
  /** The maze before it was cropped, so that growing it again brings the rest back. */
  readonly uncropped?: Grid;
  readonly collection?: Collection;
}

export function sheetOf(puzzle: Puzzle, source?: Source, collection?: Collection): Sheet {
  return { ...puzzle, lineage: {}, source, collection };
}

/** The first good one of `members`, of which there must be one. */
export function firstOf(members: readonly Member[], noun?: string): Sheet {
  const index = members.findIndex(({ puzzle }) => puzzle);
  const collection = members.length > 1 ? { members, index, noun } : undefined;
  return sheetOf(members[index].puzzle as Puzzle, "opened", collection);
}

/** The fields that change when the visitor changes the maze to `grid`. */
export function drawn(grid: Grid): Partial<Sheet> {
  return { grid, source: "drawn", recipe: undefined, doubt: undefined, uncropped: undefined };
}

/** A first crop begins a new lineage, so that the whole maze stays among the recent ones. */
export function resized(sheet: Sheet, rows: number, cols: number): Partial<Sheet> {
  const whole = sheet.uncropped ?? sheet.grid;
  const fields = drawn(resize(whole, rows, cols));
  if (rows >= whole.rows && cols >= whole.cols) return fields;
  return { ...fields, uncropped: whole, lineage: sheet.uncropped ? sheet.lineage : {} };
}

/** An empty floor, under the same question. Leaving out starts was a remedy for the old maze alone. */
export function cleared(sheet: Sheet): Sheet {
  return sheetOf({ ...sheet, ...drawn(clear(sheet.grid)), skipUnreachable: false });
}
