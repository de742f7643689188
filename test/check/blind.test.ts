import fc from "fast-check";
import { expect, test } from "vitest";
import { checkEscape, checkGather } from "../../src/check/blind.js";
import { BlindReplay } from "../../src/check/replay.js";
import { parseMaze } from "../../src/formats/parse.js";
import { generateMaze } from "../../src/generate/families.js";
import { numberMoves } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { mazeOf, mazeOfSketch, someRows } from "../support/mazes.js";
import { naiveBlind, naivePlanWorks } from "../support/naive-rules.js";
import { someBlindQuestions } from "../support/questions.js";

const CHECKS = { escape: checkEscape, gather: checkGather };

const OFFSETS = { E: [0, 1], N: [-1, 0], S: [1, 0], W: [0, -1] };
const somePlan = fc.string({
  unit: fc.constantFrom("E", "N", "S", "W", "EE", "SSS", "WWW", "NN"),
  maxLength: 12,
});
const someMaze = fc.oneof(someRows(5, 6, "...#"), someRows(5, 6, ".....##SSDB"), someRows(4, 4, "...#S"));

/** Follows each runner alone over the characters, and returns the first start that fails, with its end. */
function naiveFailure(rows, plan, question) {
  const cells = rows.flatMap((line, row) => [...line].map((_, col) => ({ row, col })));
  const at = ({ row, col }) => rows[row]?.[col] ?? "#";
  const has = (marks) => cells.some((cell) => marks.includes(at(cell)));
  const onRing = ({ row, col }) =>
    [0, rows.length - 1].includes(row) || [0, rows[0].length - 1].includes(col);
  const isGoal = (cell) => (has("DB") ? "DB".includes(at(cell)) : onRing(cell));
  const runs = cells
    .filter((cell) => (has("SB") ? "SB" : ".D").includes(at(cell)))
    .map((start) => {
      let cell = start;
      for (const move of plan) {
        const next = { row: cell.row + OFFSETS[move][0], col: cell.col + OFFSETS[move][1] };
        if (at(next) !== "#" && !(question === "escape" && isGoal(cell))) cell = next;
      }
      return { start, cell };
    });
  if (question === "escape" || has("DB")) return runs.find(({ cell }) => !isGoal(cell));
  return runs.find(({ cell }) => cell.row !== runs[0].cell.row || cell.col !== runs[0].cell.col);
}

test.each([
  ["escape", checkEscape],
  ["gather", checkGather],
])("%s fails from the same start as runners followed one by one", (question, check) => {
  fc.assert(
    fc.property(someMaze, somePlan, (rows, plan) => {
      const failure = naiveFailure(rows, plan, question);
      expect(check(mazeOf(...rows), plan)).toMatchObject({ valid: !failure, ...failure });
    }),
    { numRuns: 2000 },
  );
});

test("moves made one by one end where the whole plan does", () => {
  fc.assert(
    fc.property(someMaze, somePlan, fc.constantFrom("escape", "gather"), (rows, plan, question) => {
      const replay = new BlindReplay(Maze.gridOf(mazeOf(...rows)), question);
      const stepwise = numberMoves(plan).reduce(
        (runners, move) => replay.after(runners, move),
        replay.starts,
      );
      expect([...stepwise]).toEqual([...replay.play(numberMoves(plan)).ends]);
    }),
  );
});

test("a crowd ends where its runners do one by one, and each end is traced to a start", () => {
  const moves = (minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(..."ENSW"), minLength, maxLength });
  const repeated = fc.tuple(
    fc.constantFrom("EW", "NESW", "SNNSEW"),
    fc.integer({ min: 512, max: 600 }),
    moves(0, 150),
  );
  const runs = fc.array(fc.tuple(moves(1, 1), fc.integer({ min: 1, max: 90 })), {
    minLength: 30,
    maxLength: 60,
  });
  const manyMoves = fc.oneof(
    runs.map((leaps) => leaps.map(([move, times]) => move.repeat(times)).join("")),
    moves(130, 300),
    repeated.map(([phrase, times, end]) => phrase.repeat(times) + end),
  );
  const cols = fc.constantFrom(31, 32, 33, 64, 70);
  fc.assert(
    fc.property(
      fc.nat(),
      cols,
      manyMoves,
      fc.constantFrom("escape", "gather"),
      (seed, cols, plan, question) => {
        const blocks = generateMaze({
          family: "sparse",
          rows: 60,
          cols,
          seed,
          question,
          exits: question === "escape" ? 9 : undefined,
        });
        const thin = parseMaze(
          Array(61)
            .fill(`${"+ ".repeat(cols)}+`)
            .join("\n .\n"),
        );
        const places = (first) =>
          Array.from({ length: 9 }, (_, index) => ({
            row: 6 * index + first,
            col: ((seed % 99) + 7 * index) % cols,
          }));
        const tiles = {
          hole: places(0),
          east: places(1),
          north: places(2),
          south: places(3),
          west: places(4),
        };
        const corridors = generateMaze({ family: "tree", rows: 120, cols, seed, question });
        const icy = thin.withMarks({ tiles: { ...tiles, ice: places(5) } });
        for (const maze of [blocks, thin, thin.withMarks({ tiles }), icy, corridors]) {
          const replay = new BlindReplay(Maze.gridOf(maze), question);
          const moves = numberMoves(plan);
          const stepwise = (runners) =>
            moves.reduce((standing, move) => replay.after(standing, move), runners);
          const { ends, originOf } = replay.play(moves);
          expect(ends.toSorted()).toEqual(stepwise(replay.starts).toSorted());
          for (const index of ends.length > 0 ? [0, ends.length - 1] : []) {
            expect([...stepwise(Int32Array.of(originOf(index)))]).toEqual([ends[index]]);
          }
        }
      },
    ),
    { numRuns: 20 },
  );
});

