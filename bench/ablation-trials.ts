import { blindSolver } from "../src/blind/solver.js";
import { parseMaze } from "../src/formats/parse.js";
import { type Family, generateMaze } from "../src/generate/families.js";
import type { Maze } from "../src/maze/maze.js";
import { type Random, randomBelow } from "../src/run/random.js";
import { countSolver } from "../src/walk/count.js";
import { WALK_METHOD_NOTES } from "../src/walk/methods/index.js";
import { plainCells, tiledMaze } from "./puzzles.js";
import { blindQuestion, COUNT, ESCAPE, LENGTHS, LONGEST, type Question } from "./wayout.js";

/** A file of mazes that suit some methods. */
export interface Trial {
  /** What is asked of which mazes. */
  readonly name: string;
  /** The methods that are switched off in turn. */
  readonly methods: readonly string[];
  readonly question: Question;
  readonly mazes: number;
  make(random: Random): Maze;
  /** For each maze. A trial without one is timed, as its methods save set-up, which is not counted as work. */
  readonly workLimit?: number;
}

/** The methods of one solver, with their trials. */
export interface Portfolio {
  readonly name: string;
  readonly methods: readonly string[];
  readonly trials: readonly Trial[];
}

type Make = Trial["make"];

function trial(
  methods: string,
  name: string,
  question: Question,
  make: Make,
  mazes: number,
  workLimit?: number,
): Trial {
  return { name, methods: methods.split(" "), question, make, mazes, workLimit };
}

function generated(question: "escape" | "walk", family: Family, size: number): Make {
  return (random) =>
    generateMaze({ family, rows: size, cols: size, question, seed: randomBelow(random, 2 ** 24) });
}

const escapes = (family: Family, size: number): Make => generated("escape", family, size);
const walks = (family: Family, size: number): Make => generated("walk", family, size);
const asking = (question: Question, ...flags: string[]): Question => ({
  ...question,
  args: [...question.args, ...flags],
});

/** From corner to corner. */
function drawn(size: number, isWall: (row: number, col: number) => boolean): Maze {
  const indices = [...Array(size).keys()];
  const text = indices.map((row) => indices.map((col) => (isWall(row, col) ? "#" : ".")).join("")).join("\n");
  return parseMaze(`S${text.slice(1, -1)}D`);
}

const LATTICE = 49;
const isLatticeWall =
  (random: Random) =>
  (row: number, col: number): boolean =>
    (row % 2) + (col % 2) === 2 || ((row + col) % 2 === 1 && random() < 0.03);

/** Its lengths go in steps of four. */
const lattice: Make = (random) => drawn(LATTICE, isLatticeWall(random));

/** The same, but for one pillar that is missing, far from the way between two corners of one side. */
const flawedLattice: Make = (random) => {
  const isWall = isLatticeWall(random);
  const maze = drawn(LATTICE, (row, col) => isWall(row, col) && (row !== LATTICE - 2 || col !== 1));
  return maze.withMarks({ doors: [{ row: 0, col: LATTICE - 1 }] });
};

const withTwiceTiles: Make = (random) => {
  const maze = walks("sparse", 64)(random);
  return maze.withMarks({ tiles: { twice: plainCells(maze, random, (cells) => Math.ceil(0.1 * cells)) } });
};

/** Most dense mazes fall to exact search. This one is a little too wide, so it is the same for every seed. */
const wideAndDense: Make = () =>
  generateMaze({ family: "dense", rows: 256, cols: 256, question: "walk", seed: 1 });

const withTwoStarts: Make = (random) => {
  const maze = escapes("scatter", 48)(random);
  return maze.withMarks({ starts: plainCells(maze, random, () => 2) });
};

const sliding =
  (size: number): Make =>
  (random) =>
    tiledMaze("scatter", size, "slide", "gather", random);
const withHoles: Make = (random) => tiledMaze("scatter", 12, "holes", "escape", random);

export const PORTFOLIOS: readonly Portfolio[] = [
  {
    name: "blind",
    methods: Object.keys(blindSolver.methods),
    trials: [
      trial("ida", "escape, scatter 8", ESCAPE, escapes("scatter", 8), 300),
      trial("nogoods", "escape, scatter 48 with two starts", ESCAPE, withTwoStarts, 6, 150),
      trial("revise", "escape, scatter 48", ESCAPE, escapes("scatter", 48), 1, 800),
      trial("antichains", "escape, scatter 14", ESCAPE, escapes("scatter", 14), 4, 400),
      trial("pairs", "gather --slide, scatter 44", blindQuestion("gather", true, false), sliding(44), 6, 200),
      trial(
        "exhaustion",
        "escape, scatter 12 with holes",
        blindQuestion("escape", false, false),
        withHoles,
        24,
        60,
      ),
      trial("greedy", "escape, tree 256", ESCAPE, escapes("tree", 256), 1, 150),
      trial("forward-beam", "escape, scatter 128", ESCAPE, escapes("scatter", 128), 1, 500),
      trial("backward-beam", "escape, tree 48", ESCAPE, escapes("tree", 48), 4, 200),
      trial(
        "anneal",
        "escape --together, scatter 6",
        asking(ESCAPE, "--together"),
        escapes("scatter", 6),
        500,
        2000,
      ),
    ],
  },
  {
    name: "walks",
    methods: Object.keys(WALK_METHOD_NOTES),
    trials: [
      trial("backtrack", "lengths, scatter 6", LENGTHS, walks("scatter", 6), 1000),
      trial("frontier", "longest, rooms 128", LONGEST, walks("rooms", 128), 2, 600),
      trial("lp", "longest, sparse 48", LONGEST, walks("sparse", 48), 2, 300),
      trial("beam windows", "longest, one wide dense 256", LONGEST, wideAndDense, 1, 2000),
      trial("greedy", "longest, rooms 384", LONGEST, walks("rooms", 384), 1, 400),
      trial("patching", "longest, scatter 160", LONGEST, walks("scatter", 160), 1, 500),
      trial("anneal", "longest, sparse 256", LONGEST, walks("sparse", 256), 1, 900),
      trial("fill", "lengths, sparse 48", LENGTHS, walks("sparse", 48), 2, 150),
      trial(
        "trim",
        "lengths --free-end, scatter 64",
        asking(LENGTHS, "--free-end"),
        walks("scatter", 64),
        2,
        100,
      ),
      trial("shortcut", "lengths, sparse 64 with twice tiles", LENGTHS, withTwiceTiles, 2, 100),
      trial("period", "lengths, a lattice", LENGTHS, lattice, 2, 100),
      trial("near", "lengths, a lattice with a flaw", LENGTHS, flawedLattice, 2, 400),
    ],
  },
  {
    name: "counts",
    methods: Object.keys(countSolver.methods),
    trials: [
      trial("backtrack", "scatter 5", COUNT, walks("scatter", 5), 10_000),
      trial("simpath", "sparse 5", COUNT, walks("sparse", 5), 100),
      trial(
        "shortest",
        "shortest walks, empty 128",
        asking(COUNT, "--steps=254"),
        () => drawn(128, () => false),
        1,
        100,
      ),
      trial(
        "detours",
        "--max-steps 84, empty 40",
        asking(COUNT, "--max-steps=84"),
        () => drawn(40, () => false),
        1,
        500,
      ),
      trial("ranked", "empty 14", COUNT, () => drawn(14, () => false), 1, 400),
      trial("frontier", "rooms 128", COUNT, walks("rooms", 128), 2, 500),
    ],
  },
];
