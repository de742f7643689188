import { join } from "node:path";
import { publicBoard, readTable } from "../boards.js";
import type { Row, Suite, Target } from "../suite.js";
import { isSolved, ourRows, round, sum, tally } from "../targets.js";
import { walkCases } from "../walk-cases.js";
import { BY_LENGTH, COUNT, wayoutOn } from "../wayout.js";

/** The sizes at which the first release takes from about a second up. */
const TOTALS = [
  "sparse-020",
  "sparse-022",
  "sparse-024",
  "scatter-040",
  "scatter-044",
  "dense-096",
  "rooms-112",
];
const BY_LENGTHS = [
  "sparse-016",
  "sparse-018",
  "sparse-020",
  "scatter-032",
  "scatter-036",
  "dense-080",
  "rooms-080",
];
const LONG_LIMIT = 600;

const casesOn = walkCases((kind) => kind.split("-")[0]);

function againstRelease(job: string, rows: readonly Row[]): Target | undefined {
  const ratios = ourRows(rows, new RegExp(` ${job}$`)).flatMap(({ ours, runs: { release } }) =>
    release?.solved && release.seconds >= 1 ? [ours.solved ? release.seconds / ours.seconds : 0] : [],
  );
  if (ratios.length === 0) return undefined;
  const mean = Math.exp(sum(ratios.map(Math.log)) / ratios.length);
  return {
    goal: `${job}, where the release takes 1 s or more: 3 times as fast in geometric mean`,
    measured: `${round(mean)} times on ${ratios.length}, and ${round(Math.min(...ratios))} at least`,
    met: mean >= 3,
  };
}

export const wide: Suite = {
  name: "wide",
  title: "Counts on wide mazes",
  about: "Generated mazes that take the release about a second or more.",
  timeLimit: 30,
  sample: /(sparse-020|scatter-032)-corners/,
  cases: (settings) => [
    ...casesOn("count", COUNT, TOTALS, settings),
    ...casesOn("by-length", BY_LENGTH, BY_LENGTHS, settings),
  ],
  targets: (rows) => [againstRelease("count", rows), againstRelease("by-length", rows)],
};

export const bounded: Suite = {
  name: "bounded",
  title: "Counts of bounded length",
  about:
    "The grids of the 2023 International Competition on Graph Counting Algorithms, in 4 GB. Those without a published count have 10 minutes and 18 GB.",
  timeLimit: 60,
  sample: /00[23]/,
  cases(settings) {
    const folder = settings.public;
    if (folder === undefined) return [];
    return [...readTable(join(folder, "icgca/expected.tsv"))].map(([name, { max_steps, count }]) => {
      const megabytes = count === undefined ? "18000" : "4000";
      const args = ["count", "--max-steps", String(max_steps), "--memory-limit", megabytes];
      const board = publicBoard(folder, `icgca/${name}.txt`);
      const limits = count === undefined ? { ...settings, timeLimit: LONG_LIMIT } : settings;
      return {
        name: `${board.name} ${count === undefined ? "open" : "published"}`,
        group: count === undefined ? undefined : "with a published count",
        known: { exact: count },
        solvers: wayoutOn({ ...COUNT, args, isNew: true }, board, limits),
      };
    });
  },
  targets(rows) {
    const open = tally("without a published count: counted", ourRows(rows, /open$/), isSolved);
    return [
      tally("published counts: all", ourRows(rows, /published$/), isSolved),
      open && { ...open, met: undefined },
    ];
  },
};
