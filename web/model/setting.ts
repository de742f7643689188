import { type Grid, type Position, positionOf, TILES } from "../../src/maze/grid.js";
import { floorOf } from "../../src/maze/walk-graph.js";
import { missingMarks, placeMarks, withoutTiles } from "./marks.js";
import { type Puzzle, rulesOf } from "./puzzle.js";
import { messageOf, sentence } from "./words.js";

/** Why a question cannot be asked of a maze, and a change that makes it fit. */
export interface Fault {
  readonly headline: string;
  readonly detail: string;
  readonly remedy: string;
  mend(): Grid;
}

/** What follows from a maze and its rules without any search. */
export interface Setting {
  readonly fault?: Fault;
  /** Where every walk begins, unless there is a choice. */
  readonly start?: Position;
  /** Where a walk must cover the floor: its length. */
  readonly coverLength?: number;
}

export function settingOf(puzzle: Puzzle): Setting {
  const { grid, question, loop, cover } = puzzle;
  if (question !== "walk") return {};
  const missing = missingMarks(grid, puzzle);
  if (missing.length > 0) {
    const marks = missing.map((mark) => `a ${mark}`).join(" and ");
    const fault = {
      headline: `Place ${marks}`,
      detail: `A timed walk needs ${marks}, unless you choose other ends under More rules.`,
      remedy: missing.length > 1 ? "Place them for me" : "Place it for me",
      mend: () => placeMarks(grid, missing),
    };
    return { fault };
  }
  try {
    const { start, coverLength } = floorOf(grid, rulesOf(puzzle));
    return {
      start: start < 0 ? undefined : positionOf(grid, start),
      coverLength: cover ? Math.max(0, coverLength) : undefined,
    };
  } catch (error) {
    const refused = loop ? Object.values(TILES).filter((tile) => tile !== TILES.hole) : [TILES.ice];
    const fault = {
      headline: "These tiles do not fit",
      detail: sentence(messageOf(error)),
      remedy: "Remove those tiles",
      mend: () => withoutTiles(grid, refused),
    };
    return { fault };
  }
}
