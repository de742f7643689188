import type { Board } from "../boards.js";
import { claimCounts } from "../claims.js";
import { ggcount, tdzddByLength, tdzddCount } from "../peers/walks.js";
import type { Suite } from "../suite.js";
import { against, ourRows, round, timesAsFast } from "../targets.js";
import { BY_LENGTH, COUNT, wayoutOn } from "../wayout.js";

/** OEIS A007764. */
const WALKS_14 = "69450664761521361664274701548907358996488";
/** GGCount and wayout check each other on these. */
const LARGE_SIDES = [15, 16, 17];
/** From TdZdd. */
const BY_LENGTH_12_DIGEST = "0f0fbf065452c326";

function emptyBoard(side: number): Board {
  const floor = Array(side).fill(".".repeat(side)).join("\n");
  return { name: `empty-${side}`, facts: {}, text: () => `S${floor.slice(1, -1)}D\n` };
}

export const empty: Suite = {
  name: "empty",
  title: "Counts on empty grids",
  about: "Walks between opposite corners.",
  timeLimit: 40,
  repeats: 3,
  sample: /-1[245]/,
  cases(settings) {
    const [side12, side14] = [emptyBoard(12), emptyBoard(14)];
    return [
      {
        name: "empty-14 count",
        known: { exact: WALKS_14 },
        solvers: {
          ...wayoutOn(COUNT, side14, settings),
          tdzdd: tdzddCount(side14, settings),
          ggcount: ggcount(14, settings),
        },
      },
      ...LARGE_SIDES.map((side) => ({
        name: `empty-${side} count`,
        solvers: { ...wayoutOn(COUNT, emptyBoard(side), settings), ggcount: ggcount(side, settings) },
      })),
      {
        name: "empty-12 by-length",
        known: { exact: BY_LENGTH_12_DIGEST },
        solvers: {
          ...wayoutOn(BY_LENGTH, side12, settings),
          tdzdd: tdzddByLength(side12, settings, claimCounts),
        },
      },
    ];
  },
  targets(rows) {
    const [count] = ourRows(rows, /-14 count/);
    return [
      timesAsFast(count, "tdzdd", 3),
      against(count, "tdzdd", (ours, theirs) => ({
        goal: "25% of tdzdd's memory",
        measured: `${round((100 * ours.megabytes) / theirs.megabytes)}%`,
        met: ours.megabytes <= theirs.megabytes / 4,
      })),
      timesAsFast(count, "ggcount"),
      ...ourRows(rows, /-1[5-7] count/).map((row) => {
        const alone = row.runs["one-thread"];
        return alone && timesAsFast({ ...row, name: `${row.name}, one thread`, ours: alone }, "ggcount", 1);
      }),
      timesAsFast(ourRows(rows, /by-length/)[0], "tdzdd", 3),
    ];
  },
};
