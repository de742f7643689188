import { spawnSync } from "node:child_process";
import { parseMaze } from "../../src/formats/parse.js";
import { cellsWith, FLOOR, type Grid, positionOf, step } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import type { Board } from "../boards.js";
import { extract, measure, scratchFile } from "../process.js";
import type { Measurement, Settings } from "../suite.js";

/**
 * synchrowords compiles itself for each number of states, so that number is rounded up to share builds.
 * It moves sets 8 states at a time and stores them 64 to a word. More states give its beam more width.
 */
const STATES_PER_BUILD = { exact: 8, beam: 64 } as const;

const OUT = 0;

/** Where each move leads from each state. A word that brings all states together is an escape plan. */
function automaton(grid: Grid): number[][] {
  const inside = cellsWith(grid, FLOOR).filter((cell) => {
    const { row, col } = positionOf(grid, cell);
    return row > 0 && col > 0 && row < grid.rows - 1 && col < grid.cols - 1;
  });
  const stateOf = new Map(inside.map((cell, i) => [cell, i + 1]));
  const targets = (cell: number): number[] =>
    [0, 1, 2, 3].map((move) => stateOf.get(step(grid, cell, move)) ?? OUT);
  return [[OUT, OUT, OUT, OUT], ...inside.map(targets)];
}

/** States past the end of `transitions` are out after any move, which changes no answer. */
function inputFile(transitions: number[][], states: number): string {
  const table = Array.from({ length: states }, (_, state) => transitions[state] ?? [OUT, OUT, OUT, OUT]);
  return scratchFile("automaton.txt", `4 ${states}\n${table.flat().join(" ")}\n`);
}

/** Runs one of the configurations that come with synchrowords on an escape maze. */
export function synchrowords(
  config: "exact" | "beam",
  board: Board,
  { synchrowords: folder, timeLimit }: Settings,
): (() => Measurement) | undefined {
  if (folder === undefined) return undefined;
  return () => {
    const transitions = automaton(Maze.gridOf(parseMaze(board.text())));
    const states = Math.ceil(transitions.length / STATES_PER_BUILD[config]) * STATES_PER_BUILD[config];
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
