import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parseMaze, parseMazes } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { generateMaze } from "../../src/generate/families.js";
import { STEADY, wayout } from "../support/command.js";

const generate = (line, ...more) => wayout(["generate", ...line.split(" "), ...more], "", STEADY);
const jsonLines = (line) =>
  generate(`${line} --json`)
    .stdout.trim()
    .split("\n")
    .map((text) => JSON.parse(text));

const scratch = mkdtempSync(join(tmpdir(), "wayout-generate-"));
afterAll(() => rmSync(scratch, { recursive: true }));

test("prints its seed, and the library's maze for that seed", () => {
  const { stdout, stderr } = generate("escape --family rooms --size 9x14 --exits 2 --count 3");
  const seed = Number(/^seed (\d+)\n$/.exec(stderr)[1]);
  const mazes = parseMazes(stdout).map(mazeToText);
  expect(mazes).toHaveLength(3);
  expect(mazes[0]).toBe(
    mazeToText(generateMaze({ question: "escape", family: "rooms", rows: 9, cols: 14, exits: 2, seed })),
  );
});

test("neighbouring seeds share no maze, and each line's seed makes its maze again", () => {
  const lines = [1, 2].flatMap((seed) => jsonLines(`walk --count 20 --seed ${seed}`));
  expect(new Set(lines.map(({ maze }) => maze)).size).toBe(40);
  expect(generate(`walk --seed ${lines[7].seed}`).stdout).toBe(lines[7].maze);
});

test.each([
  ["hdu1813", "ans"],
  ["uva851", "out"],
  ["hdu1010", "ans"],
])("writes a %s folder with the judge's answers as .%s", (format, extension) => {
  const folder = join(scratch, format, "secret");
  expect(
    generate(`${format} --count 20 --files 2 --seed 5 --answer-ext ${extension} --out`, folder).status,
  ).toBe(0);
  expect(readdirSync(folder)).toHaveLength(4);
  const stem = join(folder, `${format}-5-02`);
  expect(wayout(["judge", format, `${stem}.in`])).toMatchObject({
    status: 0,
    stdout: readFileSync(`${stem}.${extension}`, "utf8"),
  });
});

test("writes nothing if any file is in the way, unless forced", () => {
  const folder = mkdtempSync(join(scratch, "taken-"));
  const path = join(folder, "a-02.ans");
  writeFileSync(path, "mine");
  expect(generate("hdu1010 --files 2 --name a --out", folder).status).toBe(2);
  expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["a-02.ans"], "mine"]);
  generate("hdu1010 --files 2 --name a --force --time-limit 100 --out", folder);
  expect(readFileSync(path, "utf8")).toMatch(/^(YES|NO)\n$/);
});

test.each(["escape", "gather"])(
  "--hardest length finds a long plan to %s, and tells its length",
  (question) => {
    const [[first], [best]] = [1, 200].map((steps) =>
      jsonLines(`${question} --size 5 --hardest length --seed 1 --search-steps ${steps} --time-limit none`),
    );
    expect(best.score).toBeGreaterThan(first.score);
    expect(JSON.parse(wayout([question, "--json"], best.maze).stdout).moves).toHaveLength(best.score);
  },
);

test.each(["hdu1813 --size 6", "walk --size 4x5"])(
  "a search for %s that the time ended repeats from its step count",
  (kind) => {
    const [timed] = jsonLines(`${kind} --hardest --seed 3 --time-limit 0.2 --ceiling 900`);
    expect(timed.score).toBeLessThanOrEqual(900);
    expect(timed.searchSteps).toBeGreaterThan(1);
    expect(parseMaze(timed.maze).rows).toBe(timed.rows);
    expect(jsonLines(`${kind} --hardest --seed 3 --search-steps ${timed.searchSteps} --ceiling 900`)).toEqual(
      [timed],
    );
  },
);

test.each([
  ["hdu1813 --size 4x5", "square"],
  ["walk --exits 2", "--exits"],
  ["escape --size 5000", "too large"],
  ["escape --files 2", "--out"],
  ["escape --time-limit 5", "--time-limit needs --hardest"],
  ["hdu1010 --fair --time-limit none", "--time-limit needs --hardest"],
  ["walk --hardest length", "--hardest work"],
  ["escape --seed 4294967296", "at most"],
])("refuses %s", (line, message) => {
  expect(generate(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("the hardest walks keep their door within reach", () => {
  const mazes = jsonLines("walk --hardest --size 4 --count 10 --search-steps 200 --seed 1").map(
    ({ maze }) => maze,
  );
  expect(wayout(["walk", "--longest", "--json"], mazes.join("\n")).stdout.match(/"optimal"/g)).toHaveLength(
    10,
  );
});
