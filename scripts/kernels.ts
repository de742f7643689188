import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const FOLDERS = ["src/kernels", "test/kernels"];
const SHARED = "src/kernels/shared";
const COMPILER = "node_modules/assemblyscript/bin/asc.js";
const FLAGS = [
  ["-O3", "--noAssert", "--runtime", "stub", "--use", "abort="],
  ["--enable", "simd,threads", "--bindings", "raw"],
  ["--importMemory", "--sharedMemory", "--noExportMemory", "--maximumMemory", "65536"],
  // Keeps the names of functions, for profiles.
  ["--debug"],
].flat();

/** A TypeScript module that holds the compiled code, typed with its exports. */
function compile(parent: string, name: string): string {
  const out = `node_modules/.cache/kernels/${name}`;
  execFileSync(
    process.execPath,
    [COMPILER, `${parent}/${name}/index.ts`, "--outFile", `${out}.wasm`, ...FLAGS],
    { stdio: "inherit" },
  );
  const base64 = readFileSync(`${out}.wasm`, "base64");
  return `import type { KernelModule } from "../run/heap.js";
${readFileSync(`${out}.d.ts`, "utf8").split("/** Instantiates")[0]}
export type Kernels = typeof __AdaptedExports;
export const ${name}Kernels: KernelModule<Kernels> = { base64: "${base64}" };
`;
}

/** Changes when the module's folder does, or the folder that all modules share. */
function stampOf(parent: string, name: string): string {
  const hash = createHash("sha256").update(FLAGS.join());
  for (const folder of [`${parent}/${name}`, SHARED]) {
    for (const file of readdirSync(folder)) hash.update(readFileSync(`${folder}/${file}`));
  }
  return `// Compiled from ${name}/, ${hash.digest("hex")}\n`;
}

for (const parent of FOLDERS) {
  for (const name of readdirSync(parent).filter((entry) => existsSync(`${parent}/${entry}/index.ts`))) {
    const [target, stamp] = [`${parent}/${name}.built.ts`, stampOf(parent, name)];
    if (existsSync(target) && readFileSync(target, "utf8").startsWith(stamp)) continue;
    writeFileSync(target, stamp + compile(parent, name));
  }
}
