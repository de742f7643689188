import type { Position } from "../maze/grid.js";

/** Whether a plan works and, if not, where it fails. */
export type Verdict =
  | { readonly valid: true }
  | {
      readonly valid: false;
      readonly reason: string;
      /** For a blind plan, a start from which it fails. */
      readonly start?: Position;
      /** For a walk, the move that fails, counted from 1. */
      readonly step?: number;
      /** Where the runner stands when the plan ends or fails. */
      readonly cell: Position;
    };
