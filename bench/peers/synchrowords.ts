import { spawnSync } from "node:child_process";
import type { Board } from "../boards.js";
import { extract, measure, scratchFile } from "../process.js";
import type { Measurement, Settings } from "../suite.js";
import { outputOf } from "../wayout.js";

/**
 * synchrowords compiles itself for each number of states, so that number is rounded up to share builds.
 * It moves sets 8 states at a time and stores them 64 to a word. More states give its beam more width.
 */
const STATES_PER_BUILD = { exact: 8, beam: 64 } as const;

/** The state that `export automaton` gives to runners that are out. */
const OUT = 0;

/** States past the end of `transitions` are out after any move, which changes no answer. */
function inputFile(transitions: readonly string[], states: number): string {
  const table = Array.from({ length: 4 * states }, (_, edge) => transitions[edge] ?? OUT);
  return scratchFile("automaton.txt", `4 ${states}\n${table.join(" ")}\n`);
}

/** Runs one of the configurations that come with synchrowords on an escape maze. */
export function synchrowords(
  config: "exact" | "beam",
  board: Board,
  { synchrowords: folder, timeLimit }: Settings,
): (() => Measurement) | undefined {
  if (folder === undefined) return undefined;
  return () => {
    const [, count, ...transitions] = outputOf(["export", "automaton"], board.text()).trim().split(/\s/);
    const states = Math.ceil(Number(count) / STATES_PER_BUILD[config]) * STATES_PER_BUILD[config];
    const inCheckout = ["env", `--chdir=${folder}`, "build/main"];
    const args = ["--stack=unlimited", ...inCheckout, "--config", `configs/${config}.json`, "--file"];
    // An untimed run on a trivial automaton leaves the build in its cache.
    spawnSync("prlimit", [...args, inputFile([], states)]);
    return measure({
      command: ["prlimit", ...args, inputFile(transitions, states)],
      killAfter: timeLimit,
      read({ stdout }) {
        const [atLeast, atMost] = JSON.parse(extract(stdout, /word length: (\[\d+, \d+\])/));
        return { atLeast, atMost, solved: atLeast === atMost };
      },
    });
  };
}
