import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const read = (name) => readFileSync(new URL(`../../dist/web/${name}`, import.meta.url), "utf8");
/** The files that the page names, and static imports. */
const NEEDS = /(?:href=|src=|from|import)"(?:\.\/)?([\w-]+\.\w+)"/g;

test("the first load is under 120 KB gzipped", () => {
  const files = new Set(["index.html", "worker.js"]);
  for (const file of files) for (const [, needed] of read(file).matchAll(NEEDS)) files.add(needed);
  const names = [...files].join(" ");
  expect(names).toMatch(/style\.css.*page\.js.*chunk/);
  expect([...files].reduce((sum, file) => sum + gzipSync(read(file)).length, 0)).toBeLessThan(120_000);
});
