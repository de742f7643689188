import { readdirSync } from "node:fs";
import { join } from "node:path";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { cellsWith, FLOOR, positionOf } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { type Board, freshBoard, publicBoard, seedFor } from "../boards.js";
import type { Case, Settings, Suite, Target } from "../suite.js";
import { isSolved, type OurRow, ourRows, round, tally } from "../targets.js";
import { walkCases } from "../walk-cases.js";
import { COUNT, LENGTHS, LONGEST, outputOf, stepsOver, walkOf, wayoutOn } from "../wayout.js";

const MINUTE = 60;

/** A map with its first open cell as the start, and as the door the last that the start reaches. */
function mapBoard(folder: string, file: string): Board {
  const { name, text } = publicBoard(folder, join("movingai", file));
  const marked = (): string => {
    const maze = parseMaze(text());
    const grid = Maze.gridOf(maze);
    const open = cellsWith(grid, FLOOR).map((cell) => positionOf(grid, cell));
    for (const door of open.reverse()) {
      const candidate = mazeToText(maze.withMarks({ starts: open.slice(-1), doors: [door] }));
      const { status } = JSON.parse(outputOf(["walk", "--longest", "--json", "--work-limit=1"], candidate));
      if (status !== "impossible") return candidate;
    }
    throw new Error(`${name} has no walk`);
  };
  let made: string | undefined;
  return { name, facts: {}, text: () => (made ??= marked()) };
}

const casesOn = walkCases((kind) => kind.replace("-", " "));

function mapCases(settings: Settings): Case[] {
  const folder = settings.public;
  if (folder === undefined) return [];
  return readdirSync(join(folder, "movingai")).map((file) => ({
    name: `${file} longest`,
    group: /-32-/.test(file)
      ? "longest, Moving AI 32 × 32"
      : `longest, Moving AI ${file.replace(".map", "")}`,
    solvers: wayoutOn(LONGEST, mapBoard(folder, file), settings),
  }));
}

function nearBound(goal: string, rows: readonly OurRow[]): Target | undefined {
  if (rows.length === 0) return undefined;
  const gap = Math.max(...rows.map(({ ours: { atLeast = 0, atMost = Infinity } }) => 1 - atLeast / atMost));
  return {
    goal: `${goal}: within 1% of the bound`,
    measured: `${round(100 * gap)}% at worst`,
    met: gap <= 0.01,
  };
}

export const large: Suite = {
  name: "large",
  title: "Walks in large mazes",
  about:
    "Two generated mazes of each kind, and maps from games and cities. Rooms 512, counts and lengths have 60 s.",
  timeLimit: 10,
  sample: /rooms-128-corners|steps/,
  cases(settings) {
    const patient = { ...settings, timeLimit: MINUTE };
    const open = freshBoard("sparse-1024-corners", seedFor("steps", settings.seed));
    return [
      ...casesOn("longest", LONGEST, ["rooms-128", "rooms-256"], settings),
      ...casesOn("longest", LONGEST, ["rooms-512"], patient),
      ...casesOn("longest", LONGEST, ["dense-128", "dense-256", "scatter-256", "sparse-256"], settings),
      ...mapCases(settings),
      ...casesOn("count", COUNT, ["rooms-128", "dense-128"], patient),
      ...casesOn("lengths", LENGTHS, ["rooms-128", "dense-128"], patient),
      {
        name: `${open.name} steps`,
        group: "three quarters of the floor, sparse 1024",
        solvers: wayoutOn(walkOf(stepsOver(open, 0.75)), open, settings),
      },
    ];
  },
  targets: (rows) => [
    tally("rooms 128 and 256, dense 128: proven", ourRows(rows, /^(\w+-128|rooms-256).* longest/), isSolved),
    ...["rooms-512", "dense-256", "scatter-256", "sparse-256"].map((kind) =>
      nearBound(kind, ourRows(rows, new RegExp(`^${kind}`))),
    ),
    nearBound("Moving AI maps", ourRows(rows, /\.map/)),
    tally("counts and lengths: complete", ourRows(rows, / (count|lengths)$/), isSolved),
    tally("a given length in 5 s", ourRows(rows, / steps$/), ({ ours }) => ours.solved && ours.seconds <= 5),
  ],
};
