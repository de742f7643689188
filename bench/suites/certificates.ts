import { spawnSync } from "node:child_process";
import { type Board, ownBoards, sizeOf } from "../boards.js";
import { scratchFile } from "../process.js";
import type { Measurement, Settings, Suite } from "../suite.js";
import { isSolved, ourRows, tally } from "../targets.js";
import { ask, ESCAPE } from "../wayout.js";

const SMALL = { size: 12, seconds: 5 };
const LARGEST = 14;

/** The checker's time is not counted. */
function certified(board: Board, { timeLimit, lrat }: Settings): Measurement {
  const prefix = scratchFile("proof");
  const run = ask(ESCAPE, board, timeLimit, ["--proof", prefix]);
  if (!run.solved || lrat === undefined) return run;
  const { stdout } = spawnSync(lrat, [`${prefix}.cnf`, `${prefix}.lrat`], { encoding: "utf8" });
  return /^[cs] VERIFIED/m.test(stdout)
    ? run
    : { ...run, solved: false, fault: "the checker rejects the proof" };
}

export const certificates: Suite = {
  name: "certificates",
  title: "Proofs that others can check",
  about: "`escape --proof` finds a shortest plan, and writes its optimality as CNF and LRAT.",
  timeLimit: 60,
  sample: /scatter-012-x1/,
  cases: (settings) =>
    ownBoards("escape", settings, (board) => sizeOf(board) <= LARGEST).map((board) => ({
      name: board.name,
      group: `size ${sizeOf(board)}`,
      solvers: { wayout: () => certified(board, settings) },
    })),
  targets(rows, timeLimit) {
    const small = ourRows(rows).filter((row) => sizeOf(row) <= SMALL.size);
    const large = ourRows(rows).filter((row) => sizeOf(row) > SMALL.size);
    return [
      tally(
        `to size ${SMALL.size}: each in ${SMALL.seconds} s`,
        small,
        ({ ours }) => ours.solved && ours.seconds <= SMALL.seconds,
      ),
      tally(`size ${LARGEST}: most in ${timeLimit} s`, large, isSolved, (large.length - 1) >> 1),
    ];
  },
};
