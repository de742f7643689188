import { type Board, ownBoards, sizeOf } from "../boards.js";
import { synchrowords } from "../peers/synchrowords.js";
import type { Claim, Row, Suite, Target } from "../suite.js";
import { isSolved, ourRows, round, sum, tally } from "../targets.js";
import { ESCAPE, wayoutOn } from "../wayout.js";

export function knownPlan({ facts: { first_plan: plan } }: Board): Claim {
  return plan === undefined ? {} : { atLeast: plan.length, atMost: plan.length, exact: plan };
}

/** A side that ran out of time counts as its time limit. */
function speedUp(rows: readonly Row[]): Target | undefined {
  const ratios = ourRows(rows).flatMap(({ ours, runs: { synchrowords: theirs } }) =>
    theirs && theirs.seconds >= 0.5 && (ours.solved || theirs.solved) ? [theirs.seconds / ours.seconds] : [],
  );
  if (ratios.length === 0) return undefined;
  const mean = Math.exp(sum(ratios.map(Math.log)) / ratios.length);
  const least = Math.min(...ratios);
  return {
    goal: "where synchrowords takes 0.5 s or more: 5 times as fast in geometric mean, and slower on none",
    measured: `${round(mean)} times over ${ratios.length} mazes, and ${round(least)} times at worst`,
    met: mean >= 5 && least >= 1,
  };
}

export const exact: Suite = {
  name: "exact",
  title: "Shortest blind plans",
  about: "`escape` on generated mazes with one exit or three.",
  timeLimit: 20,
  repeats: 3,
  sample: /-01[02]-|-014-x1/,
  cases: (settings) =>
    ownBoards("escape", settings, (board) => sizeOf(board) <= 16).map((board) => ({
      name: board.name,
      group: `size ${sizeOf(board)}`,
      known: knownPlan(board),
      solvers: {
        ...wayoutOn(ESCAPE, board, settings),
        synchrowords: synchrowords("exact", board, settings),
      },
    })),
  targets: (rows) => [
    tally(
      "up to size 12: each proven in under a second",
      ourRows(rows, /-0(08|10|12)-/),
      ({ ours }) => ours.solved && ours.seconds < 1,
    ),
    tally("size 14: all proven", ourRows(rows, /-014-/), isSolved),
    tally("size 16: all proven but one at most", ourRows(rows, /-016-/), isSolved, 1),
    speedUp(rows),
  ],
};
