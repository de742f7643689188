import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

/** A command's bundle, as the script of a function that runs it. */
export function compileBundle(file: URL, cachedData?: Buffer): Script {
  const source = `(function (module, moduleUrl) {"use strict";${readFileSync(file, "utf8")}})`;
  return new Script(source, { filename: fileURLToPath(file), cachedData });
}

/** Where the build keeps a bundle's bytecode, which saves a quarter of a small job. Other versions of V8 ignore it. */
export function codeCacheOf(file: URL): URL {
  return new URL(`${file}.cache`);
}

export async function runBundle(file: URL): Promise<void> {
  const bundle: { exports: { finished?: Promise<void> } } = { exports: {} };
  compileBundle(file, readFileSync(codeCacheOf(file))).runInThisContext()(bundle, file.href);
  await bundle.exports.finished;
}
