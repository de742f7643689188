import type { Highs } from "highs";

/** Node has this global, but only the DOM's types describe it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

let loaded: Highs | undefined;

/**
 * Loads HiGHS once, synchronously. Its loader is an async function that waits for nothing but its own
 * promises, so it runs in a context with its own microtask queue, which is drained before this returns.
 */
export function loadHighs(): Highs {
  if (loaded) return loaded;
  const { readFileSync } = process.getBuiltinModule("node:fs");
  const { runInNewContext } = process.getBuiltinModule("node:vm");
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  const compiled = new WebAssembly.Module(readFileSync(require.resolve("highs/runtime")));
  let failure: unknown;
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
    fail(error: unknown): void {
      failure = error;
    },
  };
  const source = readFileSync(require.resolve("highs"), "utf8");
  runInNewContext(`${source};Module(options).then((h) => succeed(h), (e) => fail(e))`, context, {
    microtaskMode: "afterEvaluate",
  });
  if (!loaded) throw new Error("could not load the highs package", { cause: failure });
  return loaded;
}
