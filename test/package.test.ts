import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const project = mkdtempSync(join(tmpdir(), "wayout-package-"));
const run = (command, args, input = "") =>
  execFileSync(command, args, { cwd: project, input, encoding: "utf8" });

/** Packs a copy without scripts, since a rebuild would pull the files from under the other tests. */
function pack(folder, files) {
  const copy = mkdtempSync(join(project, "copy-"));
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const file of files) cpSync(join(folder, file), join(copy, file), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return `./${run("npm", ["pack", "--silent", copy]).trim()}`;
}

beforeAll(() => {
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  // The one dependency is packed too, so that the test needs no network.
  run("npm", ["install", "--offline", "--silent", pack(".", ["dist"]), pack("node_modules/highs", ["."])]);
}, 120_000);
afterAll(() => rmSync(project, { recursive: true }));

test("the packed command runs", () => {
  expect(run("node_modules/.bin/wayout", ["judge", "hdu1813"], "41101000111001001")).toBe("east\nnorth\n");
});

test("the packed library imports, and finds its worker", () => {
  const script = `
    import { generateMaze, solveEscapeAsync } from "wayout";
    const maze = generateMaze({ family: "tree", rows: 40, cols: 40, seed: 1, question: "escape" });
    console.log((await solveEscapeAsync(maze, { timeLimit: 0.5 })).status);`;
  expect(run(process.execPath, ["--input-type=module"], script)).toBe("feasible\n");
});

test("the packed types compile without Node's types, and narrow by status", () => {
  const source = `
    import { parseMaze, solveEscape } from "wayout";
    const result = solveEscape(parseMaze("."));
    export const length: number = result.status === "optimal" ? result.moves.length : 0;
    // @ts-expect-error: there may be no plan
    result.moves.length;`;
  writeFileSync(join(project, "use.ts"), source);
  expect(
    run(resolve("node_modules/.bin/tsc"), ["--strict", "--noEmit", "--module", "nodenext", "use.ts"]),
  ).toBe("");
});
