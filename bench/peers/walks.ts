import type { Board } from "../boards.js";
import type { CountTable } from "../claims.js";
import { extract, measure, type Output, scratchFile } from "../process.js";
import type { Claim, Measurement, Settings } from "../suite.js";
import { orderedGraph, type PeerGraph, usableGraph } from "./graph.js";

type Runner = (() => Measurement) | undefined;

/** Runs a program on TdZdd's files: a line of neighbours for each vertex, and the two ends, counted from 1. */
function runTdzdd(
  command: string[],
  { neighbours, start, door }: PeerGraph,
  killAfter: number,
  read: (output: Output) => Claim,
): Measurement {
  const lines = (rows: number[][]): string =>
    rows.map((row) => `${row.map((v) => v + 1).join(" ")}\n`).join("");
  const files = [
    scratchFile("graph.dat", lines(neighbours)),
    scratchFile("ends.dat", lines([[start, door]])),
  ];
  return measure({ command: [...command, ...files], killAfter, read });
}

export function tdzddCount(board: Board, { ddpaths, timeLimit }: Settings): Runner {
  if (ddpaths === undefined) return undefined;
  return () =>
    runTdzdd([ddpaths, "-count"], orderedGraph(board), timeLimit, ({ stderr }) => ({
      exact: extract(stderr, /^\s*#solution = (\d+)/m),
    }));
}

export function tdzddByLength(
  board: Board,
  { ddlengths, timeLimit }: Settings,
  claim: (table: CountTable) => Claim,
): Runner {
  if (ddlengths === undefined) return undefined;
  return () =>
    runTdzdd([ddlengths], orderedGraph(board), timeLimit, ({ stdout }) =>
      claim(Array.from(stdout.matchAll(/(\d+) (\d+)/g), (line) => line.slice(1))),
    );
}

export function tdzddLongest(board: Board, { ddlengths, timeLimit }: Settings): Runner {
  if (ddlengths === undefined) return undefined;
  return () =>
    runTdzdd([ddlengths, "-longest"], orderedGraph(board), timeLimit, ({ stdout }) => {
      const longest = Number(extract(stdout, /(\d+)/));
      return { atLeast: longest, atMost: longest };
    });
}

/** Counts the walks between opposite corners of an empty grid. GGCount measures a side in edges. */
export function ggcount(side: number, { ggcount: path, timeLimit }: Settings): Runner {
  if (path === undefined) return undefined;
  return () =>
    measure({
      command: [path, "-q", String(side - 1)],
      killAfter: timeLimit,
      read: ({ stdout }) => ({ exact: extract(stdout, /^(\d+)$/m) }),
    });
}

/** CP-SAT reports its own seconds, so that it is not charged for Python. */
export function cpsatLongest(board: Board, { cpsat, timeLimit }: Settings): Runner {
  if (cpsat === undefined) return undefined;
  return () => {
    const { neighbours, start, door } = usableGraph(board);
    const arcs = neighbours.flatMap((others, from) => others.map((to) => [from, to]));
    return measure({
      command: [cpsat, "bench/peers/cpsat.py"],
      input: JSON.stringify({ arcs, size: neighbours.length, start, door, timeLimit }),
      killAfter: timeLimit + 5,
      read: ({ stdout }) => JSON.parse(stdout),
    });
  };
}
