import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { wayout } from "../support/command.js";
import { refutes } from "../support/lrat.js";

const MAZE = "1101\n0001\n1100\n1001\n";
const HARD = wayout(["generate", "escape", "--size", "13", "--seed", "1"]).stdout;

describe("--proof", () => {
  let cwd = "";
  beforeEach(() => {
    cwd = mkdtempSync(join(tmpdir(), "wayout-"));
  });
  afterEach(() => rmSync(cwd, { recursive: true }));
  const prove = (input, ...options) =>
    wayout(["escape", "--json", "--proof", "p", ...options], input, { cwd });
  const read = (name) => readFileSync(join(cwd, name), "utf8");

  test("writes the formula that export gives, and its refutation", () => {
    const { status, stdout } = prove(MAZE);
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({ moves: "EN", proof: { cnf: "p.cnf", lrat: "p.lrat" } });
    expect(read("p.cnf")).toBe(wayout(["export", "cnf", "escape", "--moves", "1"], MAZE).stdout);
    expect(refutes(read("p.cnf").split("\n"), read("p.lrat").split("\n"))).toBe(true);
  });

  test.each([
    ["the limit stops the search", HARD, ["--work-limit", "1"], /larger --work-limit/],
    ["there is no plan", "#####\n#.#.D\n#####\n", [], /there is no plan/],
  ])("says so, and leaves the files as they were, where %s", (_, maze, options, reason) => {
    writeFileSync(join(cwd, "p.cnf"), "old");
    const { status, stdout, stderr } = prove(maze, ...options);
    expect({ status, proof: JSON.parse(stdout).proof }).toEqual({ status: 3, proof: null });
    expect(stderr).toMatch(reason);
    expect([readdirSync(cwd), read("p.cnf")]).toEqual([["p.cnf"], "old"]);
  });

  test("still prints the answer where only the proof is cut short", () => {
    const corridor = `D${".".repeat(5000)}\n`;
    const { status, stdout, stderr } = prove(corridor, "--time-limit", "none");
    expect([status, JSON.parse(stdout).status, readdirSync(cwd)]).toEqual([3, "optimal", []]);
    expect(stderr).toMatch(/no proof was written: the formula would have/);
  });

  test.each([
    [`${MAZE}\n${MAZE}`, [], /takes one maze/],
    [MAZE, ["--proof", "missing/p"], /cannot write missing\/p.cnf/],
  ])("refuses what it cannot do", (input, options, message) => {
    expect(prove(input, ...options)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe("export", () => {
  test.each([
    [["automaton"], "D.\n#.\n", "4 3\n0 0 0 0 1 1 2 0 2 1 2 2\n"],
    [["automaton", "--gather", "--slide"], "...\n", "4 3\n2 0 0 0 2 1 1 0 2 2 2 0\n"],
    [["graph", "--max-steps", "2"], "S.\n.D\n", "p edge 4 4\ne 1 2\ne 1 3\ne 2 4\ne 3 4\nl 2\nt 1 4\n"],
    [["graph"], "..\n#.\n", "p edge 3 2\ne 1 2\ne 2 3\nl 2\n"],
  ])("%j", (args, maze, text) => {
    expect(wayout(["export", ...args], maze).stdout.replace(/^c .*\n/gm, "")).toBe(text);
  });

  test.each([
    [["automaton"], "D.S\n...\n", /--all-starts/],
    [["automaton", "--legend", "hole=o"], "D..\n..o\n", /holes/],
    [["automaton", "--gather"], "D..\n...\n", /doors/],
    [["automaton"], "D#.\n.##\n", /row 0, col 2 is cut off/],
    [["graph"], "S.S\n.D.\n", /one start and one other door/],
    [["graph"], "S..\n...\n", /one start and one other door/],
    [["graph", "--legend", "east=>"], "S>.\n..D\n", /one-way/],
    [["cnf", "escape"], MAZE, /--moves/],
    [["cnf", "escape", "--moves", "3"], `${MAZE}\n${MAZE}`, /one maze/],
  ])("%j refuses what its format cannot say", (args, maze, message) => {
    const refusal = { status: 2, stdout: "", stderr: expect.stringMatching(message) };
    expect(wayout(["export", ...args], maze)).toMatchObject(refusal);
  });
});
