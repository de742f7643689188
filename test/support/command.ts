import { spawnSync } from "node:child_process";
import { resolve } from "node:path";

export const COMMAND = resolve("dist/wayout.js");

const STEADY_SOURCE = "let ms = 0; process.uptime = () => ++ms / 1000; Math.random = () => 0.25;";
/** Options for a run that repeats: its clock gains a millisecond at each reading, and its random seed is fixed. */
export const STEADY = {
  env: { ...process.env, NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(STEADY_SOURCE)}` },
};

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
