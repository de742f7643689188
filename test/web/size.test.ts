import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const FOLDER = new URL("../../dist/web/", import.meta.url);

test("all of the page but HiGHS is under 100 KB gzipped", () => {
  const files = readdirSync(FOLDER).filter((name) => !/^highs|\.txt$/.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(new URL(name, FOLDER))).length, 0);
  expect(files).toEqual(expect.arrayContaining(["index.html", "page.js", "worker.js"]));
  expect(bytes).toBeLessThan(100_000);
});
