import type { Drafter } from "./drafter.js";
import { workToLearn } from "./plan-guide.js";
import { LEAST_WORK, playStint, REVISIONS } from "./stint.js";
import type { Workspace } from "./workspace.js";

/** One lineage in this many moves up a league, where it gets this many times the work. */
const SELECTION = 3;
/** The work of a revision in the first league, and of a quick draft, as multiples of the work of learning. */
const FIRST_LEAGUE_WORK = 2;
const QUICK_DRAFT_WORK = 4;
/** No draft for a new lineage takes more of the work so far, and no step takes more of the work left. */
const DRAFT_SHARE = 1 / 8;
const STEP_SHARE = 0.75;
/** The final gets this share of all work, and at least the work of this many stints of the first league. */
const FINAL_SHARE = 0.4;
const FINAL_STINTS = 3;

/** The best of the plans that came from one draft, and the last league that it has played in. */
interface Lineage {
  plan: Uint8Array;
  league: number;
}

/**
 * Decides where the work goes. Revising a plan seldom changes its broad strategy, and a draft says little
 * about where it will lead. So many lineages get a little work, and the best of them more and more, as in
 * successive halving. Before time is up, a final gives all that is left to the shortest plan of any lane.
 */
export class Tournament {
  readonly #workspace: Workspace;
  readonly #drafter: Drafter;
  /** Each league's lineages, with the lengths that they reached there, shortest first. */
  readonly #leagues: { lineage: Lineage; length: number }[][] = [];
  #drafts = 0;

  constructor(workspace: Workspace, drafter: Drafter) {
    this.#workspace = workspace;
    this.#drafter = drafter;
  }

  *run(): Generator<void> {
    const workspace = this.#workspace;
    yield* this.#draft(0);
    // This much work buys a backward beam of a few sets, which on large mazes can halve the plan.
    const narrowBackward = workspace.problem.size * (workspace.board.best()?.length ?? 0);
    yield* this.#draft(Math.min(narrowBackward + 10 * workspace.work, workspace.workLeft / 4));
    while (!this.#drafter.isExhausted) {
      const best = workspace.board.best();
      const { work, workLeft } = workspace;
      const learning = best ? workToLearn(workspace, best.length) : Infinity;
      const leastFinal = FINAL_STINTS * REVISIONS * FIRST_LEAGUE_WORK * learning;
      if (!best || LEAST_WORK * learning >= workLeft) {
        // With no plan to learn from, or no time or memory to learn, ever wider drafts are what remains.
        yield* this.#draft(Math.min(work, STEP_SHARE * workLeft));
      } else if (workLeft < Math.max(FINAL_SHARE * (work + workLeft), leastFinal)) {
        yield* this.#playStint(best, Infinity);
      } else yield* this.#playLeague(learning);
    }
  }

  /** Takes a lineage through its next league, or a new one through the first. */
  *#playLeague(learning: number): Generator<void> {
    const lineage = this.#promote() ?? (yield* this.#newLineage(QUICK_DRAFT_WORK * learning));
    if (!lineage) return;
    const workEach = FIRST_LEAGUE_WORK * learning * SELECTION ** lineage.league;
    lineage.plan = yield* this.#playStint(lineage.plan, workEach);
    this.#leagues[lineage.league] ??= [];
    const league = this.#leagues[lineage.league];
    league.push({ lineage, length: lineage.plan.length });
    league.sort((a, b) => a.length - b.length);
  }

  #promote(): Lineage | undefined {
    for (let league = this.#leagues.length - 1; league >= 0; league--) {
      const leaders = this.#leagues[league].slice(0, this.#leagues[league].length / SELECTION);
      const lineage = leaders.find((entry) => entry.lineage.league === league)?.lineage;
      if (!lineage) continue;
      lineage.league++;
      return lineage;
    }
    return undefined;
  }

  /** Most drafts are quick, but every doubling of the width gets an equal share of the work. */
  *#newLineage(quickWork: number): Generator<void, Lineage | undefined> {
    const most = Math.max(quickWork, DRAFT_SHARE * this.#workspace.work);
    const plan = yield* this.#draft(Math.min(most, quickWork / this.#workspace.random()));
    return plan && { plan, league: 0 };
  }

  /** Drafts are written forward and backward in turn, since either way can be far the better one. */
  *#draft(work: number): Generator<void, Uint8Array | undefined> {
    const length = this.#workspace.board.best()?.length;
    const isBackward = this.#drafts++ % 2 === 1;
    const plan = isBackward && length ? yield* this.#drafter.draftBackward(work, length) : undefined;
    return plan ?? (yield* this.#drafter.draftForward(work));
  }

  #playStint(plan: Uint8Array, workEach: number): Generator<void, Uint8Array> {
    const affordable = (STEP_SHARE * this.#workspace.workLeft) / REVISIONS;
    return playStint(this.#workspace, this.#drafter, plan, Math.min(workEach, affordable));
  }
}
