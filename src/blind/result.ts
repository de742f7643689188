import type { Grid, Position } from "../maze/grid.js";
import type { BlindRules } from "../maze/rules.js";
import type { StopCause } from "../run/options.js";

export type BlindGoal = "escape" | "gather";

export interface BlindJob extends BlindRules {
  readonly grid: Grid;
  /** Further mazes that the same plan must solve. */
  readonly otherGrids?: readonly Grid[];
  readonly goal: BlindGoal;
  /** A plan to begin with as the best known. */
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

/** `optimal` proves the plan shortest and first in dictionary order. */
export type BlindResult =
  | (PlanFound & { readonly status: "optimal" })
  | (PlanFound & { readonly status: "feasible"; readonly stoppedBy?: StopCause })
  | {
      readonly status: "impossible";
      readonly moves: null;
      readonly lowerBound: null;
      readonly reason: string;
      /** A start that is cut off, where that is the reason. */
      readonly cell?: Position;
    }
  | {
      readonly status: "unknown";
      readonly moves: null;
      readonly lowerBound: number;
      readonly stoppedBy?: StopCause;
    };
