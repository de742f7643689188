// Times one library call in a process of its own: node call.js NAME MAZE_FILE PLAN_FILE OPTIONS_AS_JSON

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type * as Library from "../../src/index.js";

type Outcome = { readonly stoppedBy?: string };

export interface CallOptions {
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly steps?: number;
}

const wayout: typeof Library = await import(pathToFileURL("dist/index.js").href);

const [name, mazeFile, planFile, options] = process.argv.slice(2);
const text = readFileSync(mazeFile, "utf8");
const moves = readFileSync(planFile, "utf8");
const { steps = 0, ...limits }: CallOptions = JSON.parse(options);

function listSome(walks: Generator<string>): Outcome {
  try {
    for (let left = 100; left > 0 && !walks.next().done; ) left--;
    return {};
  } catch (error) {
    if (error instanceof wayout.LimitError) return error;
    throw error;
  }
}

const READERS = {
  parseMaze: () => wayout.parseMaze(text),
  parseMazes: () => wayout.parseMazes(text),
};

const USERS = {
  mazeToText: (maze) => wayout.mazeToText(maze),
  withMarks: (maze) => maze.withMarks({ starts: maze.doors, doors: maze.starts }),
  checkEscape: (maze) => wayout.checkEscape(maze, moves),
  checkGather: (maze) => wayout.checkGather(maze, moves),
  checkWalk: (maze) => wayout.checkWalk(maze, moves),
  "drawSvg escape": (maze) => wayout.drawSvg(maze, { question: "escape", moves }),
  "drawSvg walk": (maze) => wayout.drawSvg(maze, { question: "walk", moves }),
  solveEscape: (maze) => wayout.solveEscape(maze, limits),
  solveGather: (maze) => wayout.solveGather(maze, limits),
  findWalk: (maze) => wayout.findWalk(maze, steps, limits),
  longestWalk: (maze) => wayout.longestWalk(maze, limits),
  walkLengths: (maze) => wayout.walkLengths(maze, limits),
  countWalks: (maze) => wayout.countWalks(maze, limits),
  solveEscapeAsync: (maze) => wayout.solveEscapeAsync(maze, limits),
  solveGatherAsync: (maze) => wayout.solveGatherAsync(maze, limits),
  findWalkAsync: (maze) => wayout.findWalkAsync(maze, steps, limits),
  longestWalkAsync: (maze) => wayout.longestWalkAsync(maze, limits),
  walkLengthsAsync: (maze) => wayout.walkLengthsAsync(maze, limits),
  countWalksAsync: (maze) => wayout.countWalksAsync(maze, limits),
  listWalks: (maze) => listSome(wayout.listWalks(maze, steps, limits)),
} satisfies Record<string, (maze: Library.Maze) => unknown>;

export type Call = keyof typeof READERS | keyof typeof USERS;

const maze = name in USERS ? wayout.parseMaze(text) : undefined;
const began = performance.now();
const result = await (maze
  ? USERS[name as keyof typeof USERS](maze)
  : READERS[name as keyof typeof READERS]());
const seconds = (performance.now() - began) / 1000;
console.log(JSON.stringify({ seconds, solved: !(result as Outcome).stoppedBy }));
