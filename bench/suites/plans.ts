import { freshBoard, numberIn, ownBoards, sizeOf } from "../boards.js";
import { synchrowords } from "../peers/synchrowords.js";
import type { Case, Row, Settings, Suite, Target } from "../suite.js";
import { type OurRow, ourRows, round, sum, tally } from "../targets.js";
import { ask, ESCAPE, wayoutOn } from "../wayout.js";
import { knownPlan } from "./exact.js";

/** The better of synchrowords' beam in this run, and its best one on record. */
function bestBeam({ toBeat = Infinity, runs }: Row): number {
  return Math.min(toBeat, runs.synchrowords?.atMost ?? Infinity);
}

function ourLength({ ours }: OurRow): number {
  return ours.atMost ?? Infinity;
}

function saving(rows: readonly OurRow[]): Target | undefined {
  if (rows.length === 0) return undefined;
  const [ours, theirs] = [sum(rows.map(ourLength)), sum(rows.map(bestBeam))];
  return {
    goal: "size 64: 10% shorter in total",
    measured: `${round(100 * (1 - ours / theirs))}% shorter: ${ours} moves against ${theirs}`,
    met: ours <= 0.9 * theirs,
  };
}

const CORRIDORS = "tree-2048-x1";

function corridors({ seed, timeLimit }: Settings): Case {
  return {
    name: CORRIDORS,
    solvers: { wayout: () => ask(ESCAPE, freshBoard(CORRIDORS, seed), timeLimit, []) },
  };
}

export const plans: Suite = {
  name: "plans",
  title: "Good blind plans",
  about:
    "`escape` on generated mazes that are too large for a proof. The second figure is the length of the plan.",
  timeLimit: 10,
  sample: /scatter-064-x1/,
  cases: (settings) => [
    ...ownBoards("escape", settings, (board) => sizeOf(board) >= 20).map((board) => ({
      name: board.name,
      group: `size ${sizeOf(board)}`,
      known: knownPlan(board),
      toBeat: numberIn(board.facts, "synchrowords_beam"),
      solvers: {
        ...wayoutOn(ESCAPE, board, settings),
        synchrowords: synchrowords("beam", board, settings),
      },
    })),
    corridors(settings),
  ],
  targets(rows) {
    const contested = rows.filter((row) => bestBeam(row) < Infinity);
    return [
      tally(
        "never longer than synchrowords' best beam",
        ourRows(contested),
        (row) => ourLength(row) <= bestBeam(row),
      ),
      saving(ourRows(contested, /-064-/)),
      tally("a plan for 2048 × 2048 corridors", ourRows(rows, /-2048-/), (row) => ourLength(row) < Infinity),
    ];
  },
};
