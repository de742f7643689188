import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { mazeToText } from "../../src/formats/write.js";
import { generateMaze } from "../../src/generate/families.js";
import { COMMAND, STEADY, wayout } from "../support/command.js";

const SAMPLE = "1101\n0001\n1100\n1001\n";
const ROOM = "S..\n...\n..D\n";
const HARD = mazeToText(generateMaze({ family: "sparse", rows: 48, cols: 48, seed: 1, question: "escape" }));

const folder = mkdtempSync(join(tmpdir(), "wayout-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The exit status, followed by each line of JSON. */
function json(args, input, options) {
  const { status, stdout } = wayout([...args, "--json"], input, options);
  return [
    status,
    ...stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ];
}

describe("--json", () => {
  test.each([
    ["escape", SAMPLE, { status: "optimal", moves: "EN", lowerBound: 2 }],
    [
      "escape - --start 1,1 --start 2,2 --door 1,0",
      SAMPLE,
      { status: "optimal", moves: "NWW", lowerBound: 3 },
    ],
    ["escape --skip-unreachable", ".#.D", { status: "optimal", moves: "E", lowerBound: 1 }],
    ["gather", "#S#\nSB.\n..D", { status: "optimal", moves: "EES", lowerBound: 3 }],
    ["gather --all-starts --wall *", "S..*", { status: "optimal", moves: "EE", lowerBound: 2 }],
    ["walk --steps 2", "S.D", { status: "found", moves: "EE" }],
    ["walk --steps 0", "B.", { status: "found", moves: "" }],
    ["walk --steps 5", ROOM, { status: "impossible", moves: null, reason: expect.any(String) }],
    ["walk --longest", "SD\n..", { status: "optimal", moves: "SEN", upperBound: 3, coversAll: true }],
    ["lengths", ROOM, { status: "complete", lengths: [4, 6, 8], undecided: [] }],
    ["count", ROOM, { status: "complete", total: "12" }],
    ["count --steps 6", ROOM, { status: "complete", total: "4" }],
    ["count --by-length", ROOM, { status: "complete", total: "12", byLength: { 4: "6", 6: "4", 8: "2" } }],
    ["count --format movingai --start 0,0 --door 1,1", "S.\n.G", { status: "complete", total: "2" }],
  ])("%s", (args, input, result) =>
    expect(json(args.split(" "), input)).toEqual([
      0,
      {
        ...result,
        ...("lowerBound" in result && { skipped: expect.any(Number) }),
        ...(args.startsWith("walk") && result.moves !== null && { start: { row: 0, col: 0 } }),
        rows: expect.any(Number),
        cols: expect.any(Number),
      },
    ]),
  );

  test("--stats adds the work and the time", () => {
    expect(json(["escape", "--stats"], SAMPLE)[1]).toMatchObject({ seconds: expect.any(Number), work: {} });
  });

  test("a limit gives status 3, and a plan that check accepts", () => {
    const [status, result] = json(["escape", "--time-limit", "0.2"], HARD, STEADY);
    expect([status, result.status, result.stoppedBy]).toEqual([3, "feasible", "time"]);
    expect(json(["check", "escape", saved("hard.txt", HARD), "-"], JSON.stringify(result))).toEqual([
      0,
      { valid: true },
    ]);
  });
});

describe("several mazes", () => {
  test("a bad one keeps its line and loses no other, and its status outranks a limit's", () => {
    const [status, ...results] = json(
      ["escape", "--work-limit", "20"],
      [SAMPLE, ".?\n..\n", HARD, SAMPLE, "S?.\n"].join("\n"),
    );
    expect(status).toBe(2);
    expect(results.map((result) => result.stoppedBy ?? result.status)).toEqual([
      "optimal",
      "error",
      "work",
      "optimal",
      "error",
    ]);
  });

  test("a maze without a start is named", () => {
    const { status, stdout, stderr } = wayout(["walk", "--steps", "2"], "S.D\n\n...D\n\nThe last\nD.S");
    expect(status).toBe(2);
    expect(stderr).toMatch(/^wayout: maze 2, line 3: .*--start.*\n$/);
    expect(stdout).toMatch(/^Maze 1 \(1 × 3\)\nS → D\n[\s\S]*Maze 3: The last \(1 × 3\)\nD ← S\n/);
  });

  test("thousands come out in order", () => {
    const corridors = Array.from({ length: 3000 }, (_, index) => `S${".".repeat(index % 7)}D\n`);
    const [status, ...results] = json(["lengths"], corridors.join("\n"));
    expect([status, ...results.map(({ lengths }) => lengths[0])]).toEqual([
      0,
      ...corridors.map((text) => text.length - 2),
    ]);
  });

  test.skipIf(process.platform === "win32")("a closed pipe ends quietly", () => {
    const script = '"$0" "$1" escape | head -n 1';
    const input = `${SAMPLE}\n`.repeat(5000);
    const { stdout, stderr } = spawnSync("sh", ["-c", script, process.execPath, COMMAND], {
      input,
      encoding: "utf8",
    });
    expect([stdout, stderr]).toEqual(["Maze 1 (4 × 4)\n", ""]);
  });
});

describe("for people", () => {
  test.each([
    ["escape", SAMPLE, "Escapes in 2 moves, proven shortest.\nEN\neast, north\n"],
    ["gather", ".#.", "Impossible, proven"],
    ["walk --longest", ROOM, "A walk of 8 moves, proven longest. It covers every open cell."],
    ["lengths examples/walk.txt", "", "3, 5, 13, 17, 19, 23, 25"],
    ["lengths", "S...\n....\n....\n...D", "6, 8, …, 14"],
    ["count --by-length", ROOM, "There are exactly 12 walks.\nmoves"],
    ["escape --animate", SAMPLE, "proven shortest"],
  ])("%s", (args, input, text) => {
    const { status, stdout } = wayout(args.split(" "), input);
    expect(stdout).toContain(text);
    expect([status, stdout.includes("\x1b")]).toEqual([0, false]);
  });

  test.each(["escape", "gather", "walk", "lengths", "count", "check"])("%s --help has examples", (name) => {
    expect(wayout([name, "--help"]).stdout).toContain(`Examples:\n  wayout ${name} `);
  });

  test("the key says where a runner leaves through a gap", () => {
    expect(wayout(["escape"], "+-+-+-+\n|\n+-+-+-+").stdout).toContain("@ where it leaves");
  });

  test("--svg writes a picture for each maze, and overwrites no maze", () => {
    const file = saved("two.txt", `${ROOM}\n<b>Second</b>\n${ROOM}`);
    expect(wayout(["walk", file, "--longest", "--svg", join(folder, "walk.svg")]).status).toBe(0);
    expect(existsSync(join(folder, "walk.svg"))).toBe(true);
    expect(readFileSync(join(folder, "walk-2.svg"), "utf8")).toContain("&#60;b&#62;Second");
    expect(wayout(["escape", "--svg", file], SAMPLE).stderr).toContain("would overwrite");
    expect(wayout(["escape", "--svg", "--json"], SAMPLE).stderr).toContain("needs the name of a file");
    expect(readFileSync(file, "utf8")).toContain(ROOM);
  });

  test.each(["out.png", "out.JPG", "out.svg.pdf", "out.svgz"])("--svg refuses %s before solving", (name) => {
    expect(wayout(["escape", "--svg", join(folder, name)], SAMPLE)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("--svg writes only SVG"),
    });
    expect(existsSync(join(folder, name))).toBe(false);
  });

  test.each(["png", "out.png.svg", "out.v2"])("--svg takes the name %s", (name) => {
    expect(wayout(["escape", "--svg", name], SAMPLE, { cwd: folder }).status).toBe(0);
    expect(readFileSync(join(folder, name), "utf8")).toContain("<svg");
  });
});

test.each([
  ["walk --longest --loop --start 0,1", "--start has no effect with --loop"],
  ["lengths --free-start --start 0,1", "--start has no effect with --free-start"],
  ["count --loop --door 0,1", "--door has no effect with --loop"],
  ["check walk - E --free-end --door 0,1", "--door has no effect with --free-end"],
  ["check walk - ES --free-start --start 0,0 --start 0,1", "--start has no effect with --free-start"],
  ["difficulty --free-end --door 0,1", "--door has no effect with --free-end"],
  ["check walk - ESWN --loop --start 0,0", undefined],
  ["walk --longest --free-end --start 0,1", undefined],
  ["walk --longest --free-start --door 0,1", undefined],
])("%s says whether its marks go unused", (line, note) => {
  const { status, stderr } = wayout(line.split(" "), line.startsWith("difficulty") ? "S.D" : "S.\n.D");
  expect([status, stderr]).toEqual([0, note ? expect.stringContaining(note) : ""]);
});

describe("check", () => {
  const maze = saved("sample.txt", SAMPLE);

  test("takes the plan as an argument, as words, from a file or from standard input", () => {
    for (const plan of [["EN"], ["east", "north"], [saved("plan.txt", "east\r\nnorth\r\n")], ["-"]]) {
      expect(json(["check", "escape", maze, ...plan], "EN")).toEqual([0, { valid: true }]);
    }
    expect(json(["check", "escape", "EN"], SAMPLE)).toEqual([0, { valid: true }]);
  });

  test("rejects with status 1, and says where", () => {
    expect(json(["check", "escape", maze, ""])).toMatchObject([
      1,
      { valid: false, start: { row: 1, col: 1 } },
    ]);
    expect(json(["check", "walk", "-", "EESS", "--steps", "6"], ROOM)).toMatchObject([
      1,
      { valid: false, step: 4 },
    ]);
    expect(wayout(["check", "gather", "-", "E"], ".#.").stdout).toContain(
      "Not valid: the runner that starts at row 0, col 2",
    );
    expect(json(["check", "gather", "-", "E", "--skip-unreachable"], ".#.")).toEqual([
      0,
      { valid: true, skipped: 1 },
    ]);
  });

  test.each([
    ["S.D\n\nB.\n\nS..D\n", "EE\n\nEEE\n"],
    ["SD\n\nDS\n", "E\nW\n"],
    ["S.D\n\nS..D\n", "EE\n\nEEE\n"],
    ["S.D\n\nS.D\n", "east\neast\n"],
  ])("matches short and empty plans to their mazes: %j", (mazes, plans) => {
    expect(wayout(["check", "walk", saved("walks.txt", mazes), "-"], plans).status).toBe(0);
  });

  test("takes one plan for each maze, or one for all", () => {
    const mazes = saved("mazes.txt", "S.D\n\nD.S\n");
    const verdicts = (plans) =>
      json(["check", "walk", mazes, "-"], plans)
        .slice(1)
        .map(({ valid }) => valid);
    expect(verdicts(wayout(["escape", mazes, "--json"]).stdout)).toEqual([true, true]);
    expect(verdicts("east\neast\n\nwest\nwest\n")).toEqual([true, true]);
    expect(verdicts("EE\r\nWW\r\n")).toEqual([true, true]);
    expect(verdicts("east\neast\n\n")).toEqual([true, false]);
  });

  test("does not guess between a plan and a file", () => {
    saved("news", "EN");
    expect(wayout(["check", "escape", maze, "news"], "", { cwd: folder }).stderr).toContain("./news");
    expect(wayout(["check", "escape", maze, "./news"], "", { cwd: folder }).status).toBe(0);
  });
});

test.each([
  ["escape", "S.\n.?", "maze 1, line 2, column 2"],
  ["escape --json", "", "no maze"],
  ["escape missing.txt", "", "cannot read missing.txt"],
  ["escape examples", "", "it is a folder"],
  ["escape --start 0,0", SAMPLE, "is a wall"],
  ["escape --start 1", SAMPLE, "ROW,COL"],
  ["escape --format csv", SAMPLE, "--format"],
  ["walk", ROOM, "--steps T, --longest or --cover"],
  ["walk --steps -1", ROOM, "whole number"],
  ["walk --steps 4 --longest", ROOM, "cannot be used with"],
  ["count", SAMPLE, "--start"],
  ["check escape examples/escape.txt", "", "one argument alone is the plan"],
  ["check escape - EQ", SAMPLE, "unknown move"],
  ["check escape - plan.txt", SAMPLE, "neither a file nor a plan"],
  ["check escape - -", SAMPLE, "both"],
])("%s is refused", (args, input, message) => {
  const { status, stdout, stderr } = wayout(args.split(" "), input);
  expect(stderr).toContain(message);
  expect([status, stdout, stderr.includes("    at ")]).toEqual([2, "", false]);
});

describe("rules", () => {
  const TWO = "S.D\n\nD.S\n";

  test("one plan serves several mazes together, and passes their check", () => {
    const [status, result] = json(["escape", "--together"], TWO);
    expect([status, result]).toMatchObject([0, { status: "optimal", moves: "EEWW" }]);
    const check = (plan) => json(["check", "escape", "-", plan, "--together"], TWO);
    expect(check("EEWW")).toEqual([0, { valid: true }]);
    expect(check("EE")).toMatchObject([1, { valid: false, maze: 1 }]);
  });

  test("a result is checked from its own start, and a run goes on from the last line of a log", () => {
    const rules = ["--free-start", "--cover"];
    const maze = saved("free.txt", "D..\n##.");
    const [, result] = json(["walk", maze, ...rules]);
    expect(result).toMatchObject({ start: { row: 1, col: 2 }, moves: "NWW" });
    const log = saved("log.jsonl", `{"moves":null}\n${JSON.stringify(result)}\n`);
    expect(json(["walk", maze, "--free-start", "--longest", "--from", log])).toMatchObject([
      0,
      { upperBound: 3 },
    ]);
    const moved = JSON.stringify({ ...result, start: { row: 0, col: 2 } });
    expect(json(["check", "walk", maze, "-", ...rules], moved)).toMatchObject([1, { step: 1 }]);
  });

  test("a judge's case is checked against its own T", () => {
    expect(json(["check", "walk", "-", "ES"], "2 3 4\nS..\n.D.\n0 0 0\n")).toMatchObject([1, { step: 2 }]);
  });

  test.each([
    ["escape --skip-unreachable", ".#.D", "1 start that cannot reach the goal is left out."],
    ["escape --skip-unreachable", "#####\n#S..#\n#####", "Impossible, proven"],
    ["gather --slide --after W", "....", "Beginning with W: gathers in 1 move"],
    ["walk --longest --free-start", "..D", "A walk of 2 moves from row 0, col 0"],
    ["lengths --free-end", "S.......", "0, 1, …, 7"],
    ["count --max-steps 6", ROOM, "There are exactly 10 walks of at most 6 moves."],
    ["check walk - E --partial", "S.D", "Legal so far: after 1 move the walk is at row 0, col 1."],
  ])("%s is put in words", (args, input, text) => {
    expect(wayout(args.split(" "), input)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(text),
    });
  });

  test.each([
    ["check walk - EE --slide", "S.D", "--slide is only for check escape and gather"],
    ["check escape - EE --cover", "S.D", "--cover is only for check walk"],
    ["check walk - EE\nWW\nEE", TWO, "3 plans for 2 mazes"],
    ['check walk - {"moves":"EE"}{"moves":"EE"}', "S.D", "2 plans for 1 maze"],
    ["walk --steps 2 --after W", "S.D", "move 1 of --after"],
    ["escape --from -", "S.D", "cannot both come from standard input"],
    ["generate level --family rooms", "", "does not take --family"],
  ])("%j is refused", (args, input, message) => {
    expect(wayout(args.split(" "), input)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});
