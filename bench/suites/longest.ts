import { numberIn, ownBoards, sizeOf } from "../boards.js";
import { cpsatLongest, tdzddLongest } from "../peers/walks.js";
import type { Suite } from "../suite.js";
import { isSolved, ourRows, tally } from "../targets.js";
import { LONGEST, wayoutOn } from "../wayout.js";

export const longest: Suite = {
  name: "longest",
  title: "Longest walks",
  timeLimit: 10,
  sample: /-0(16|24)-corners|(dense|rooms)-064/,
  cases: (settings) =>
    ownBoards("walk", settings).map((board) => ({
      name: board.name,
      group: `size ${sizeOf(board)}`,
      known: {
        atLeast: numberIn(board.facts, "longest_known"),
        atMost: numberIn(board.facts, "upper_bound"),
      },
      solvers: {
        ...wayoutOn(LONGEST, board, settings),
        tdzdd: tdzddLongest(board, settings),
        "cp-sat": cpsatLongest(board, settings),
      },
    })),
  targets: (rows) => [
    tally("all proven but four at most", ourRows(rows), isSolved, 4),
    tally(
      "the rest within 2% of their bound",
      ourRows(rows).filter((row) => !isSolved(row)),
      ({ ours: { atLeast = 0, atMost = Infinity } }) => atLeast >= 0.98 * atMost,
    ),
  ],
};
