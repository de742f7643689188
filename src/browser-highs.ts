import type { Highs, InitOptions } from "highs";
import highs from "highs";
// @ts-expect-error: the build turns this file into bytes.
import wasmBinary from "highs/runtime";

/** The package's types describe only its CommonJS build. */
const load = highs as unknown as (options: InitOptions) => Promise<Highs>;

/** HiGHS for a browser, in one module that any bundler takes as it is. */
export default function loadHighs(): Promise<Highs> {
  return load({ wasmBinary, locateFile: (name) => name });
}
