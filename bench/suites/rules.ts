import { checkWalk } from "../../src/check/walk.js";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { FAMILIES } from "../../src/generate/families.js";
import { generateLevels } from "../../src/generate/levels/pack.js";
import type { Maze } from "../../src/maze/maze.js";
import type { WalkRules } from "../../src/maze/rules.js";
import { inCommandTerms, option } from "../../src/maze/terms.js";
import { type Random, randomBelow, seededRandom } from "../../src/run/random.js";
import { type Board, freshBoard, seedFor } from "../boards.js";
import { measure, scratchFile } from "../process.js";
import { plainCells, tiledLevel, tiledMaze, withExitsInReach } from "../puzzles.js";
import type { Case, Claim, Measurement, Row, Settings, Suite, Target } from "../suite.js";
import { isSolved, type OurRow, ourRows, round, sum, tally } from "../targets.js";
import {
  ask,
  blindQuestion,
  COUNT,
  ESCAPE,
  LONGEST,
  mustHold,
  type Question,
  WAYOUT,
  wayoutOn,
} from "../wayout.js";

const LONGEST_SIZES = [8, 16, 24, 32, 48];
const ENDS = { door: {}, "free-end": { freeEnd: true }, doors: {}, loop: { loop: true } } as const;
const BLIND_RULES = ["slide", "holes", "ice"] as const;
const PLAIN: Record<string, Question> = {
  "scatter-008-x1": ESCAPE,
  "rooms-012-x1": ESCAPE,
  "scatter-008-corners": LONGEST,
  "scatter-024-corners": LONGEST,
  "sparse-012-corners": COUNT,
};

/** OEIS A003763, A145157 and A096969. */
const ROOMS: readonly [name: string, side: number, rules: WalkRules, total: string, seconds: number][] = [
  ["loops", 12, { loop: true }, "1076226888605605706", 1],
  ["corner", 11, { freeEnd: true }, "41433610713353366", 5],
  ["free", 10, { freeStart: true, freeEnd: true }, "1460089659025264", 5],
];

const flagsOf = (rules: object): string[] => Object.keys(rules).map((name) => inCommandTerms(option(name)));
const room = (side: number): Maze => parseMaze(`${".".repeat(side)}\n`.repeat(side).replace(".", "S"));
const padded = (size: number): string => String(size).padStart(3, "0");
const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

function caseOf(
  name: string,
  group: string,
  question: Question,
  make: (random: Random) => Maze,
  settings: Settings,
  known?: Claim,
): Case {
  const board: Board = {
    name,
    facts: {},
    text: () => mazeToText(make(seededRandom(seedFor(name, settings.seed)))),
  };
  return { name, group, known, solvers: { wayout: () => ask(question, board, settings.timeLimit, []) } };
}

function walkQuestion(args: string[], rules: WalkRules): Question {
  return {
    args: ["walk", ...args, ...flagsOf(rules)],
    claim({ status, moves, start, upperBound }, maze) {
      if (moves !== null) mustHold(checkWalk(maze, moves, { ...rules, start }));
      else if (status === "impossible" && !rules.loop) throw new Error("a false proof that there is no walk");
      return { atLeast: moves?.length, atMost: upperBound ?? undefined };
    },
  };
}

const countCover = (rules: WalkRules): Question => ({
  ...COUNT,
  args: ["count", "--cover", ...flagsOf(rules)],
});

function longestCases(settings: Settings): Case[] {
  return Object.entries(ENDS).flatMap(([ends, rules]) =>
    LONGEST_SIZES.flatMap((size) =>
      FAMILIES.map((family) => {
        const name = `${family}-${padded(size)}-anywhere`;
        const make = (random: Random): Maze => {
          const maze = parseMaze(freshBoard(name, settings.seed).text());
          return ends === "doors"
            ? maze.withMarks({ doors: [...maze.doors, ...plainCells(maze, random, () => 3)] })
            : maze;
        };
        return caseOf(
          `longest-${ends}-${name}`,
          `longest, ${ends}`,
          walkQuestion(["--longest"], rules),
          make,
          settings,
        );
      }),
    ),
  );
}

function coverCases(settings: Settings): Case[] {
  return [
    ...ROOMS.map(([name, side, rules, exact]) =>
      caseOf(`room-${name}-${side}`, `room-${name}-${side}`, countCover(rules), () => room(side), settings, {
        exact,
      }),
    ),
    ...numbers(10).flatMap((number) => {
      const make = (): Maze => tiledLevel(seededRandom(seedFor(`tiled-${number}`, settings.seed)));
      return [
        caseOf(
          `tiled-walk-${number}`,
          "walk --cover, 15 × 19",
          walkQuestion([], { cover: true }),
          make,
          settings,
        ),
        caseOf(`tiled-count-${number}`, "count --cover, 15 × 19", countCover({}), make, settings),
      ];
    }),
  ];
}

/**
 * The first call of a fresh process, after a player has followed a solution for a while and then made any legal
 * move. Every third level is an empty room, and the others have one solution.
 */
function hint(number: number, seed: number): Measurement {
  const rules = { cover: true, freeEnd: number % 2 === 0 };
  const random = seededRandom(seed);
  const [level] = generateLevels({ rows: 10, cols: 10, seed, freeEnd: rules.freeEnd });
  const maze = number % 3 === 0 ? room(10).withMarks({ doors: [{ row: 9, col: 0 }] }) : level.maze;
  let after = maze === level.maze ? level.solution.slice(0, randomBelow(random, 30)) : "";
  for (let left = maze === level.maze ? 1 : 12; left > 0; left--) {
    const legal = [..."ENSW"].filter(
      (move) => checkWalk(maze, after + move, { ...rules, partial: true }).valid,
    );
    after += legal[randomBelow(random, legal.length)] ?? "";
  }
  const options = JSON.stringify({
    ...rules,
    after,
    steps: maze === level.maze ? level.solution.length : 99,
  });
  return measure({
    command: [
      process.execPath,
      "bench/out/survey/call.js",
      "findWalk",
      scratchFile("maze.txt", mazeToText(maze)),
      scratchFile("plan"),
      options,
    ],
    killAfter: 20,
    read: ({ stdout }) => JSON.parse(stdout),
  });
}

