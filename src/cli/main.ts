#!/usr/bin/env node
import { runBundle } from "./bundles.js";
import { COMMANDS } from "./commands.js";
import { needsRelaunch, relaunch } from "./relaunch.js";

/** The commands that can need kernels enough to be worth a second start of Node. */
const HEAVY = ["escape", "gather", "walk", "lengths", "count", "difficulty", "generate"];

const [first, second] = process.argv.slice(2);
if (HEAVY.includes(first) && needsRelaunch()) process.exitCode = await relaunch();

if (process.exitCode === undefined) {
  // Each command has a bundle of its own, which keeps start-up short. Any of them can give the general help.
  const name = first === "help" ? second : first;
  const bundle = `./cli-${Object.hasOwn(COMMANDS, name) ? name : "play"}.cjs`;
  await runBundle(new URL(bundle, import.meta.url));
}
