import { expect, test } from "vitest";
import { FORMATS } from "../../src/contest/formats.js";
import { randomCase } from "../../src/generate/cases.js";
import { USUAL_WORK } from "../../src/generate/hardest.js";
import { blindModel } from "../../src/maze/automaton.js";
import { cellsWith, DOOR, FLOOR, positionOf, START, step } from "../../src/maze/grid.js";
import { seededRandom } from "../../src/run/random.js";

function nodesOfIda({ grid }) {
  const { next, distance, starts } = blindModel({ grid, goal: "escape" }).automaton;
  let nodes = 0;
  const search = (cells, left) => {
    nodes++;
    if (cells.every((cell) => distance[cell] === 0)) return true;
    return [0, 1, 2, 3].some((move) => {
      const moved = cells.map((cell) => next[4 * cell + move]);
      return moved.every((cell) => distance[cell] < left) && search(moved, left - 1);
    });
  };
  for (let limit = 0; !search([...starts], limit); ) limit++;
  return nodes;
}

function nodesOfDfs({ grid, steps }) {
  const door = positionOf(grid, cellsWith(grid, DOOR)[0]);
  let nodes = 0;
  const search = (path, left) => {
    nodes++;
    const { row, col } = positionOf(grid, path[0]);
    const distance = Math.abs(row - door.row) + Math.abs(col - door.col);
    if (distance === 0) return left === 0;
    if (distance > left || (left - distance) % 2) return false;
    return [1, 2, 3, 0]
      .map((move) => step(grid, path[0], move))
      .some((cell) => !path.includes(cell) && search([cell, ...path], left - 1));
  };
  if (steps < cellsWith(grid, FLOOR).length) search(cellsWith(grid, START), steps);
  return nodes;
}

test.each([
  ["IDA*", FORMATS.hdu1813, { rows: 5 }, nodesOfIda],
  ["depth-first search", FORMATS.hdu1010, { rows: 4, cols: 5 }, nodesOfDfs],
  ["depth-first search on tight cases", FORMATS.hdu1010, { rows: 5, cols: 4, tight: true }, nodesOfDfs],
])("the nodes of %s are counted exactly on small mazes", (_, format, options, naive) => {
  const random = seededRandom(1);
  for (let i = 0; i < 100; i++) {
    const candidate = randomCase(format, options, random);
    expect(USUAL_WORK.measure(candidate, Infinity)).toBe(naive(candidate));
  }
});

test("the nodes of IDA* are estimated within a factor of two on larger mazes", () => {
  const random = seededRandom(1);
  for (let i = 0; i < 15; i++) {
    const candidate = randomCase(FORMATS.hdu1813, { rows: 8, exits: 3 }, random);
    expect(Math.abs(Math.log2(USUAL_WORK.measure(candidate, Infinity) / nodesOfIda(candidate)))).toBeLessThan(
      1,
    );
  }
});
