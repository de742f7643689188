import type { Drafter } from "./drafter.js";
import { workToLearn } from "./plan-guide.js";
import type { Range, Workspace } from "./workspace.js";

/** A stint has bold revisions, which change the course of a plan, then careful ones, which change details. */
export const REVISIONS = 6;
const BOLD_REVISIONS = 4;
/** The least work for a revision, as a multiple of the work of learning from the old plan. */
export const LEAST_WORK = 1.25;
/** The clumsiness of the first bold revision. Each one after it has less, by `COOLING`. */
const BOLD_CLUMSINESS: Range = [0.12, 0.25];
const COOLING = 0.78;
/** The random moves over a whole plan in a careful revision. Between careful and bold, beams lose their way. */
const CAREFUL_SLIPS: Range = [1, 3];
/** This last share of all work is too little for bold revisions to pay. */
const CAREFUL_SHARE = 0.06;
/** A bold revision that is this many times as long as the best is not built on. */
const SETBACK = 1.25;
/** A stint ends early once this many revisions in a row have left the length as it was. */
const MOST_REPEATS = 2;

/** The best of a series of revisions. Longer plans are built on too, for they often lead to shorter ones. */
export function* playStint(
  workspace: Workspace,
  drafter: Drafter,
  plan: Uint8Array,
  workEach: number,
): Generator<void, Uint8Array> {
  const boldest = workspace.within(BOLD_CLUMSINESS);
  let best = plan;
  let latest = plan;
  for (let i = 0, repeats = 0; i < REVISIONS && repeats < MOST_REPEATS && !drafter.isExhausted; i++) {
    const isBold = i < BOLD_REVISIONS && workspace.workLeft > CAREFUL_SHARE * workspace.work;
    const old = isBold && latest.length <= SETBACK * best.length ? latest : best;
    const learning = workToLearn(workspace, old.length);
    if (learning === Infinity) break;
    const careful = Math.min(boldest, workspace.within(CAREFUL_SLIPS) / old.length);
    const beamWork = Math.max(workEach, LEAST_WORK * learning) - learning;
    latest = (yield* drafter.revise(old, isBold ? boldest * COOLING ** i : careful, beamWork)) ?? best;
    repeats = latest.length === old.length ? repeats + 1 : 0;
    if (latest.length <= best.length) best = latest;
  }
  return best;
}
