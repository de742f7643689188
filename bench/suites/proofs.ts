import { FAMILIES } from "../../src/generate/families.js";
import { type Board, freshBoard, sizeOf } from "../boards.js";
import type { Row, Settings, Suite, Target } from "../suite.js";
import { isSolved, ourRows, round, sum, tally } from "../targets.js";
import { ask, ESCAPE, releaseAt, wayoutOn } from "../wayout.js";

const SEEDS = [0, 1, 2];

/** A maze of each family with one exit and with three, for each of `seeds` added to the run's own. */
function boardsOf(size: number, seeds: readonly number[], { seed = 0 }: Settings): Board[] {
  const names = FAMILIES.filter((family) => family !== "dense").flatMap((family) =>
    [1, 3].map((exits) => `${family}-0${size}-x${exits}`),
  );
  return seeds.flatMap((step) =>
    names.map((name) => ({ ...freshBoard(name, seed + step), name: `${name}-${step + 1}` })),
  );
}

/** A side that ran out of time counts as its time limit. */
function speedUp(rows: readonly Row[], solver: string, title: string, factor: number): Target | undefined {
  const ratios = rows.flatMap(({ runs: { release, [solver]: ours } }) =>
    release && ours && release.seconds >= 1 && (ours.solved || release.solved)
      ? [release.seconds / ours.seconds]
      : [],
  );
  if (ratios.length === 0) return undefined;
  const mean = Math.exp(sum(ratios.map(Math.log)) / ratios.length);
  return {
    goal: `where the release takes 1 s or more on one thread: ${factor} times as fast ${title}`,
    measured: `${round(mean)} times in geometric mean, over ${ratios.length} mazes`,
    met: mean >= factor,
  };
}

export const proofs: Suite = {
  name: "proofs",
  title: "Hard blind proofs",
  about:
    "`escape` on generated mazes of size 16, from three seeds, and of size 18. The release runs on one thread, where it is fastest.",
  timeLimit: 20,
  sample: /^tree-016/,
  cases: (settings) =>
    [...boardsOf(16, SEEDS, settings), ...boardsOf(18, [0], settings)].map((board) => {
      const { release, timeLimit } = settings;
      return {
        name: board.name,
        group: `size ${sizeOf(board)}`,
        solvers: {
          ...wayoutOn(ESCAPE, board, settings),
          release:
            release === undefined
              ? undefined
              : () => ask(ESCAPE, board, timeLimit, ["--threads", "1"], releaseAt(release)),
        },
      };
    }),
  targets: (rows) => [
    tally("size 16, on three seeds: all proven", ourRows(rows, /-016-/), isSolved),
    speedUp(rows, "wayout", "on all threads", 4),
    speedUp(rows, "one-thread", "on one thread", 2),
  ],
};

export const longProofs: Suite = {
  name: "long-proofs",
  title: "Blind proofs at size 20",
  about: "`escape` on 8 generated mazes, with default threads and memory.",
  timeLimit: 60,
  sample: /^tree-020-x1/,
  cases: (settings) =>
    boardsOf(20, [0], settings).map((board) => ({
      name: board.name,
      solvers: { wayout: wayoutOn(ESCAPE, board, settings).wayout },
    })),
  targets: (rows) => [tally("size 20: three quarters proven", ourRows(rows), isSolved, rows.length / 4)],
};
