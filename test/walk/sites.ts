import { seededRandom } from "../../src/run/random.js";
import { Blocks } from "../../src/walk/blocks.js";
import { traceFaces } from "../../src/walk/grow/faces.js";
import { surveyBlock, surveyMaze } from "../../src/walk/survey.js";
import { freeBudget } from "./naive.js";

/** The blocks of a maze, ready for one method to work on, with only the shortest walk known. */
export function sitesOf(grid, goal) {
  const budget = freeBudget();
  const survey = surveyMaze(grid, budget);
  if (!survey) return [];
  return new Blocks(survey, goal, budget).list.map((block) => {
    const { graph, toDoor } = surveyBlock(survey, block.index);
    const faces = traceFaces({ graph, joints: [0, graph.door] }, budget);
    return { block, graph, faces, toDoor, random: seededRandom(1), budget };
  });
}

/** Gives a method its turns, but not for ever. */
export function workUntil(working, isDone) {
  for (let turn = 0; turn < 5000 && !isDone() && !working.next().done; turn++);
  working.return();
}

const neighbours = ({ next }, cell) =>
  [...next.subarray(cell * 4, cell * 4 + 4)].filter((other) => other >= 0);

export function isWalkOn(graph, walk) {
  const isJoined = walk.every((cell, i) => i === 0 || neighbours(graph, cell).includes(walk[i - 1]));
  return (
    isJoined && new Set(walk).size === walk.length && walk[0] === graph.start && walk.at(-1) === graph.door
  );
}

export function* walksOn(graph, cells = [graph.start]) {
  if (cells.at(-1) === graph.door) return yield cells;
  for (const cell of neighbours(graph, cells.at(-1)))
    if (!cells.includes(cell)) yield* walksOn(graph, [...cells, cell]);
}

export function lengthsOn(graph) {
  const lengths = new Set();
  for (const cells of walksOn(graph)) lengths.add(cells.length - 1);
  return [...lengths].sort((a, b) => a - b);
}
