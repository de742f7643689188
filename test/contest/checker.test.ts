import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { expectedAnswers } from "../../src/contest/expected.js";
import { FORMATS } from "../../src/contest/formats.js";
import { findFault } from "../../src/contest/verdict.js";
import { wayout } from "../support/command.js";

const INPUTS = {
  hdu1813: "3\n101\n000\n111\n1\n0\n4\n1101\n0001\n1100\n1001\n",
  uva851: "1\n3\nO.O\n...\nOOO\n",
  hdu1010: "2 2 1\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n",
};
const RIGHT = "east\n\n\neast\nnorth\n";

test.each([
  ["hdu1813", RIGHT, undefined],
  ["hdu1813", "east \r\n\r\n \r\neast north", undefined],
  ["hdu1813", `${RIGHT}\n\n`, undefined],
  ["hdu1813", "north\n\n\neast\nnorth\n", "not-first"],
  ["hdu1813", "east\n\neast\n\neast\nnorth\n", "not-shortest"],
  ["hdu1813", "east\n\n\neast\n", "start-left-inside"],
  ["hdu1813", "east\n\neast\nnorth\n", "format"],
  ["hdu1813", "east\neast\nnorth\n", "format"],
  ["hdu1813", "east\n", "format"],
  ["hdu1813", `${RIGHT}\nwest\n`, "format"],
  ["hdu1813", RIGHT.toUpperCase(), "format"],
  ["uva851", "west\n", undefined],
  ["uva851", "south\nwest\n", "not-shortest"],
  ["uva851", "south\n", "start-left-inside"],
  ["uva851", "", "start-left-inside"],
  ["hdu1010", "YES\r\nNO", undefined],
  ["hdu1010", "NO\nNO\n", "missed-walk"],
  ["hdu1010", "YES\nYES\n", "false-walk"],
  ["hdu1010", "YES\n", "format"],
  ["hdu1010", "YES\nNO\nNO\n", "format"],
  ["hdu1010", "Yes\nNo\n", "format"],
])("%s, output %j: %s", (name, output, cause) => {
  const { cases, answers } = expectedAnswers(FORMATS[name], INPUTS[name]);
  expect(findFault(FORMATS[name], cases, answers, output)?.cause).toBe(cause);
});

const folder = mkdtempSync(join(tmpdir(), "wayout-checker-"));
afterAll(() => rmSync(folder, { recursive: true }));
let fileCount = 0;
function fileWith(text) {
  const path = join(folder, String(fileCount++));
  writeFileSync(path, text);
  return path;
}

const LARGE = `9\n${"111111111\n".repeat(7)}111111101\n111111101\n`;

test.each([
  [0, "a right output", [INPUTS.hdu1813, RIGHT]],
  [0, "a right output and answer", [INPUTS.hdu1813, RIGHT, RIGHT]],
  [1, "a wrong output", [INPUTS.hdu1813, `west\n${RIGHT}`, RIGHT]],
  [2, "a bad word", [INPUTS.hdu1813, "up\n"]],
  [3, "a wrong answer that the output repeats", [INPUTS.hdu1813, `west\n${RIGHT}`, `west\n${RIGHT}`]],
  [3, "an output that beats the answer to a large case", [LARGE, "south\n", "east\nsouth\n"]],
  [3, "an answer to a large case that does not work", [LARGE, "east\n", "east\n"]],
  [3, "a sealed cell", ["3\n111\n101\n111\n", ""]],
  [3, "too few files", [INPUTS.hdu1813]],
  [3, "no files", []],
])("under testlib, exits with %i for %s", (status, _, texts) => {
  const run = wayout(["checker", "hdu1813", ...texts.map(fileWith)]);
  expect(run.status).toBe(status);
  expect(run.stderr).not.toBe("");
});

test.each([
  ["YES\nNO\n", 42, "accepted"],
  ["NO\nNO\n", 43, "case 1: the output is NO"],
  ["maybe", 43, "wrong format"],
])("under Kattis, %j exits with %i", (output, status, message) => {
  const files = [fileWith(INPUTS.hdu1010), fileWith("YES\nNO\n"), `${folder}/`];
  expect(wayout(["checker", "hdu1010", "--kattis", ...files, "some_flag"], output).status).toBe(status);
  expect(readFileSync(join(folder, "judgemessage.txt"), "utf8")).toContain(message);
});

test("takes testlib's whole command line, Kattis's flags, and UTF-16", () => {
  const cwd = mkdtempSync(join(tmpdir(), "wayout-checker-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = {
    in: "2 2 1\nSD\n..\n0 0 0\n",
    ans: "YES\n",
    wide: Buffer.from("\ufeffYES\r\n", "utf16le"),
    bad: "<b>",
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const run = (line, report, input = "") => [
    wayout(["checker", "hdu1010", ...line.split(" ")], input, { cwd }).status,
    readFileSync(join(cwd, report), "utf8"),
  ];
  expect(run("--testset tests --group 1 in wide ans report", "report")).toEqual([0, "accepted\n"]);
  expect(run("in bad ans report -appes", "report")).toEqual([
    2,
    expect.stringMatching(/"presentation-error">[^<]*&#60;b&#62;[^<]*<\/result>/),
  ]);
  expect(run("in ans bad report -APPES", "report")).toEqual([3, expect.stringContaining('outcome = "fail"')]);
  expect(run("--kattis in ans . case_sensitive --tolerance 1", "judgemessage.txt", "YES")).toEqual([
    42,
    "accepted\n",
  ]);
});
