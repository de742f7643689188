import type { Family } from "../../src/generate/families.js";
import type { Question, Rules } from "./puzzle.js";

export type Kind = Family | "level";

export const KIND_NAMES: Record<Kind, string> = {
  sparse: "Sparse: 10% walls",
  scatter: "Scattered: 25% walls",
  dense: "Dense: 36% walls",
  tree: "Corridors without loops",
  rooms: "Rooms",
  level: "Levels with one solution",
};

/** What to generate. A level brings its own question and rules. */
export interface Order {
  readonly kind: Kind;
  readonly rows: number;
  readonly cols: number;
  readonly seed: number;
  readonly question: Question;
  readonly rules: Rules;
  readonly exits: number;
  /** For levels. */
  readonly count: number;
  readonly freeEnd: boolean;
}

/** A link may name any kind. */
export function kindName(kind: string): string {
  return Object.hasOwn(KIND_NAMES, kind) ? KIND_NAMES[kind as Kind] : "A maze";
}
