import type { Grid } from "../../src/maze/grid.js";
import type { Solvers } from "./protocol.js";

/** What the jobs about one maze under one set of rules share. */
export type Subject = Partial<Solvers["blind"]["job"] & Solvers["longest"]["job"]> & { readonly grid: Grid };

/** Where one search stands. */
export interface Entry<Name extends keyof Solvers = keyof Solvers> {
  readonly solver: Name;
  readonly steps?: number;
  /** `waiting` lasts until the first news. `done` need not mean that the answer is complete. */
  readonly phase: "waiting" | "working" | "done" | "failed";
  readonly result?: Solvers[Name]["result"];
  /** Spent and allowed, over all of the search's runs. */
  readonly seconds: number;
  readonly timeLimit: number;
  readonly message?: string;
}

const notebooks = new WeakMap<Grid, Map<string, Notebook>>();

/**
 * Every search that was made on a subject. It lives as long as its maze, so a visitor who comes back by undo or
 * from another question finds all that was known.
 */
export class Notebook {
  entries: readonly Entry[] = [];
  /** Grows whenever a result changes, and not with the clock. */
  revision = 0;

  private constructor(readonly subject: Subject) {}

  static of(subject: Subject): Notebook {
    const { grid, ...rules } = subject;
    const key = JSON.stringify(rules);
    const byRules = notebooks.get(grid) ?? new Map<string, Notebook>();
    const notebook = byRules.get(key) ?? new Notebook(subject);
    notebooks.set(grid, byRules.set(key, notebook));
    return notebook;
  }

  find<Name extends keyof Solvers>(solver: Name, steps?: number): Entry<Name> | undefined {
    return entriesOf(this.entries, solver).find((entry) => entry.steps === steps);
  }

  write(entry: Entry): void {
    const earlier = this.find(entry.solver, entry.steps);
    if (entry.result !== earlier?.result) this.revision++;
    this.entries = [...this.entries.filter((other) => other !== earlier), entry];
  }
}

export function entriesOf<Name extends keyof Solvers>(
  entries: readonly Entry[],
  solver: Name,
): Entry<Name>[] {
  return entries.filter((entry): entry is Entry<Name> => entry.solver === solver);
}

export function hasEnded({ phase }: Pick<Entry, "phase">): boolean {
  return phase === "done" || phase === "failed";
}
