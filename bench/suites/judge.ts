import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BOARDS, readTable, seedFor } from "../boards.js";
import { digest } from "../claims.js";
import { baseline, type ContestFormat } from "../peers/baselines.js";
import { measure, measureNode } from "../process.js";
import type { Case, Measurement, Settings, Suite, Target } from "../suite.js";
import { against, type OurRow, ourRows, round, timesAsFast } from "../targets.js";
import { allVersions, outputOf } from "../wayout.js";

/** How many times as fast as the C++ solution wayout is to be, and how to generate a file like the stored one. */
const FILES: Record<string, { speedUp?: number; recipe: string }> = {
  "hdu1813-hard": { speedUp: 20, recipe: "--hardest --search-steps 400 --ceiling 5e7 --count 17" },
  "hdu1813-random": { speedUp: 5, recipe: "--count 2000" },
  "hdu1010-7x7": { speedUp: 30, recipe: "--tight --size 7 --count 40" },
  "hdu1010-hard": { speedUp: 4, recipe: "--tight --size 6 --count 1000" },
  "hdu1010-random": { recipe: "--count 5000" },
};

function judgeCase(name: string, { seed, timeLimit, release }: Settings): Case {
  const format = name.split("-")[0] as ContestFormat;
  let input = seed === undefined ? readFileSync(join(BOARDS, `${name}.in`), "utf8") : undefined;
  const run = (...command: string[]): Measurement => {
    input ??= outputOf([
      "generate",
      format,
      ...FILES[name].recipe.split(" "),
      `--seed=${seedFor(name, seed)}`,
    ]);
    return measure({
      command,
      input,
      killAfter: timeLimit,
      read: ({ stdout }) => ({ exact: digest(stdout) }),
    });
  };
  return {
    name,
    known: seed === undefined ? { exact: readTable(join(BOARDS, "judge.tsv")).get(name)?.output_digest } : {},
    solvers: {
      ...allVersions({ release }, (program, flags) => run(...program, "judge", format, ...flags)),
      "c++": () => run(baseline(format)),
      node: measureNode,
    },
  };
}

function speed(row: OurRow): Target | undefined {
  const { speedUp } = FILES[row.name];
  if (speedUp) return timesAsFast(row, "c++", speedUp);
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
  about:
    "Whole input files, beside the usual C++ solutions and an idle Node. `hard` and `7x7` hold the cases on which those solutions are slowest.",
  timeLimit: 60,
  repeats: 9,
  sample: /./,
  cases: (settings) => Object.keys(FILES).map((name) => judgeCase(name, settings)),
  targets: (rows) => [...ourRows(rows).map(speed), ...ourRows(rows).map(memory)],
};
