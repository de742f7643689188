import type { Grid, Position } from "../maze/grid.js";
import type { WalkRules } from "../maze/rules.js";
import type { StopCause } from "../run/options.js";

export interface WalkJob extends WalkRules {
  readonly grid: Grid;
  /** A walk to begin with as the best known. Its `start` may be left out where there is only one. */
  readonly from?: { readonly start?: Position; readonly moves: string };
}

export interface StepsJob extends WalkJob {
  /** May be left out with `cover`. */
  readonly steps?: number;
}

/** `found` holds a walk of exactly the length asked for, as a string of `E`, `N`, `S` and `W`. */
export type WalkResult =
  | { readonly status: "found"; readonly moves: string }
  | { readonly status: "impossible"; readonly moves: null; readonly reason: string }
  | { readonly status: "unknown"; readonly moves: null; readonly stoppedBy?: StopCause };

interface LongWalk {
  readonly moves: string;
  /** No walk is longer. */
  readonly upperBound: number;
  /** Whether this walk enters every open cell. */
  readonly coversAll: boolean;
}

export type LongestResult =
  | (LongWalk & { readonly status: "optimal" })
  | (LongWalk & { readonly status: "feasible"; readonly stoppedBy?: StopCause })
  | {
      readonly status: "impossible";
      readonly moves: null;
      readonly upperBound: null;
      readonly reason: string;
    }
  | {
      readonly status: "unknown";
      readonly moves: null;
      readonly upperBound: number;
      readonly stoppedBy?: StopCause;
    };

/** Both lists ascend. A length in neither is proven to have no walk. */
export interface LengthsResult {
  readonly status: "complete" | "partial";
  readonly lengths: readonly number[];
  readonly undecided: readonly number[];
  /** Why there is no walk at all, where that is so. */
  readonly reason?: string;
  readonly stoppedBy?: StopCause;
}

export type CountResult =
  | {
      readonly status: "complete";
      readonly total: bigint;
      /** Only where asked for. Holds the lengths that have a walk. */
      readonly byLength?: Readonly<Record<number, bigint>>;
    }
  | {
      readonly status: "unknown";
      readonly total: null;
      readonly reason?: string;
      readonly stoppedBy?: StopCause;
    };
