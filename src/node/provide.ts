import { provideAddressSpace, provideCollector } from "../run/kernels.js";
import { addressSpaceLeft } from "./machine.js";

/** Gives the solvers of this thread what only Node can find for them. */
export function provideFromNode(): void {
  provideAddressSpace(addressSpaceLeft);
  provideCollector(collectGarbage);
}

let gc: (() => void) | undefined;

function collectGarbage(): void {
  if (!gc) {
    process.getBuiltinModule("node:v8").setFlagsFromString("--expose-gc");
    gc = process.getBuiltinModule("node:vm").runInNewContext("gc") as () => void;
  }
  // Buffers are freed in the background, and the second run waits for those of the first.
  gc();
  gc();
}
