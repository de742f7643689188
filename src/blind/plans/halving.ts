// Asynchronous successive halving: Li and others, "A system for massively parallel hyperparameter tuning" (2020).

/** One lineage in this many moves up a rung, where it gets this many times the work. */
export const SELECTION = 3;

/** The best of the plans that came from one draft, and the rung that it is to be revised on. */
export interface Lineage {
  plan: Uint8Array;
  rung: number;
}

/**
 * Chooses which plan to revise. Revising seldom changes a plan's broad strategy, and a draft says little about
 * where it will lead. So many lineages get a little work, and the best of them more and more.
 */
export class Halving {
  /** The latest draft of each method, until it is taken up. */
  readonly drafts = new Map<string, Uint8Array>();
  /** Each rung's lineages, with the lengths that they reached there, shortest first. */
  readonly #rungs: { lineage: Lineage; length: number }[][] = [];
  #promoted: Lineage | undefined;

  get hasLineage(): boolean {
    return this.#promoted !== undefined || this.drafts.size > 0;
  }

  /** A lineage that has earned its next rung, or else the oldest draft. */
  take(): Lineage | undefined {
    const promoted = this.#promoted;
    this.#promoted = undefined;
    if (promoted) return promoted;
    for (const [method, plan] of this.drafts) {
      this.drafts.delete(method);
      return { plan, rung: 0 };
    }
    return undefined;
  }

  /** Ranks a lineage that has had its work on its rung. */
  rank(lineage: Lineage): void {
    this.#rungs[lineage.rung] ??= [];
    this.#rungs[lineage.rung].push({ lineage, length: lineage.plan.length });
    this.#rungs[lineage.rung].sort((a, b) => a.length - b.length);
    for (let rung = this.#rungs.length - 1; rung >= 0 && !this.#promoted; rung--) {
      const leaders = this.#rungs[rung].slice(0, this.#rungs[rung].length / SELECTION);
      this.#promoted = leaders.find((entry) => entry.lineage.rung === rung)?.lineage;
    }
    if (this.#promoted) this.#promoted.rung++;
  }
}
