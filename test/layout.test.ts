import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

/** A part imports only from the rows above it, and from its own row. */
const ROWS = [
  ["maze", "run", "model", "kernels"],
  ["formats", "check"],
  ["blind", "walk", "draw"],
  ["contest", "generate", "solvers"],
  ["node"],
  ["library", "cli", "index", "portable"],
];
const rowOf = (path) => ROWS.findIndex((parts) => parts.includes(path.match(/^\w+/)[0]));

const SOURCES = readdirSync("src", { recursive: true })
  .filter((file) => file.endsWith(".ts"))
  .map((file) => ({ file, text: readFileSync(join("src", file), "utf8") }));

test("imports run one way", () => {
  const upward = SOURCES.flatMap(({ file, text }) =>
    [...text.matchAll(/"(\.[^"]*)\.js"/g)]
      .map((match) => join(dirname(file), match[1]))
      .filter((target) => rowOf(target) > rowOf(file))
      .map((target) => `${file} imports ${target}`),
  );
  expect(upward).toEqual([]);
});

test("only the parts that need Node use it", () => {
  const users = SOURCES.filter(({ text }) => /"node:|\bprocess\./.test(text)).map(({ file }) => file);
  expect(users.filter((file) => !/^(node|cli|contest.stress)\b/.test(file))).toEqual([]);
});
