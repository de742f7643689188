import type { Highs } from "highs";

/** Node has this global, but only the DOM's types describe it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

let loading: { highs?: Highs } | undefined;

/** Loads HiGHS once. Gives nothing where it cannot be had: out of a bundle's reach, or under `ulimit -v`. */
export function loadHighs(): Highs | undefined {
  if (loading) return loading.highs;
  loading = {};
  try {
    loading.highs = loadAtOnce();
  } catch {
    // The other methods go on.
  }
  return loading.highs;
}

/**
 * The package's loader is an async function that waits for nothing but its own promises, so it runs in a context
 * with its own microtask queue, which is drained before this returns. That is why its version is pinned.
 */
function loadAtOnce(): Highs | undefined {
  const { readFileSync } = process.getBuiltinModule("node:fs");
  const { runInNewContext } = process.getBuiltinModule("node:vm");
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const compiled = new WebAssembly.Module(readFileSync(require.resolve("highs/runtime")));
  let loaded: Highs | undefined;
  const context = {
    console,
    performance,
    TextDecoder,
    WebAssembly,
    options: {
      instantiateWasm(imports: object, receive: (instance: object) => void): void {
        receive(new WebAssembly.Instance(compiled, imports));
      },
    },
    succeed(highs: Highs): void {
      loaded = highs;
    },
  };
  const source = readFileSync(require.resolve("highs"), "utf8");
  runInNewContext(`${source};Module(options).then((h) => succeed(h), () => {})`, context, {
    microtaskMode: "afterEvaluate",
  });
  return loaded;
}
