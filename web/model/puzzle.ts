import type { BlindGoal } from "../../src/blind/result.js";
import type { Grid } from "../../src/maze/grid.js";
import type { BlindRules, WalkRules } from "../../src/maze/rules.js";

export type Question = BlindGoal | "walk";

export const QUESTION_NAMES: Record<Question, string> = {
  escape: "Blind escape",
  gather: "Gather",
  walk: "Timed walk",
};

export type Rules = Omit<BlindRules & WalkRules, "after">;

const BLIND_RULES = ["slide", "skipUnreachable"] as const;
const WALK_RULES = ["freeStart", "freeEnd", "loop", "cover"] as const;

/** A maze and what is asked about it. Rules of another question lie dormant. */
export interface Puzzle extends Rules {
  readonly grid: Grid;
  readonly question: Question;
  /** The length that a timed walk must have. Without it, the longest walk is asked for. */
  readonly steps?: number;
  /** How the maze was generated, until it is edited. */
  readonly recipe?: Recipe;
  /** How else its text could be read, which is worth saying if it has no answer. */
  readonly doubt?: string;
}

export interface Recipe {
  /** A family of mazes, or `level`. */
  readonly kind: string;
  readonly seed: number;
}

/** The rules that are switched on and apply to the puzzle's question. */
export function rulesOf(puzzle: Puzzle): Rules {
  const names: readonly (keyof Rules)[] = puzzle.question === "walk" ? WALK_RULES : BLIND_RULES;
  return Object.fromEntries(names.filter((name) => puzzle[name]).map((name) => [name, true]));
}

/** The length that is asked for. A walk that covers the floor has no choice of length. */
export function stepsOf({ question, cover, steps }: Puzzle): number | undefined {
  return question === "walk" && !cover ? steps : undefined;
}
