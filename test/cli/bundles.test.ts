import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { codeCacheOf, compileBundle } from "../../src/cli/bundles.js";

test("the Node that built a command takes its code cache", () => {
  const file = pathToFileURL("dist/cli-judge.cjs");
  expect(compileBundle(file, readFileSync(codeCacheOf(file))).cachedDataRejected).toBe(false);
});

test("a command runs with the code cache of another version of V8", () => {
  const VERSION_HASH_BYTE = 4;
  const folder = mkdtempSync(join(tmpdir(), "wayout-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync("dist/wayout.js", join(folder, "wayout.mjs"));
  cpSync("dist/cli-judge.cjs", join(folder, "cli-judge.cjs"));
  const cache = readFileSync("dist/cli-judge.cjs.cache");
  cache[VERSION_HASH_BYTE] ^= 0xff;
  writeFileSync(join(folder, "cli-judge.cjs.cache"), cache);
  const args = [join(folder, "wayout.mjs"), "judge", "hdu1813"];
  const run = spawnSync(process.execPath, args, { input: "41101000111001001", encoding: "utf8" });
  expect(run).toMatchObject({ status: 0, stdout: "east\nnorth\n", stderr: "" });
});
