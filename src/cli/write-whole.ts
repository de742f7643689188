import { accessSync, constants, statSync, writeFileSync } from "node:fs";
import writeFileAtomic from "write-file-atomic";
import { fileFault } from "./input.js";

/**
 * Writes a file whole, or leaves what was there. `contents` may be a function that fills the file at the path it is
 * given, for one that is too large to hold. If that throws, nothing is written.
 */
export function writeWhole(path: string, contents: string | Uint8Array | ((path: string) => void)): void {
  const fill =
    typeof contents === "function" ? contents : (file: string): void => writeFileSync(file, contents);
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats) accessSync(path, constants.W_OK);
    // A pipe or a device cannot be replaced.
    if (stats && !stats.isFile()) fill(path);
    // The library's own write takes a short one, as on a full disk, for a success.
    else writeFileAtomic.sync(path, "", { tmpfileCreated: fill });
  } catch (error) {
    throw fileFault("write", path, error);
  }
}