function blindCases(settings: Settings): Case[] {
  return BLIND_RULES.flatMap((rule) =>
    FAMILIES.flatMap((family) => {
      const slide = rule === "slide";
      const small = [10, 14].flatMap((size) =>
        (["escape", "gather"] as const).map((goal) =>
          caseOf(
            `blind-${rule}-${goal}-${family}-${padded(size)}`,
            `${rule}, to size 14`,
            blindQuestion(goal, slide, false),
            (random) => tiledMaze(family, size, rule, goal, random),
            settings,
          ),
        ),
      );
      const large = (random: Random): Maze =>
        withExitsInReach(tiledMaze(family, 64, rule, "gather", random), slide, random);
      if (rule === "holes") return small;
      return [
        ...small,
        caseOf(
          `large-${rule}-${family}-064`,
          `${rule}, size 64`,
          blindQuestion("escape", slide, true),
          large,
          settings,
        ),
      ];
    }),
  );
}

function pack(rules: WalkRules, seed: number): Measurement {
  return measure({
    command: [
      ...WAYOUT,
      ..."generate level --size 10 --count 30 --json --seed".split(" "),
      String(seed),
      ...flagsOf(rules),
    ],
    killAfter: 60,
    read({ stdout }) {
      const levels = stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      for (const { maze, solution } of levels)
        mustHold(checkWalk(parseMaze(maze), solution, { ...rules, cover: true }));
      return { solved: levels.filter(({ solution }) => solution.length + 1 >= 80).length === 30 };
    },
  });
}

function inTime(goal: string, rows: readonly OurRow[], seconds: number): Target | undefined {
  const target = tally(goal, rows, ({ ours }) => ours.solved && ours.seconds <= seconds);
  const slowest = round(Math.max(...rows.map(({ ours }) => ours.seconds)));
  return target && { ...target, measured: `${target.measured}, in ${slowest} s at most` };
}

function asManyAsWithOneDoor(rows: readonly Row[], ends: string): Target | undefined {
  const [plain, others] = ["door", ends].map((name) => ourRows(rows, new RegExp(`^longest-${name}-`)));
  if (plain.length === 0 || others.length === 0) return undefined;
  const [expected, proven] = [plain, others].map((some) => some.filter(isSolved).length);
  return {
    goal: `longest, ${ends}: as many proven as with one door, less a tenth`,
    measured: `${proven} against ${expected}, of ${others.length}`,
    met: proven >= 0.9 * expected,
  };
}

function noSlower(rows: readonly OurRow[]): Target | undefined {
  const ratios = rows.flatMap(({ ours, runs }) =>
    runs.release ? [runs.release.seconds / ours.seconds] : [],
  );
  if (ratios.length === 0) return undefined;
  const mean = Math.exp(sum(ratios.map(Math.log)) / ratios.length);
  const measured = `${round(mean)} times as fast, and at worst ${round(Math.min(...ratios))}`;
  return { goal: "the plain questions are no slower than in the release", measured, met: mean >= 1 };
}

export const rules: Suite = {
  name: "rules",
  title: "Tiles, rules and levels",
  about:
    "Generated mazes with other ends, with 4% holes or 30% ice, or with sliding moves; empty rooms; and levels. A hint is the first library call of a fresh process.",
  timeLimit: 10,
  repeats: 3,
  sample: /^(room|pack|hint-1$|tiled-.*-1$|longest-.*scatter-024|blind-.*escape-scatter-010)/,
  cases: (settings) => [
    ...Object.entries(PLAIN).map(([name, question]) => ({
      name: `plain-${name}`,
      group: "plain questions",
      solvers: wayoutOn(question, freshBoard(name, settings.seed), settings),
    })),
    ...longestCases(settings),
    ...coverCases(settings),
    ...numbers(24).map((number) => ({
      name: `hint-${number}`,
      group: "a hint, 10 × 10",
      solvers: { wayout: () => hint(number, seedFor(`hint-${number}`, settings.seed)) },
    })),
    ...blindCases(settings),
    ...(["door", "free-end"] as const).map((ends) => ({
      name: `pack-${ends}`,
      solvers: { wayout: () => pack(ENDS[ends], seedFor(ends, settings.seed)) },
    })),
  ],
  targets(rows) {
    const blind = ourRows(rows, /^blind-/);
    return [
      noSlower(ourRows(rows, /^plain-/)),
      ...["free-end", "doors", "loop"].map((ends) => asManyAsWithOneDoor(rows, ends)),
      ...ROOMS.map(([name, side, , , seconds]) =>
        inTime(
          `covers of a ${side} × ${side} room (${name}) in ${seconds} s`,
          ourRows(rows, new RegExp(`^room-${name}`)),
          seconds,
        ),
      ),
      inTime("15 × 19 levels with tiles proven in 1 s", ourRows(rows, /^tiled-/), 1),
      inTime("a hint in 20 ms", ourRows(rows, /^hint-/), 0.02),
      tally("nine in ten blind plans settled, to size 14", blind, isSolved, Math.floor(blind.length / 10)),
      tally("a plan at size 64", ourRows(rows, /^large-/), ({ ours }) => ours.atMost !== undefined),
      inTime("30 levels of size 10, each 80% floor, in 10 s", ourRows(rows, /^pack-/), 10),
    ];
  },
};
