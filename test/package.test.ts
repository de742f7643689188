import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findChromium, launchChromium } from "./support/browser.js";

const project = mkdtempSync(join(tmpdir(), "wayout-package-"));
const run = (command, args, input = "") =>
  execFileSync(command, args, { cwd: project, input, encoding: "utf8" });

/** Packs a copy without scripts, since a rebuild would pull the files from under the other tests. */
function pack() {
  const copy = mkdtempSync(join(project, "copy-"));
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  cpSync("dist", join(copy, "dist"), { recursive: true });
  writeFileSync(join(copy, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return `./${run("npm", ["pack", "--silent", copy]).trim()}`;
}

beforeAll(() => {
  writeFileSync(join(project, "package.json"), '{"type":"module"}');
  run("npm", ["install", "--offline", "--silent", pack()]);
}, 120_000);
afterAll(() => rmSync(project, { recursive: true }));

test("the packed command runs", () => {
  expect(run("node_modules/.bin/wayout", ["judge", "hdu1813"], "41101000111001001")).toBe("east\nnorth\n");
});

test("the packed library imports, and finds its worker", () => {
  const script = `
    import { generateMaze, solveEscapeAsync } from "wayout";
    const maze = generateMaze({ family: "tree", rows: 40, cols: 40, seed: 1, question: "escape" });
    console.log((await solveEscapeAsync(maze, { workLimit: 100 })).status);`;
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

test.each(["esm", "cjs"])("a bundle for Node, as %s, answers without the worker", (format) => {
  const contents = `
    import { generateMaze, longestWalkAsync } from "wayout";
    const maze = generateMaze({ family: "scatter", rows: 34, cols: 34, seed: 1, question: "walk" });
    longestWalkAsync(maze, { workLimit: 100 }).then(({ moves }) => console.log(moves.length > 400));`;
  const folder = mkdtempSync(join(tmpdir(), "wayout-bundle-"));
  const outfile = join(folder, format === "esm" ? "out.mjs" : "out.cjs");
  const stdin = { contents, resolveDir: project };
  buildSync({ stdin, bundle: true, platform: "node", format, outfile, logLevel: "error" });
  expect(run(process.execPath, [outfile])).toBe("true\n");
  rmSync(folder, { recursive: true });
});

test.runIf(process.env.WAYOUT_REQUIRE_BROWSER || findChromium())(
  "the library is bundled with no settings, and runs on a page that has no shared memory",
  async () => {
    const contents = `
      import * as wayout from "wayout";
      const room = wayout.parseMaze("S........\\n" + ".........\\n".repeat(7) + "........D");
      globalThis.report = {
        sharedMemory: typeof SharedArrayBuffer,
        total: String(wayout.countWalks(room, { timeLimit: 100 }).total),
      };`;
    const stdin = { contents, resolveDir: project, loader: "ts" };
    const [bundle] = buildSync({ stdin, bundle: true, format: "esm", write: false }).outputFiles;
    const browser = await launchChromium();
    try {
      const page = await browser.newPage();
      const failure = new Promise((_, reject) => page.on("pageerror", reject));
      await page.addScriptTag({ type: "module", content: bundle.text });
      const report = await Promise.race([
        failure,
        page.waitForFunction("globalThis.report", undefined, { timeout: 100_000 }),
      ]);
      expect(await report.jsonValue()).toEqual({
        sharedMemory: "undefined",
        total: "3266598486981642",
      });
    } finally {
      await browser.close();
    }
  },
);
