import { numberIn, ownBoards, sizeOf } from "../boards.js";
import { cpsatLongest, tdzddLongest } from "../peers/walks.js";
import type { Suite } from "../suite.js";
import { ourRows, tally } from "../targets.js";
import { LONGEST, wayoutOn } from "../wayout.js";

export const longest: Suite = {
  name: "longest",
  title: "Longest walks",
  about: "`walk --longest` on generated mazes of all five families.",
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
    tally("each proven in 2 s", ourRows(rows), ({ ours }) => ours.solved && ours.seconds <= 2),
  ],
};
