// @ts-expect-error: the build turns this file into bytes.
import wasmBinary from "highs/runtime";

// The code must follow the bytes: publint takes a part of it for the start of a comment, and overflows on megabytes.

import type { Highs } from "highs";
import highs from "highs";

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>;
  instantiate(module: object, imports: object): Promise<object>;
};

/** The package's types describe only its CommonJS build. */
const load = highs as unknown as (options: object) => Promise<Highs>;

/** HiGHS for a browser, in one module that any bundler takes as it is. */
export default async function loadHighs(): Promise<Highs> {
  const compiled = await WebAssembly.compile(wasmBinary);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: object, receive: (instance: object) => void): void => {
      WebAssembly.instantiate(compiled, imports).then(receive, reject);
    };
    load({ instantiateWasm }).then(resolve, reject);
  });
}
