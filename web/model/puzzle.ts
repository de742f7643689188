import type { BlindGoal } from "../../src/blind/result.js";
import type { Grid } from "../../src/maze/grid.js";

export type Question = BlindGoal | "walk";

export const QUESTION_NAMES: Record<Question, string> = {
  escape: "Blind escape",
  gather: "Gather",
  walk: "Timed walk",
};

/** A maze and what is asked about it. */
export interface Puzzle {
  readonly grid: Grid;
  readonly question: Question;
  /** The length that a timed walk must have. Without it, the longest walk is asked for. */
  readonly steps?: number;
  /** Whether a blind plan may leave out the starts that are cut off. */
  readonly skipUnreachable?: boolean;
  /** Whether the visitor made this maze, so that the browser keeps it for the next visit. */
  readonly own?: boolean;
}
