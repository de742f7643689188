import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/wayout.js", import.meta.url));

/** Runs the built command as a process. */
export function wayout(args, input = "", options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    ...options,
  });
  return { status, stdout, stderr };
}
