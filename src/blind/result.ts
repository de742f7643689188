import type { BlindQuestion } from "../maze/automaton.js";
import type { Position } from "../maze/grid.js";
import type { Stopped } from "../run/options.js";

export type { BlindGoal } from "../maze/automaton.js";

export interface BlindJob extends BlindQuestion {
  /** A plan to begin with as the best known. It includes the moves of `after`. */
  readonly from?: string;
  /** Any shortest plan will do, not only the first in dictionary order. */
  readonly anyShortest?: boolean;
}

interface PlanFound {
  /** A string of `E`, `N`, `S` and `W` that works from every start. */
  readonly moves: string;
  /** No plan is shorter. */
  readonly lowerBound: number;
}

/** `optimal` proves the plan shortest and, unless `anyShortest` is set, first in dictionary order. */
export type BlindResult = {
  /** How many starts `skipUnreachable` left out. */
  readonly skipped: number;
} & (
  | (PlanFound & { readonly status: "optimal" })
  | (PlanFound & Stopped & { readonly status: "feasible" })
  | {
      readonly status: "impossible";
      readonly moves: null;
      readonly lowerBound: null;
      readonly reason: string;
      /** A start that is cut off, where that is the reason. Among several mazes, `maze` counts from 0. */
      readonly cell?: Position & { readonly maze?: number };
    }
  | (Stopped & { readonly status: "unknown"; readonly moves: null; readonly lowerBound: number })
);
