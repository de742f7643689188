import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll } from "vitest";
import { COMMAND } from "../support/command.js";

// Workers start from built files, so these tests use the built library.
export const DIST = dirname(COMMAND);
export const importFile = (...path) => import(pathToFileURL(join(...path)).href);
export const library = await importFile(DIST, "index.js");

export const escapeMaze = (family, size, seed) =>
  library.generateMaze({ family, rows: size, cols: size, seed, question: "escape", exits: 3 });
/** No search of it ends by itself. */
export const ENDLESS = escapeMaze("scatter", 40, 1);
export const ENDLESS_TEXT = library.mazeToText(ENDLESS);

export const linesOf = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const scratch = mkdtempSync(join(tmpdir(), "wayout-"));
afterAll(() => rmSync(scratch, { recursive: true }));

/** A copy of the built package, whose workers run `prelude` first. */
export function distWithWorker(prelude) {
  const folder = mkdtempSync(join(scratch, "dist-"));
  cpSync(DIST, folder, { recursive: true, filter: (path) => !/(web|types)$/.test(path) });
  writeFileSync(join(folder, "package.json"), '{"type":"module"}');
  const worker = join(folder, "wayout-worker.mjs");
  writeFileSync(worker, `{${prelude}}\n${readFileSync(worker, "utf8")}`);
  return folder;
}

/** A prelude that passes each worker message that has `field` through `change`, which is the source of a function. */
export const changingMessages = (change, field = "result") => `
  const { prototype } = process.getBuiltinModule("node:worker_threads").MessagePort;
  const post = prototype.postMessage;
  prototype.postMessage = function (message, ports) {
    post.call(this, message?.[${JSON.stringify(field)}] ? (${change})(message) : message, ports);
  };`;

export function node(args, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  return { status, stdout, stderr };
}

/** Node's arguments to run this source before the program. */
export const preloading = (source) => ["--import", `data:text/javascript,${encodeURIComponent(source)}`];

/** Runs a line of shell in which `wayout` is the built command. */
export function shell(line, input = "") {
  const script = `wayout() { "$0" "$COMMAND" "$@"; }; ${line}`;
  const env = { ...process.env, COMMAND };
  const options = { input, env, encoding: "utf8", cwd: scratch };
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, process.execPath], options);
  return { status, stdout, stderr };
}
