import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blindSolver } from "../../src/blind/solver.js";
import { checkBlind } from "../../src/check/blind.js";
import { FAMILIES, generateMaze } from "../../src/generate/families.js";
import { Maze } from "../../src/maze/maze.js";
import { seededRandom } from "../../src/run/random.js";
import { solve } from "../../src/run/run.js";
import { mazeOf, mazeOfSketch, sketchOf, someRows } from "../support/mazes.js";
import { naiveBlind, naivePlanWorks } from "../support/naive-rules.js";
import { someBlindQuestions } from "../support/questions.js";

const DRAFTERS = ["greedy", "forward-beam", "backward-beam"];
const ALL = [...DRAFTERS, "revise"];

function jobOf(mazes, goal, rules) {
  const [grid, ...otherGrids] = mazes.map(Maze.gridOf);
  return { grid, otherGrids, goal, ...rules };
}

/** The last plan of a run, which the checker has replayed. */
function planFor(maze, goal, methods, workLimit, { memoryLimit, ...rules } = {}) {
  const job = jobOf([maze].flat(), goal, rules);
  const { moves } = solve(blindSolver, job, { methods, workLimit, memoryLimit });
  if (moves !== null) expect(checkBlind([job.grid, ...job.otherGrids], goal, moves, rules).valid).toBe(true);
  return moves;
}

function drawn(rows, cols, isOpen, doors) {
  const walls = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => !isOpen(row, col)),
  );
  return Maze.fromWalls(walls, { doors });
}

