import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { builtinModules } from "node:module";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { codeCacheOf, compileBundle } from "../src/cli/bundles.js";
import { COMMANDS } from "../src/cli/commands.js";

const shared = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  outdir: "dist",
  splitting: true,
  metafile: true,
  // Inlines constants across modules, which the hot loops rely on.
  minifySyntax: true,
  // jsonc-parser's CommonJS build cannot be bundled.
  mainFields: ["module", "main"],
  plugins: [nodeModules()],
} satisfies BuildOptions;

/** Replaces each of Node's own modules with the source that `builtinModule` gives. */
function nodeModules(): Plugin {
  return {
    name: "node-modules",
    setup(bundler): void {
      const filter = new RegExp(`^(node:.*|${builtinModules.join("|")})$`);
      bundler.onResolve({ filter }, ({ path, kind }) => ({ path, suffix: `?${kind}`, namespace: "node" }));
      bundler.onLoad({ filter: /./, namespace: "node" }, ({ path, suffix }) => ({
        contents: builtinModule(path, suffix === "?require-call"),
      }));
    },
  };
}

/** An `import` of `node:fs` loads all that it could lead to, streams included, and takes 5 ms. */
function builtinModule(name: string, isRequired: boolean): string {
  const load = `process.getBuiltinModule("${name}")`;
  if (!isRequired) {
    // Unused exports are shaken out. A CommonJS stand-in would have all of them copied, for each importer.
    const exportOf = (key: string): string => `export const ${key} = /* @__PURE__ */ pick("${key}");`;
    const keys = Object.keys(process.getBuiltinModule(name) as object);
    return `const pick = (key) => ${load}[key];${keys.map(exportOf).join("")}`;
  }
  // Commander asks for this one at once, and never uses it.
  if (name === "node:child_process")
    return `module.exports = new Proxy({}, { get: (_, key) => ${load}[key] })`;
  return `module.exports = ${load}`;
}

const command = {
  ...shared,
  splitting: false,
  minifyWhitespace: true,
  lineLimit: 200,
  alias: { "signal-exit": "./src/cli/on-exit.ts" },
  inject: ["src/node/clock.ts"],
} satisfies BuildOptions;

function bundleOf(name: string): BuildOptions {
  const contents = `
    import { runProgram } from "./program.js";
    import { define } from "./${name}.js";
    export const finished = runProgram({ "${name}": define });`;
  return {
    ...command,
    stdin: { contents, resolveDir: "src/cli" },
    entryNames: `cli-${name}`,
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    // write-file-atomic reads its own name.
    define: { "import.meta.url": "moduleUrl", __filename: "moduleUrl" },
  };
}

/** V8 takes a cache only under the flags that it was written with, so they are put back first. */
function writeCodeCache(name: string): void {
  const file = pathToFileURL(`dist/cli-${name}.cjs`);
  setFlagsFromString("--no-lazy");
  const script = compileBundle(file);
  setFlagsFromString("--lazy");
  writeFileSync(codeCacheOf(file), script.createCachedData());
}

const playground = {
  bundle: true,
  format: "esm",
  target: ["chrome120", "firefox121", "safari17"],
  entryPoints: {
    index: "web/index.html",
    logo: "web/logo.svg",
    style: "web/style/style.css",
    page: "web/page.tsx",
    worker: "web/worker.ts",
  },
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/web",
  splitting: true,
  metafile: true,
  minify: true,
} as const satisfies BuildOptions;

function licenceOf(folder: string): string {
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  return `${name}\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : `${license}, © ${author.name}\n`}`;
}

/** The licences of the packages that were bundled. */
function licences(bundles: Metafile[]): string {
  const inputs = bundles.flatMap((bundle) => Object.keys(bundle.inputs));
  const folders = inputs.flatMap((path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  return [...new Set(folders)].map(licenceOf).join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
const bundles = await Promise.all([
  build({ ...shared, entryPoints: ["src/index.ts", "src/portable.ts"] }),
  build({
    ...command,
    entryPoints: { "wayout-worker": "src/node/worker.ts" },
    outExtension: { ".js": ".mjs" },
  }),
  build({ ...command, entryPoints: { wayout: "src/cli/main.ts" } }),
  ...Object.keys(COMMANDS).map((name) => build(bundleOf(name))),
  build(playground),
]);
for (const name of Object.keys(COMMANDS)) writeCodeCache(name);
const notices = licences(bundles.flatMap((bundle) => bundle.metafile ?? []));
// The playground's folder is published on its own.
for (const folder of ["dist", "dist/web"]) writeFileSync(`${folder}/THIRD-PARTY-LICENSES.txt`, notices);
