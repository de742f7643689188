import { join } from "node:path";
import { type Board, numberIn, ownBoards, publicBoard, readTable } from "../boards.js";
import { claimCounts, claimLengths } from "../claims.js";
import { tdzddByLength, tdzddCount } from "../peers/walks.js";
import type { Case, Settings, Suite } from "../suite.js";
import { isSolved, ourRows, tally } from "../targets.js";
import { BY_LENGTH, COUNT, LENGTHS, LONGEST, SHORTEST, wayoutOn } from "../wayout.js";

/** Expands `3..9,25..141`, in steps of two. */
function expandRanges(ranges: string): number[] {
  return ranges.split(",").flatMap((range) => {
    const [first, last] = range.split("..").map(Number);
    return Array.from({ length: (last - first) / 2 + 1 }, (_, i) => first + 2 * i);
  });
}

function countCase(board: Board, settings: Settings): Case {
  return {
    name: `${board.name} count`,
    group: "count",
    known: { exact: board.facts.count },
    solvers: { ...wayoutOn(COUNT, board, settings), tdzdd: tdzddCount(board, settings) },
  };
}

function ownCases(board: Board, settings: Settings): Case[] {
  const { lengths, by_length_digest } = board.facts;
  return [
    {
      name: `${board.name} lengths`,
      group: "lengths",
      known: lengths === undefined ? {} : claimLengths(expandRanges(lengths)),
      solvers: {
        ...wayoutOn(LENGTHS, board, settings),
        tdzdd: tdzddByLength(board, settings, (table) => claimLengths(table.map(([steps]) => Number(steps)))),
      },
    },
    countCase(board, settings),
    {
      name: `${board.name} by-length`,
      group: "count by length",
      known: { exact: by_length_digest },
      solvers: {
        ...wayoutOn(BY_LENGTH, board, settings),
        tdzdd: tdzddByLength(board, settings, claimCounts),
      },
    },
  ];
}

function publicCases(folder: string, settings: Settings): Case[] {
  return [...readTable(join(folder, "walks/expected.tsv"))].flatMap(([name, facts]) => {
    const board = publicBoard(folder, `walks/${name}.txt`, facts);
    const longest = numberIn(facts, "longest");
    const longestCase = {
      name: `${board.name} longest`,
      known: { atLeast: longest, atMost: longest },
      solvers: wayoutOn(LONGEST, board, settings),
    };
    const shortestCase = {
      name: `${board.name} lengths`,
      group: "lengths",
      known: { exact: facts.shortest },
      solvers: wayoutOn(SHORTEST, board, settings),
    };
    return facts.count === undefined
      ? [longestCase]
      : [longestCase, shortestCase, countCase(board, settings)];
  });
}

export const counts: Suite = {
  name: "counts",
  title: "Lengths and counts",
  about: "Generated mazes of all five families, of size 8 to 64.",
  timeLimit: 10,
  sample: /(dense-064|rooms-064|scatter-024|sparse-012)-corners/,
  cases(settings) {
    const { public: folder, seed } = settings;
    const boards = ownBoards("walk", settings, ({ facts }) => facts.count !== undefined);
    const others = folder === undefined || seed !== undefined ? [] : publicCases(folder, settings);
    return [...boards.flatMap((board) => ownCases(board, settings)), ...others];
  },
  targets: (rows) =>
    ["lengths", "count", "by-length", "longest"].map((job) =>
      tally(`${job}: all answered`, ourRows(rows, new RegExp(` ${job}$`)), isSolved),
    ),
};
