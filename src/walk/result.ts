import type { Grid, Position } from "../maze/grid.js";
import type { WalkRules } from "../maze/rules.js";
import type { Route } from "../maze/walk-graph.js";
import type { Stopped } from "../run/options.js";

export interface WalkJob extends WalkRules {
  readonly grid: Grid;
  /** A walk that the caller has checked, to begin with as the best known. */
  readonly from?: Route;
}

export interface StepsJob extends WalkJob {
  /** May be left out with `cover`. */
  readonly steps?: number;
  /** Any proof that there is no walk will do, not only the one that says most. */
  readonly anyReason?: boolean;
}

/** `found` holds a walk of exactly the length asked for, as a string of `E`, `N`, `S` and `W`. */
export type WalkResult =
  | { readonly status: "found"; readonly moves: string; readonly start: Position }
  | { readonly status: "impossible"; readonly moves: null; readonly reason: string }
  | ({ readonly status: "unknown"; readonly moves: null } & Stopped);

interface LongWalk {
  readonly moves: string;
  readonly start: Position;
  /** No walk is longer. */
  readonly upperBound: number;
  /** Whether this walk crumbles all the floor, as the rule `cover` asks. */
  readonly coversAll: boolean;
}

export type LongestResult =
  | (LongWalk & { readonly status: "optimal" })
  | (LongWalk & { readonly status: "feasible" } & Stopped)
  | {
      readonly status: "impossible";
      readonly moves: null;
      readonly upperBound: null;
      readonly reason: string;
    }
  | ({ readonly status: "unknown"; readonly moves: null; readonly upperBound: number } & Stopped);

/** Both lists ascend. A length in neither is proven to have no walk. */
export interface LengthsResult extends Stopped {
  readonly status: "complete" | "partial";
  readonly lengths: readonly number[];
  readonly undecided: readonly number[];
  /** Why there is no walk at all, where that is so. */
  readonly reason?: string;
}

export type CountResult =
  | {
      readonly status: "complete";
      readonly total: bigint;
      /** Only where asked for. Holds the lengths that have a walk. */
      readonly byLength?: Readonly<Record<number, bigint>>;
    }
  | (Stopped & {
      readonly status: "unknown";
      readonly total: null;
      /** Why the count was refused, where it was. */
      readonly reason?: string;
    });
