import fc from "fast-check";
import { Maze } from "../../../src/maze/maze.js";
import { solve } from "../../../src/run/run.js";
import { countSolver } from "../../../src/walk/count.js";
import { mazeOfSketch, sketchOf } from "../../support/mazes.js";

export const count = (sketch, job = {}, limits = {}) =>
  solve(
    countSolver,
    { grid: Maze.gridOf(mazeOfSketch(sketch)), ...job },
    { timeLimit: limits.workLimit ? undefined : Infinity, ...limits },
  );

export function emptyRows(rows, cols) {
  return `S${Array(rows).fill(".".repeat(cols)).join("\n").slice(1, -1)}D`.split("\n");
}

/** Square rooms with a few walls, and one or two starts and doors anywhere. */
export function someWalledRooms(side) {
  const cells = (minLength, maxLength) =>
    fc.noBias(fc.array(fc.nat(side * side - 1), { minLength, maxLength }));
  return fc.tuple(cells(0, 2 * side), cells(1, 2), cells(1, 2)).map((marks) => {
    const text = Array(side * side).fill(".");
    for (const cell of marks[0]) text[cell] = "#";
    for (const cell of marks[1]) text[cell] = "S";
    for (const cell of marks[2]) text[cell] = "SB".includes(text[cell]) ? "B" : "D";
    return sketchOf(...text.join("").match(new RegExp(`.{${side}}`, "g")));
  });
}

export function binomial(n, k) {
  let value = 1n;
  for (let i = 1; i <= k; i++) value = (value * BigInt(n - k + i)) / BigInt(i);
  return value;
}
