/**
 * - `escape`: every runner is out.
 * - `doors`: every runner stands on a door.
 * - `meet`: all runners stand on one cell.
 */
export type GoalKind = "escape" | "doors" | "meet";

export type AutomatonProperty =
  /** Move `3 - move` undoes any `move` that leads from one live state to another. */
  | "reversible"
  /** No move goes further in the geometry than the next cell. */
  | "unitMoves"
  /** No move leads from a live state to the dead one. */
  | "noDeadState";

/** Where the live states lie. */
export interface Geometry {
  /** One for each maze of the question. `meet` has only one. */
  readonly shapes: readonly { readonly rows: number; readonly cols: number }[];
  /** For each state, `row * cols + col`, plus the number of cells in the mazes before its own. */
  readonly cellOf: Int32Array;
}

/**
 * A blind question as a deterministic automaton with four letters. A plan is a word that takes the belief state
 * `starts` to a goal: a conformant plan or, for `meet`, a synchronizing word.
 *
 *     0 … size - 1    live states: those that a runner can reach, farthest from the goal first
 *     size            out, which every move keeps, and which belief states leave out
 *     size + 1        dead, which every move keeps: lost in a hole, or never again able to reach the goal
 */
export interface Automaton {
  readonly kind: GoalKind;
  readonly size: number;
  /** `next[4 * state + move]`, for all `size + 2` states. */
  readonly next: Int32Array;
  /** The fewest moves to get out or to a door, or 0 for `meet`. It is `NEVER` for the dead state alone. */
  readonly distance: Int32Array;
  /** Live states, ascending. */
  readonly starts: Int32Array;
  readonly properties: Readonly<Record<AutomatonProperty, boolean>>;
  readonly geometry: Geometry;
}

/** More moves than any plan has, and still safe to add to. */
export const NEVER = 0x3fffffff;

/** Whether `count` of `states` from `offset`, which are distinct and not out, meet the goal. */
export function meetsGoal(
  { kind, distance }: Automaton,
  states: Int32Array,
  count: number,
  offset = 0,
): boolean {
  if (kind === "meet" && count > 1) return false;
  for (let i = 0; i < count; i++) if (distance[states[offset + i]] > 0) return false;
  return true;
}

/** Where `moves` take a runner from `start`. */
export function endOf(next: Int32Array, start: number, moves: Uint8Array): number {
  let state = start;
  for (let i = 0; i < moves.length; i++) state = next[4 * state + moves[i]];
  return state;
}

/**
 * The transitions turned round, as linked lists. The states that `move` takes to `state` are each `at >> 2` in
 * `for (let at = first[4 * state + move]; at >= 0; at = rest[at])`.
 */
export interface Preimages {
  readonly first: Int32Array;
  readonly rest: Int32Array;
}

/** `allocate` gives arrays of the length asked for. */
export function preimagesOf(next: Int32Array, allocate: (length: number) => Int32Array): Preimages {
  const first = allocate(next.length).fill(-1);
  const rest = allocate(next.length);
  for (let at = 0; at < next.length; at++) {
    const target = 4 * next[at] + (at & 3);
    rest[at] = first[target];
    first[target] = at;
  }
  return { first, rest };
}
