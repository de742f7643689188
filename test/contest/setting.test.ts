import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { answerCase } from "../../src/contest/answer.js";
import { cheapArguments } from "../../src/contest/cheap-argument.js";
import { FORMATS, writeInput, writeOutput } from "../../src/contest/formats.js";
import { validateInput } from "../../src/contest/validate.js";
import { findFault, findLayoutFault } from "../../src/contest/verdict.js";
import { CaseReader } from "../../src/formats/judge.js";
import { isFair } from "../../src/generate/fair.js";
import { suiteOf } from "../../src/generate/test-files.js";
import { seededRandom } from "../../src/run/random.js";
import { COMMAND, wayout } from "../support/command.js";
import { inProcess, solutionFor } from "./in-process.js";

const validate = (format, text) => validateInput(format, Buffer.from(text));

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "wayout-setting-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe.each([
  ["hdu1813", "wrong-order overestimates skips-start not-reset drops-empty-plan last-empty-line"],
  ["uva851", "overestimates skips-start"],
  [
    "hdu1010",
    "arrives-early through-door no-undo off-by-one lower-case no-parity no-cell-count no-distance no-stop",
  ],
])("the suite for %s", (name, bugs) => {
  const format = FORMATS[name];
  const suite = suiteOf(format, seededRandom(7)).map(({ kind, cases }) => ({
    kind,
    cases,
    input: writeInput(format, cases),
    answers: cases.map((contestCase, index) => answerCase(contestCase, index).moves),
  }));
  async function firstFailed(bug) {
    for (const { kind, cases, input, answers } of suite) {
      const { output, ending } = await inProcess(name, bug)(input, format.seconds);
      const fault =
        findFault(format, cases, answers, output) ??
        findLayoutFault(format, writeOutput(format, answers), output);
      if (ending !== "normal" || fault) return kind;
    }
  }

  test("is valid, and the usual solution passes it", async () => {
    for (const { cases, input } of suite) expect(validate(format, input)).toBe(cases.length);
    // uva851 has the mazes of hdu1813.
    if (name !== "uva851") expect(await firstFailed()).toBeUndefined();
  });

  test.each(bugs.split(" "))("fails the bug %s", async (bug) => expect(await firstFailed(bug)).toBeDefined());
});

test.each([
  ["hdu1010", { minSide: 1, maxSide: 3, maxSteps: 4 }],
  ["hdu1010", { minSide: 9, maxSide: 9, maxSteps: 20 }],
  ["hdu1813", { minSide: 2, maxSide: 2 }],
])("a suite for %s keeps to the limits %j", (name, limits) => {
  const format = { ...FORMATS[name], ...limits };
  const suite = suiteOf(format, seededRandom(1));
  expect(suite.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["edge", "random", "hard"]));
  for (const { cases } of suite) expect(validate(format, writeInput(format, cases))).toBe(cases.length);
});

test.each([
  [
    "hdu1010",
    "2 2 1\r\nSD\r\n..\r\n0 0 0\r\n",
    "line 1, column 6: expected a line end, but found a carriage return",
  ],
  ["hdu1010", "2 2 1\nSD\n..\n", 'expected the closing "0 0 0"'],
  ["hdu1010", "2 2 1\nSD\n..\n0 0 0", "expected a line end, but found the end"],
  ["hdu1010", "2 2 1\nSD\n..\n0 0 0\n\n", "expected the end of the input"],
  ["hdu1010", "2 2 01\nSD\n..\n0 0 0\n", 'column 5: expected "1", but found "0"'],
  ["hdu1010", "2 2 1\nsD\n..\n0 0 0\n", 'expected "S"'],
  ["hdu1010", "2 2 1\nSD\n..\n2 2 50\nSD\n..\n0 0 0\n", "case 2, line 4, column 1: T must be from 1 to 49"],
  ["hdu1010", "1 2 1\nSD\n0 0 0\n", "a side must be from 2 to 6"],
  ["hdu1010", "0 0 0\n", "no case"],
  ["hdu1813", "\ufeff1\n0\n", "byte order mark"],
  ["hdu1813", "3\n111\n101\n111\n", "line 3, column 2: this open cell is sealed off"],
  ["uva851", "2\nO.\n..\n", "expected the number of cases"],
])("validate %s refuses %j", (name, text, message) =>
  expect(() => validate(FORMATS[name], text)).toThrow(message),
);

test("validate follows testlib and Kattis, and takes other limits", () => {
  const status = (...options) =>
    wayout(["validate", "hdu1010", ...options], "2 2 50\nSD\n..\n0 0 0\n").status;
  const wider = ["--max-steps", "50"];
  expect([status(), status(...wider), status("--kattis"), status("--kattis", ...wider)]).toEqual([
    3, 0, 43, 42,
  ]);
});

test("validate names each of several files, and one bad file fails them", () => {
  const cwd = scratch();
  for (const steps of [1, 50]) writeFileSync(join(cwd, `${steps}.in`), `2 2 ${steps}\nSD\n..\n0 0 0\n`);
  expect(wayout(["validate", "hdu1010", "50.in", "1.in"], "", { cwd })).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(/^50.in: not valid: .*\n1.in: valid: 1 case\n$/),
  });
});

test("--fair keeps to fair cases, and a folder of walks shows a missing prune", () => {
  const { stdout } = wayout("generate hdu1010 --tight --fair --count 10 --seed 1".split(" "));
  expect([...new CaseReader("hdu1010", stdout)].map((contestCase) => isFair(contestCase))).toEqual(
    Array(10).fill(true),
  );
  const cwd = scratch();
  wayout("generate hdu1010 --count 2 --files 2 --seed 1 --out . --name t".split(" "), "", { cwd });
  const traps = [...new CaseReader("hdu1010", readFileSync(join(cwd, "t-02.in"), "utf8"))];
  expect(traps.map((trap) => [...cheapArguments(trap).keys()])).toEqual([["parity"], ["parity"]]);
});

test.skipIf(process.platform === "win32")("the commands of the setters' page run", () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "solution"), `#!/bin/sh\nexec "$NODE" "$SOLUTION"\n`, { mode: 0o755 });
  const blocks = [...readFileSync("docs/setters.md", "utf8").matchAll(/^```sh\n(.*?)^```/gms)].map(
    (match) => match[1],
  );
  // A busy machine must not run the solution out of time, and two files show the loop.
  const script = `wayout() { "$NODE" "$COMMAND" "$@"; }\n${blocks.join("")}`
    .replace("--files 20", "--files 3 --seed 1 --time-limit 100 --duration 1000")
    .replace("--search-steps 200", "--search-steps 20")
    .replace("in tests/*.in", "in tests/0[12]*.in");
  const env = { ...process.env, NODE: process.execPath, COMMAND, SOLUTION: solutionFor("hdu1010") };
  const { status, stderr } = spawnSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(readdirSync(join(cwd, "tests"))).toEqual(
    expect.arrayContaining(["01-sample.ans", "12-parity.in", "slow-01.in"]),
  );
});