describe("under every rule", () => {
  const someWork = fc.noBias(fc.constantFrom(0.002, 0.02, 0.1, 1.5));

  test.each(DRAFTERS)("%s alone, stopped anywhere, gives only plans that work", (method) => {
    let solvable = 0;
    let solved = 0;
    const property = fc.property(someBlindQuestions(), someWork, ({ sketches, goal, rules }, workLimit) => {
      const job = jobOf(sketches.map(mazeOfSketch), goal, rules);
      const { moves } = solve(blindSolver, job, { methods: [method], workLimit });
      if (moves !== null) expect(naivePlanWorks(sketches, goal, moves, rules)).toBe(true);
      if (workLimit < 1.5 || !naiveBlind(sketches, goal, rules).moves) return;
      solvable++;
      if (moves !== null) solved++;
    });
    fc.assert(property, { numRuns: 300 });
    expect(solved).toBeGreaterThan(0.85 * solvable);
  });

  test("revise alone, stopped anywhere, makes a known plan no longer and no less right", () => {
    const property = fc.property(someBlindQuestions(), someWork, ({ sketches, goal, rules }, workLimit) => {
      const mazes = sketches.map(mazeOfSketch);
      const from = planFor(mazes, goal, ["greedy"], 1.5, rules);
      if (from === null) return;
      const job = jobOf(mazes, goal, { ...rules, from });
      const { moves } = solve(blindSolver, job, { methods: ["revise"], workLimit });
      expect(naivePlanWorks(sketches, goal, moves, rules)).toBe(true);
      expect(moves.length).toBeLessThanOrEqual(from.length);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test("together they end with a shortest plan on small mazes, or with none where there is none", () => {
    const property = fc.property(someBlindQuestions(3, 4), ({ sketches, goal, rules }) => {
      const plan = planFor(sketches.map(mazeOfSketch), goal, ALL, 15, rules);
      expect(plan?.length).toBe(naiveBlind(sketches, goal, rules).moves?.length);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe.each(FAMILIES)("%s mazes", (family) => {
  test.each([
    ["escape", 3],
    ["gather", 1],
  ])("the first plan to %s with %i exits loses a fifth of its length", (question, exits) => {
    const maze = generateMaze({ family, rows: 30, cols: 41, seed: 5, question, exits });
    const first = planFor(maze, question, ["greedy"], 30);
    expect(planFor(maze, question, ALL, 100).length).toBeLessThanOrEqual(0.8 * first.length);
  });
});

describe("local search", () => {
  const several = (count, goal, alphabet) =>
    fc
      .array(someRows(3, 4, alphabet), { minLength: count, maxLength: count })
      .map((mazes) =>
        mazes.map((rows) => sketchOf(...rows.with(0, `${goal === "gather" ? "B" : "D"}${rows[0].slice(1)}`))),
      );

  test.each([
    ["escape", 8, "....#", {}],
    ["escape", 8, "............SS#o", {}],
    ["escape", 8, "........#~~<v", { slide: true }],
    ["gather", 8, "......#D", {}],
    ["escape", 600, ".....#~", {}],
  ])(
    "alone, stopped anywhere, gives only plans that work: %s, %i mazes of %s",
    (goal, count, alphabet, given) => {
      const rules = { ...given, skipUnreachable: true };
      let solved = 0;
      const someWork = fc.noBias(fc.constantFrom(0.5, 10, 20, 40));
      const property = fc.property(several(count, goal, alphabet), someWork, (sketches, workLimit) => {
        const job = jobOf(sketches.map(mazeOfSketch), goal, rules);
        const { moves } = solve(blindSolver, job, { methods: ["anneal"], workLimit });
        if (moves === null) return;
        expect(naivePlanWorks(sketches, goal, moves, rules)).toBe(true);
        solved++;
      });
      fc.assert(property, { numRuns: count > 8 ? 5 : 20 });
      expect(solved).toBeGreaterThan(0);
    },
  );

  test("finds the 11 moves that leave every 2 × 2 maze", () => {
    const mazes = Array.from({ length: 64 }, (_, code) => {
      const wall = (bit, side) => ((code >> bit) & 1 ? side : "");
      const sides = [
        [`NW${wall(0, "E")}${wall(1, "S")}`, `NE${wall(2, "S")}`],
        [`SW${wall(3, "E")}`, "SE"],
      ];
      return Maze.fromThinWalls(sides, { doors: [{ row: code >> 5, col: (code >> 4) & 1 }] });
    });
    const rules = { skipUnreachable: true };
    expect(
      solve(blindSolver, jobOf(mazes, "escape", rules), { methods: ["anneal"], workLimit: 100 }).moves,
    ).toHaveLength(11);
  });
});

test("a run under a work limit repeats exactly", () => {
  const maze = generateMaze({ family: "rooms", rows: 24, cols: 24, seed: 1, question: "escape" });
  expect(planFor(maze, "escape", ALL, 30)).toBe(planFor(maze, "escape", ALL, 30));
});

describe("where moves cannot be undone", () => {
  /** A room of 40 × 40 cells with one door. A share of its cells on odd rows and cols is drawn from `symbols`. */
  function room(symbols, share, seed) {
    const random = seededRandom(seed);
    const isDrawn = (row, col) => row & col & 1 && Math.max(row, col) < 39 && random() < share;
    const cell = (row, col) =>
      row + col === 0 ? "D" : isDrawn(row, col) ? symbols[Math.floor(random() * symbols.length)] : ".";
    return mazeOf(
      ...Array.from({ length: 40 }, (_, row) =>
        Array.from({ length: 40 }, (_, col) => cell(row, col)).join(""),
      ),
    );
  }

  test.each([
    ["ice", "#~~~"],
    ["one-way tiles", "#<>^v"],
  ])("the greedy search gets out over %s, and the beams shorten its plan", (_, symbols) => {
    const maze = room(symbols, 0.5, 1);
    const first = planFor(maze, "escape", ["greedy"], 30);
    expect(planFor(maze, "escape", ALL, 120).length).toBeLessThan(first.length);
  });

  test("the greedy search steers several runners round holes", () => {
    const starts = [5, 12, 19, 26, 33].map((row) => ({ row, col: 39 - row }));
    const maze = room("#o", 0.6, 3).withMarks({ starts });
    expect(planFor(maze, "escape", ["greedy"], 600)).not.toBeNull();
  });
});

test("pieces that cannot stand on their doors at once get no plan, and the search ends", () => {
  expect(planFor(mazeOf("SD##", "S.#S", "S##B"), "gather", ALL, Infinity)).toBeNull();
});

test("two large pieces are gathered on their doors", () => {
  const isOpen = (row, col) => col !== 15 && (row % 4 !== 2 || col % 5 !== 2);
  const doors = [
    { row: 0, col: 3 },
    { row: 4, col: 30 },
  ];
  expect(planFor(drawn(20, 31, isOpen, doors), "gather", ["greedy"], 300)).not.toBeNull();
});

test("runners leap to the right cells on open floors with a few walls and doors", () => {
  const cells = (most) => fc.array(fc.record({ row: fc.nat(29), col: fc.nat(299) }), { maxLength: most });
  const goals = fc.constantFrom("escape", "gather");
  const property = fc.property(cells(40), cells(3), goals, (walls, doors, goal) => {
    // Walls on odd rows and cols alone leave the floor in one piece.
    const pillars = new Set(walls.map(({ row, col }) => (row | 1) * 301 + (col | 1)));
    const onFloor = doors.map(({ row, col }) => ({ row: row & ~1, col }));
    const maze = drawn(31, 301, (row, col) => !pillars.has(row * 301 + col), onFloor);
    expect(planFor(maze, goal, ["greedy"], 150)).not.toBeNull();
  });
  fc.assert(property, { numRuns: 20 });
});

describe("memory", () => {
  const maze = generateMaze({ family: "rooms", rows: 48, cols: 48, seed: 2, question: "escape" });

  test("plans still get much shorter where the guide must be computed in blocks", () => {
    const from = planFor(maze, "escape", ["greedy"], 30);
    const plan = planFor(maze, "escape", ["revise"], 400, { from, memoryLimit: 6 });
    expect(plan.length).toBeLessThan(0.8 * from.length);
  });

  test("with room for the first plan alone, the search offers it and ends", () => {
    expect(planFor(maze, "escape", ALL, 30, { memoryLimit: 0.5 })).not.toBeNull();
  });
});

describe("where runners hardly meet by chance, the first plan takes linear work", () => {
  const corner = [{ row: 0, col: 0 }];
  const snake = (width) => (row, col) =>
    row % (width + 1) < width || (Math.floor(row / (width + 1)) % 2 ? col < width : col >= 400 - width);
  const zigzag = (row, col) => (row === 1 ? col % 2 === 0 : col % 4 !== 3 - row);
  const shapes = {
    "an empty room": (doors) => drawn(400, 400, () => true, doors && [{ row: 200, col: 150 }]),
    "a narrow snake": (doors) => drawn(399, 400, snake(1), doors && corner),
    "a wide snake": (doors) => drawn(399, 400, snake(3), doors && corner),
    "a hall with pillars": (doors) =>
      drawn(6, 20_000, (row, col) => row % 2 === 0 || col % 6 !== row, doors && corner),
    "a zigzag": (doors) => drawn(3, 6000, zigzag, doors && corner),
  };

  test.each(Object.keys(shapes))("%s", (name) => {
    for (const [doors, goal] of [
      [true, "escape"],
      [true, "gather"],
      [undefined, "gather"],
    ]) {
      const job = jobOf([shapes[name](doors)], goal);
      expect(solve(blindSolver, job, { methods: ["greedy"], workLimit: 250 }).moves).not.toBeNull();
    }
  });
});
