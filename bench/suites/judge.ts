import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BOARDS, readTable, seedFor } from "../boards.js";
import { digest } from "../claims.js";
import { randomJudgeFile } from "../judge-files.js";
import { baseline, type ContestFormat } from "../peers/baselines.js";
import { measure, measureNode } from "../process.js";
import type { Case, Measurement, Suite, Target } from "../suite.js";
import { against, type OurRow, ourRows, round, timesAsFast } from "../targets.js";
import { bothThreadCounts, outputOf, WAYOUT } from "../wayout.js";

/** How many times as fast as the C++ solution wayout is to be. */
const SPEED_UPS: Partial<Record<string, number>> = {
  "hdu1813-hard": 20,
  "hdu1813-random": 5,
  "hdu1010-7x7": 30,
  "hdu1010-hard": 4,
};

function generated(...args: string[]): (seed: number) => string {
  return (seed) => outputOf(["generate", ...args, `--seed=${seed}`]);
}

/** The stored hard files were picked for being slow, and these are not, so their speed has no target. */
const FRESH_FILES: Record<string, (seed: number) => string> = {
  "hdu1813-random": (seed) => randomJudgeFile("hdu1813", 2000, seed),
  "hdu1813-one-exit": generated("hdu1813", "--size=8", "--exits=1", "--count=100"),
  "hdu1010-random": (seed) => randomJudgeFile("hdu1010", 5000, seed),
  "hdu1010-tight": generated("hdu1010", "--size=6", "--tight", "--count=1000"),
};

function judgeCase(name: string, input: string, exact: string | undefined, killAfter: number): Case {
  const format = name.split("-")[0] as ContestFormat;
  const run = (...command: string[]): Measurement =>
    measure({ command, input, killAfter, read: ({ stdout }) => ({ exact: digest(stdout) }) });
  return {
    name,
    known: { exact },
    solvers: {
      ...bothThreadCounts((flags) => run(...WAYOUT, "judge", format, ...flags)),
      "c++": () => run(baseline(format)),
      node: measureNode,
    },
  };
}

function speed(row: OurRow): Target | undefined {
  if (row.name !== "hdu1010-random") return timesAsFast(row, "c++", SPEED_UPS[row.name]);
  return against(row, "node", (ours, idle) => ({
    goal: "at most 4 times `node -e 0`",
    measured: `${round(ours.seconds / idle.seconds)} times`,
    met: ours.seconds <= 4 * idle.seconds,
  }));
}

function memory(row: OurRow): Target | undefined {
  return against(row, "node", (ours, idle) => ({
    goal: "within 32 MB of an idle Node",
    measured: `${Math.round(ours.megabytes - idle.megabytes)} MB above`,
    met: ours.megabytes <= idle.megabytes + 32,
  }));
}

export const judge: Suite = {
  name: "judge",
  title: "Contest files",
  timeLimit: 60,
  repeats: 9,
  sample: /./,
  cases({ seed, timeLimit }) {
    if (seed !== undefined) {
      return Object.entries(FRESH_FILES).map(([name, make]) =>
        judgeCase(name, make(seedFor(name, seed)), undefined, timeLimit),
      );
    }
    return Array.from(readTable(join(BOARDS, "judge.tsv")), ([name, facts]) =>
      judgeCase(name, readFileSync(join(BOARDS, `${name}.in`), "utf8"), facts.output_digest, timeLimit),
    );
  },
  targets: (rows) => [...ourRows(rows).map(speed), ...ourRows(rows).map(memory)],
};
