import type { Drafter } from "./drafter.js";
import type { Range, Workspace } from "./workspace.js";

/** One lineage in this many moves up a league, where it gets this many times the work. */
const SELECTION = 3;
/** The revisions in a stint. The first change a plan's strategy, and the last only its details. */
const STINT = 6;
const FIRST_CLUMSINESS: Range = [0.1, 0.25];
const LAST_CLUMSINESS = 0.01;
/** The least work for a revision, as a multiple of the work of learning from the old plan. */
const LEAST_WORK = 2;
/** A new lineage's draft takes at least the work of this many revisions, and at most this share of all. */
const DRAFT_WORK = 2;
const DRAFT_SHARE = 1 / 8;
/** A stint ends early once this many revisions in a row have left the length as it was. */
const MOST_REPEATS = 2;
/** A revision that is this many times as long as the best of its stint is not built on. */
const SETBACK = 1.25;
/** The share of all work that the final gets, and the stints of least work that it has at any rate. */
const FINAL_SHARE = 0.4;
const FINAL_STINTS = 3;
/** No stint takes more of the work that is left. */
const STINT_SHARE = 0.55;

/** The best of the plans that came from one draft, and the last league that it has played in. */
interface Lineage {
  plan: Uint8Array;
  league: number;
}

/**
 * Decides where the work goes. Revising a plan seldom changes its broad strategy, and a draft says little
 * about where it will lead. So many lineages get a little work, and the best of them more and more, as in
 * successive halving. Before time is up, the shortest plan of any lane gets all that is left.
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
    const drafter = this.#drafter;
    let finalClumsiness = FIRST_CLUMSINESS[0];
    yield* this.#draft(0);
    yield* this.#draft(Math.min(10 * this.#workspace.work, this.#workspace.workLeft / 6));
    while (!drafter.isExhausted) {
      const best = this.#workspace.board.best();
      const { work, workLeft } = this.#workspace;
      const least = best ? LEAST_WORK * drafter.workToLearn(best) : Infinity;
      if (!best || least >= workLeft) {
        // With no plan to learn from, or no time or memory to learn, ever wider drafts are what remains.
        yield* this.#draft(Math.min(work, STINT_SHARE * workLeft));
      } else if (workLeft < Math.max(FINAL_SHARE * (work + workLeft), FINAL_STINTS * STINT * least)) {
        yield* this.#playStint(best, finalClumsiness, Infinity);
        finalClumsiness = Math.max(LAST_CLUMSINESS, finalClumsiness / 2);
      } else yield* this.#playLeague(least);
    }
  }

  /** Takes a lineage through its next league, or a new one through the first. */
  *#playLeague(leastWork: number): Generator<void> {
    let lineage = this.#promote();
    if (!lineage) {
      // Most drafts are quick, but every doubling of the width gets an equal share of the work.
      const quick = DRAFT_WORK * leastWork;
      const most = Math.max(quick, DRAFT_SHARE * this.#workspace.work);
      const plan = yield* this.#draft(Math.min(most, quick / this.#workspace.random()));
      if (!plan) return;
      lineage = { plan, league: 0 };
    }
    const clumsiness = this.#workspace.within(FIRST_CLUMSINESS);
    lineage.plan = yield* this.#playStint(lineage.plan, clumsiness, leastWork * SELECTION ** lineage.league);
    this.#leagues[lineage.league] ??= [];
    const league = this.#leagues[lineage.league];
    league.push({ lineage, length: lineage.plan.length });
    league.sort((a, b) => a.length - b.length);
  }

  /** Drafts are written forward and backward in turn, since either way can be far the better one. */
  *#draft(work: number): Generator<void, Uint8Array | undefined> {
    const length = this.#workspace.board.best()?.length;
    const isBackward = this.#drafts++ % 2 === 1;
    const plan = isBackward && length ? yield* this.#drafter.draftBackward(work, length) : undefined;
    return plan ?? (yield* this.#drafter.draftForward(work));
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

  /** The best of a series of revisions. Longer plans are built on too, for they often lead to shorter ones. */
  *#playStint(plan: Uint8Array, clumsiness: number, mostWork: number): Generator<void, Uint8Array> {
    const drafter = this.#drafter;
    const cooling = (LAST_CLUMSINESS / clumsiness) ** (1 / (STINT - 1));
    const work = Math.min(mostWork, (STINT_SHARE * this.#workspace.workLeft) / STINT);
    let best = plan;
    let latest = plan;
    for (let i = 0, repeats = 0; i < STINT && repeats < MOST_REPEATS && !drafter.isExhausted; i++) {
      const learning = drafter.workToLearn(latest);
      const beamWork = Math.max(work, LEAST_WORK * learning) - learning;
      if (learning === Infinity) break;
      const revised = (yield* drafter.revise(latest, clumsiness * cooling ** i, beamWork)) ?? best;
      repeats = revised.length === latest.length ? repeats + 1 : 0;
      if (revised.length <= best.length) best = revised;
      latest = revised.length <= SETBACK * best.length ? revised : best;
    }
    return best;
  }
}
