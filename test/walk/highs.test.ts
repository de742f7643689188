import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const LIBRARY = new URL("../../dist/index.js", import.meta.url).href;

test.each([
  ["longestWalk", ""],
  ["longestWalkAsync", "threads: 2,"],
])("the built %s proves a floor too wide for exact search", (call, threads) => {
  const script = `
    import * as wayout from "${LIBRARY}";
    const maze = wayout.generateMaze({ family: "sparse", rows: 36, cols: 40, seed: 3, question: "walk" });
    let work;
    const onProgress = (progress) => { work = progress.work; };
    const { status, moves } = await wayout.${call}(maze, { timeLimit: 100, ${threads} onProgress });
    console.log(JSON.stringify([status, wayout.checkWalk(maze, moves).valid, work.relaxations > 0]));`;
  const output = execFileSync(process.execPath, ["--input-type=module"], { input: script, encoding: "utf8" });
  expect(JSON.parse(output)).toEqual(["optimal", true, true]);
});
