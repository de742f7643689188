import type { Position } from "../maze/grid.js";

/** Whether a plan works and, if not, where it fails. */
export type Verdict = {
  /** With `skipUnreachable`, how many starts were left out. */
  readonly skipped?: number;
  /** For a blind plan, a start from which it fails. For a walk that has a choice of starts, the one taken. */
  readonly start?: Position;
} & (
  | {
      readonly valid: true;
      /** With `partial`, whether the walk is a whole one already, and where the runner stands. */
      readonly complete?: boolean;
      readonly cell?: Position;
    }
  | {
      readonly valid: false;
      readonly reason: string;
      /** For a walk, the move that fails, counted from 1. */
      readonly step?: number;
      /** Where the runner stands when the plan ends or fails. */
      readonly cell: Position;
      /** Among several mazes, the one that holds those cells, counted from 0. */
      readonly maze?: number;
    }
);