test("under all the rules, a plan works exactly when it does for the oracle", () => {
  fc.assert(
    fc.property(someBlindQuestions(), somePlan, ({ sketches, goal, rules }, random) => {
      const { slide, skipUnreachable } = rules;
      const { moves, skipped } = naiveBlind(sketches, goal, { slide, skipUnreachable });
      for (const plan of moves ? [moves, moves.slice(0, -1), random + moves] : [random, ""]) {
        const verdict = CHECKS[goal](sketches.map(mazeOfSketch), plan, { slide, skipUnreachable });
        expect(verdict.valid).toBe(naivePlanWorks(sketches, goal, plan, rules));
        expect(verdict.skipped).toBe(skipUnreachable && skipped);
      }
    }),
    { numRuns: 600 },
  );
});

test("leaving out every start leaves no plan", () => {
  expect(checkEscape(mazeOf("#####", "#S..#", "#####"), "", { skipUnreachable: true })).toMatchObject({
    valid: false,
    skipped: 1,
    start: { row: 1, col: 1 },
  });
});

test("several mazes are checked together, and the one that fails is named", () => {
  const mazes = [mazeOf("S.D"), mazeOf("SoD")];
  expect(checkEscape(mazes, "EE")).toMatchObject({
    reason: "in maze 2, the runner that starts at row 0, col 0 ends at row 0, col 1, lost in a hole",
    maze: 1,
  });
  expect(() => checkGather([mazes[0], mazeOf("..")], "E")).toThrow("maze 2 has none");
  expect(() => checkEscape(mazes, "E", { together: false })).toThrow("together");
  expect(() => checkEscape(mazes[0], "E", { slide: "no" })).toThrow("true or false");
});

test("with thin walls and no door, a runner is out only once it has passed the gap", () => {
  const maze = parseMaze("+-+-+-+\n|\n+-+-+-+");
  expect(checkEscape(maze, "EE")).toMatchObject({
    valid: false,
    start: { row: 0, col: 0 },
    cell: { row: 0, col: 2 },
  });
  expect(checkEscape(maze, "EEE")).toEqual({ valid: true });
  expect(checkEscape(maze, "ENESE")).toEqual({ valid: true });
  expect(checkGather(maze, "EEE")).toEqual({ valid: true });
  const withDoor = maze.withMarks({ doors: [{ row: 0, col: 0 }] });
  expect(checkEscape(withDoor, "EEE").valid).toBe(false);
});

test("a failure says who ends where", () => {
  expect(checkEscape(mazeOf("S..D"), "E").reason).toBe(
    "the runner that starts at row 0, col 0 ends at row 0, col 1, still inside",
  );
  expect(checkGather(mazeOf("SD."), "EE").reason).toContain("which is no door");
  expect(checkGather(mazeOf("..."), "E").reason).toContain(
    "but the one from row 0, col 0 ends at row 0, col 1",
  );
});

test("a corridor of a million cells is cleared by a million moves, and no fewer", () => {
  const maze = parseMaze(`${".".repeat(1_000_000)}D`);
  expect(checkEscape(maze, "E".repeat(1_000_000)).valid).toBe(true);
  expect(checkEscape(maze, "E".repeat(999_999)).start).toEqual({ row: 0, col: 0 });
});

test("a long zigzag, on which no runners meet, is cleared by its own route, and no less", () => {
  const bends = 20_000;
  const maze = parseMaze(
    `${"...#".repeat(bends)}\n${".#.#".repeat(bends)}\n${".#..".repeat(bends).slice(0, -1)}D`,
  );
  const route = "NNEESSEE".repeat(bends).slice(0, -1);
  expect(checkEscape(maze, route).valid).toBe(true);
  expect(checkEscape(maze, route.slice(0, -1))).toMatchObject({
    start: { row: 0, col: 0 },
    cell: { row: 2, col: 4 * bends - 2 },
  });
});

test("a spiral, whose runners meet late, is cleared from its middle outward, and by no less", () => {
  const side = 601;
  const walls = Array.from({ length: side }, () => new Uint8Array(side).fill(1));
  const at = { row: 300, col: 300 };
  let route = "";
  for (let leg = 0; leg < 600; leg++) route += "ENWS"[leg % 4].repeat(2 + leg - (leg % 2));
  walls[at.row][at.col] = 0;
  for (const move of route) {
    at.row += OFFSETS[move][0];
    at.col += OFFSETS[move][1];
    walls[at.row][at.col] = 0;
  }
  const maze = Maze.fromWalls(walls, { doors: [at] });
  expect(checkGather(maze, route).valid).toBe(true);
  expect(checkGather(maze, route.slice(0, -1))).toMatchObject({ valid: false, cell: { row: at.row - 1 } });
});
