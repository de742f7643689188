import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { defineConfig, type Plugin } from "vitest/config";

/**
 * Gives each test file one bundle of the source, for Node to import. Vite would transform it, and make a getter call
 * of each use of an import, which slows the solvers' loops. Files then share no state, and so can share a process.
 */
const bundled: Plugin = {
  name: "bundled",
  enforce: "pre",
  async load(id: string): Promise<string | undefined> {
    if (!id.endsWith(".test.ts")) return undefined;
    const { metafile } = await build({
      entryPoints: [id],
      outdir: "node_modules/.cache/tests",
      outbase: "test",
      outExtension: { ".js": ".mjs" },
      bundle: true,
      format: "esm",
      platform: "node",
      packages: "external",
      sourcemap: "inline",
      sourcesContent: false,
      metafile: true,
      define: { "import.meta.url": JSON.stringify(pathToFileURL(id)) },
      inject: ["test/support/clock.ts"],
    });
    return `import ${JSON.stringify(resolve(Object.keys(metafile.outputs)[0]))};`;
  },
};

export default defineConfig({
  plugins: [bundled],
  test: {
    projects: [
      { extends: true, test: { name: "node", include: ["test/node/*.test.ts"] } },
      {
        extends: true,
        test: { name: "rest", include: ["test/**/*.test.ts", "!test/node/*"], isolate: false },
      },
    ],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 100_000 } },
    // The default leaves a core idle, which on two is half the machine.
    maxWorkers: "100%",
    // No test uses TLS, and with this set, each start of Node first reads all its certificates.
    env: { NODE_EXTRA_CA_CERTS: "" },
  },
});
