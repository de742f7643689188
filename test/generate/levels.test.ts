import fc from "fast-check";
import { expect, test } from "vitest";
import { mazeToText } from "../../src/formats/write.js";
import { rateSolution } from "../../src/generate/levels/difficulty.js";
import { generateLevels } from "../../src/generate/levels/pack.js";
import { Maze } from "../../src/maze/maze.js";
import { randomBelow, seededRandom } from "../../src/run/random.js";
import { mazeOf, sketchOf } from "../support/mazes.js";
import { naiveWalks } from "../support/naive-rules.js";

const rowsOf = ({ maze }) => mazeToText(maze).trimEnd().split("\n");
const turned = (rows) => [...rows[0]].map((_, col) => rows.map((line) => line.at(-1 - col)).join(""));

test("by brute force, a small level has its solution and no other", () => {
  const side = fc.noBias(fc.integer({ min: 2, max: 5 }));
  fc.assert(
    fc.property(side, side, fc.nat(), fc.boolean(), (rows, cols, seed, freeEnd) => {
      for (const level of generateLevels({ rows, cols, seed, freeEnd, count: 2 })) {
        const walks = naiveWalks(sketchOf(...rowsOf(level)), { cover: true, freeEnd });
        expect(walks.map(({ moves }) => moves)).toEqual([level.solution]);
      }
    }),
    { numRuns: 60 },
  );
});

test.each([false, true])(
  "a pack of size 10 is full, easiest first, and repeats (free end: %s)",
  (freeEnd) => {
    const options = { rows: 10, cols: 10, seed: 7, count: 8, freeEnd };
    const pack = generateLevels(options);
    const difficulties = pack.map(({ difficulty }) => difficulty);
    expect(difficulties).toEqual(difficulties.toSorted((a, b) => a - b));
    for (const { maze, solution } of pack) {
      expect(solution.length + 1).toBeGreaterThanOrEqual(80);
      expect(maze.doors).toHaveLength(freeEnd ? 0 : 1);
    }
    expect(generateLevels(options).map(rowsOf)).toEqual(pack.map(rowsOf));
  },
);

test("no level is another one turned or mirrored, even where there are few", () => {
  const views = generateLevels({ rows: 3, cols: 3, seed: 1, count: 12 }).flatMap((level) => {
    const all = [rowsOf(level), rowsOf(level).toReversed()];
    for (let index = 0; index < 6; index++) all.push(turned(all[index]));
    return [...new Set(all.map(String))];
  });
  expect(new Set(views).size).toBe(views.length);
});

test("one row or column makes levels too, and a pack that cannot be made is refused", () => {
  expect(generateLevels({ rows: 5, cols: 1, seed: 1 })[0].solution).toMatch(/^(NNN|SSS)$/);
  expect(() => generateLevels({ rows: 2, cols: 2, seed: 1, count: 9 })).toThrow(
    "found only 3 distinct levels",
  );
  expect(() => generateLevels({ rows: 50, cols: 50, seed: 1 })).toThrow("1600 cells");
  expect(() => generateLevels({ size: 5, seed: 1 })).toThrow("unknown option");
});

/** A level as a line of characters, in which the runner is `S` and crumbled cells are walls. */
function naiveGame(level, freeEnd) {
  const width = level.maze.cols + 1;
  const strides = { E: 1, N: -width, S: width, W: -1 };
  const around = (cell) => [cell + 1, cell - width, cell + width, cell - 1];
  const moved = (board, move) =>
    board.with(board.indexOf("S") + strides[move], "S").with(board.indexOf("S"), "#");
  const looksLost = (board) => {
    const isOpen = (cell) => (board[cell] ?? "#") !== "#";
    const reached = new Set([board.indexOf("S")]);
    for (const cell of reached) {
      if (board[cell] !== "D") for (const next of around(cell)) if (isOpen(next)) reached.add(next);
    }
    const isDeadEnd = (char, cell) => char === "." && around(cell).filter(isOpen).length < 2;
    const isCutOff = (_, cell) => isOpen(cell) && !reached.has(cell);
    return board.some(isCutOff) || board.filter(isDeadEnd).length > Number(freeEnd);
  };
  const likelyMoves = (board) =>
    [..."ENSW"].filter(
      (move) => board[board.indexOf("S") + strides[move]] === "." && !looksLost(moved(board, move)),
    );
  return { first: [...rowsOf(level).join("#")], moved, likelyMoves };
}

function naiveDifficulty(level, freeEnd) {
  const { first, moved, likelyMoves } = naiveGame(level, freeEnd);
  const hidden = (board) => 1 + Math.max(0, ...likelyMoves(board).map((move) => hidden(moved(board, move))));
  let board = first;
  let points = 0;
  for (const right of level.solution) {
    for (const move of likelyMoves(board)) {
      if (move !== right) points += Math.log2(1 + Math.min(31, hidden(moved(board, move))));
    }
    board = moved(board, right);
  }
  return points;
}

/** The moves that a player takes back, who tries likely moves in random order and undoes them when stuck. */
function movesTakenBack(level, random) {
  const { first, moved, likelyMoves } = naiveGame(level, false);
  let takenBack = 0;
  const wins = (board) => {
    const moves = likelyMoves(board);
    while (moves.length > 0) {
      if (wins(moved(board, moves.splice(randomBelow(random, moves.length), 1)[0]))) return true;
      takenBack++;
    }
    return !board.includes(".");
  };
  wins(first);
  return takenBack;
}

test("a pack's order follows the effort of a simulated player", () => {
  const random = seededRandom(1);
  const pack = generateLevels({ rows: 7, cols: 7, seed: 1, count: 40 });
  const efforts = pack.map((level) => [1, 2, 3].reduce((total) => total + movesTakenBack(level, random), 0));
  const byEffort = [...pack.keys()].sort((a, b) => efforts[a] - efforts[b]);
  const squares = byEffort.reduce((total, index, rank) => total + (index - rank) ** 2, 0);
  const spearman = 1 - (6 * squares) / (pack.length ** 3 - pack.length);
  expect(spearman).toBeCloseTo(0.8, 1);
});

test.each([false, true])("difficulty is what the manual defines (free end: %s)", (freeEnd) => {
  const pack = generateLevels({ rows: 6, cols: 7, seed: 3, count: 12, freeEnd });
  for (const level of pack) {
    expect(Math.abs(level.difficulty - naiveDifficulty(level, freeEnd))).toBeLessThan(0.051);
  }
  expect(pack.at(-1).choices).toBeGreaterThan(1);
});

test("a level that a glance settles has no difficulty, with tiles too", () => {
  const rate = (rows, solution) => rateSolution(Maze.gridOf(mazeOf(...rows)), 0, solution, false);
  expect(rate(["S..", "D.."], "EESWW")).toEqual({ difficulty: 0, choices: 0 });
  expect(rate(["S2>D", "#.#o"], "ESNEE")).toEqual({ difficulty: 0, choices: 0 });
});
