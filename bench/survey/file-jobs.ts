import { FORMAT_NAMES } from "../../src/contest/formats.js";
import { FAMILIES } from "../../src/generate/families.js";
import { baseline } from "../peers/baselines.js";
import { scratchFile } from "../process.js";
import type { Measurement } from "../suite.js";
import { outputOf } from "../wayout.js";
import { contestFile, manyMazes } from "./inputs.js";
import { BY_CELLS, BY_MAZES, call, command, type Job, type Kind } from "./job.js";
import type { Goal } from "./shapes.js";

const BY_CASES: Kind = { linear: true, sizes: [1, 2000] };

function onManyMazes(name: string, question: Goal, run: (text: string) => Measurement): Job {
  return { ...BY_MAZES, name: `${name}: many-mazes`, run: (order) => run(manyMazes({ ...order, question })) };
}

const ON_FILES: Job[] = [
  onManyMazes("parseMazes", "walk", (text) => call("parseMazes", text)),
  onManyMazes("escape", "escape", (text) => command(["escape", "--json"], text)),
  { ...onManyMazes("gather", "gather", (text) => command(["gather", "--json"], text)), sizes: [1, 300] },
  onManyMazes("walk --longest", "walk", (text) => command(["walk", "--longest"], text)),
  onManyMazes("lengths", "walk", (text) => command(["lengths", "--json"], text)),
  onManyMazes("count", "walk", (text) => command(["count", "--json"], text)),
];

const CONTEST = FORMAT_NAMES.flatMap((format): Job[] => [
  {
    ...BY_CASES,
    name: `judge: ${format}`,
    run: ({ amount, seed }) => command(["judge", format], contestFile(format, amount, seed)),
  },
  {
    ...BY_CASES,
    name: `validate: ${format}`,
    run: ({ amount, seed }) => command(["validate", format], contestFile(format, amount, seed)),
  },
  {
    ...BY_CASES,
    name: `checker: ${format}`,
    run({ amount, seed }) {
      const input = contestFile(format, amount, seed);
      const answer = scratchFile("cases.out", outputOf(["judge", format], input));
      return command(["checker", format, scratchFile("cases.in", input), answer, answer]);
    },
  },
]);

const MAKERS: Job[] = [
  ...FAMILIES.map(
    (family): Job => ({
      ...BY_CELLS,
      name: `generate: ${family}`,
      run: ({ amount, seed }) =>
        command([
          "generate",
          `--family=${family}`,
          `--size=${Math.round(Math.sqrt(amount))}`,
          `--seed=${seed}`,
        ]),
    }),
  ),
  {
    ...BY_MAZES,
    name: "generate: many-mazes",
    run: ({ amount, seed }) => command(["generate", "hdu1813", `--count=${amount}`, `--seed=${seed}`]),
  },
  {
    name: "generate: levels",
    linear: true,
    sizes: [1, 20],
    run: ({ amount, seed }) =>
      command(["generate", "level", "--size=8", `--count=${amount}`, `--seed=${seed}`]),
  },
  {
    name: "difficulty: levels",
    linear: true,
    sizes: [1, 20],
    run: ({ amount, seed }) =>
      command(
        ["difficulty"],
        outputOf(["generate", "level", "--size=8", `--count=${amount}`, `--seed=${seed}`]),
      ),
  },
  {
    name: "stress: hdu1010",
    linear: true,
    sizes: [1, 40],
    run: ({ amount, seed }) =>
      command(["stress", "hdu1010", `--files=${amount}`, `--seed=${seed}`, "--", baseline("hdu1010")]),
  },
];

/** The jobs that read or make whole files. */
export const FILE_JOBS: readonly Job[] = [...ON_FILES, ...CONTEST, ...MAKERS];
