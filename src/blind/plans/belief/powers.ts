import type { Turns } from "../../../run/scheduler.js";
import type { Workspace } from "../workspace.js";

const SQUARINGS = 4;
/** Each table makes this many times the moves of the one before. */
export const RADIX = 2 ** SQUARINGS;
/** A move gets tables once its runs have cost this many steps for each state, about what the tables cost. */
const BREAK_EVEN = 16;

/** Tables of where 16, 256, 4096, … equal moves take each state, so that a long straight run is a few look-ups. */
export class Powers {
  readonly #workspace: Workspace;
  /** For each move, its tables from the smallest up. */
  readonly #tables: Int32Array[][] = [[], [], [], []];
  readonly #stepsWithout = [0, 0, 0, 0];

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The tables for a run of `times` moves by `runners`, or as many of them as pay and fit. */
  *tablesFor(move: number, times: number, runners: number): Turns<readonly Int32Array[]> {
    const { automaton, arena } = this.#workspace;
    const states = automaton.size + 2;
    const tables = this.#tables[move];
    this.#stepsWithout[move] += times * runners;
    if (this.#stepsWithout[move] < BREAK_EVEN * states) return tables;
    while (RADIX ** (tables.length + 1) <= times && 16 * states < arena.budget.memoryLeft) {
      tables.push(yield* this.#raise(tables.at(-1) ?? this.#column(move)));
    }
    return tables;
  }

  #column(move: number): Int32Array {
    const { size, next } = this.#workspace.automaton;
    const column = new Int32Array(size + 2);
    for (let state = 0; state < column.length; state++) column[state] = next[4 * state + move];
    return column;
  }

  *#raise(base: Int32Array): Turns<Int32Array> {
    const pair = [new Int32Array(base.length), this.#workspace.arena.ints(base.length)];
    let source = base;
    for (let i = 0; i < SQUARINGS; i++) {
      const target = pair[i & 1];
      yield* this.#workspace.inBatches(base.length, 1, (from, to) =>
        compose(source, source, target, from, to),
      );
      source = target;
    }
    return source;
  }
}

/** Writes where `table` takes each of `source[from..to)`. */
export function compose(
  table: Int32Array,
  source: Int32Array,
  target: Int32Array,
  from: number,
  to: number,
): void {
  for (let i = from; i < to; i++) target[i] = table[source[i]];
}
