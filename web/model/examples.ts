import { generateMaze } from "../../src/generate/families.js";
import type { Grid } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { gridOfOwnText } from "./own-text.js";
import type { Puzzle } from "./puzzle.js";
import { type Sheet, sheetOf } from "./sheet.js";

export interface Example {
  readonly title: string;
  readonly story: string;
  readonly puzzle: Puzzle;
  /** The cases that follow it in a judge's input. */
  readonly others?: readonly Puzzle[];
}

export function sheetOfExample({ puzzle, others }: Example): Sheet {
  const members = others && [puzzle, ...others].map((member) => ({ puzzle: member }));
  return sheetOf(puzzle, undefined, members && { members, index: 0 });
}

/** The example that has this very maze and question. */
export function exampleOf({ grid, question }: Puzzle): Example | undefined {
  return EXAMPLES.find(({ puzzle, others = [] }) =>
    [puzzle, ...others].some((member) => member.grid === grid && member.question === question),
  );
}

function gridOf(text: string): Grid {
  return gridOfOwnText(`${text.trim().replace(/^ +/gm, "")}\n`) as Grid;
}

/** A first visit opens the first one. */
export const EXAMPLES: readonly Example[] = [
  {
    title: "Lights out",
    story:
      "Each move shifts every dot at once, and dots that meet stay together. Click a cell to paint a wall, and the answer follows.",
    puzzle: {
      question: "escape",
      grid: gridOf(`
        #########
        #..#....#
        #....#..#
        ##.#...##
        #..#.#..D
        #.......#
        #########`),
    },
  },
  {
    title: "HDU 1813 sample",
    story:
      "In “Escape from Tetris”, every open cell on the edge is an exit. East, then north, clears the three cells inside.",
    puzzle: {
      question: "escape",
      grid: gridOf(`
        ##.#
        ...#
        ##..
        #..#`),
    },
  },
  {
    title: "HDU 1010 sample",
    story:
      "In “Tempter of the Bone”, the door opens at second 5. The first case is a NO, and the second a YES.",
    puzzle: {
      question: "walk",
      steps: 5,
      grid: gridOf(`
        S.#.
        ..#.
        ..#D
        ....`),
    },
    others: [
      {
        question: "walk",
        steps: 5,
        grid: gridOf(`
          S.#.
          ..#.
          ...D`),
      },
    ],
  },
  {
    title: "A hard 8 × 8",
    story:
      "The usual contest solution, IDA*, is at its slowest on mazes like this one. Can you match the best plan yourself?",
    puzzle: {
      question: "escape",
      grid: gridOf(`
        .###.#..
        .#....##
        #.##.#.#
        ........
        #.##.#..
        #.#..#.#
        .###..#.
        .#...###`),
    },
  },
  {
    title: "A gap in time",
    story:
      "Short walks reach the door, and so do long ones, but no walk has a length from 10 to 24. Drag along the strip to see.",
    puzzle: {
      question: "walk",
      grid: gridOf(`
        ..#####.#.......
        ..#.###...#..#..
        .#.......#..#...
        ......#.#...###.
        ##.....#.......#
        ..#..##....#....
        .....#....#..#D.
        .#..##..##..#...
        #.......#.###S..
        .#..#.....###.#.
        .....#.....#...#
        ...#....##......
        #...#.......#...
        #.####.#.....#..
        .........#......
        ...##..#.#......`),
    },
  },
  {
    title: "All together",
    story: "With no door, any cell will do as the meeting place. Only walls can bring two dots closer.",
    puzzle: {
      question: "gather",
      grid: gridOf(`
        ..#...
        ......
        .#..#.
        ...#..
        #.....
        ..#..#`),
    },
  },
  {
    title: "Thin walls",
    story:
      "Here walls stand between cells, and the way out is the gap. Click near the edge of a cell to add or remove a wall.",
    puzzle: {
      question: "escape",
      grid: gridOf(`
        +---+---+---+---+---+---+
        |       |               |
        +   +   +   +---+---+   +
        |   |           |       |
        +   +---+---+   +   +---+
        |           |   |
        +---+---+   +   +---+   +
        |           |       |   |
        +   +---+---+---+   +   +
        |                       |
        +---+---+---+---+---+---+`),
    },
  },
  {
    title: "One stroke",
    story:
      "Exactly one walk crumbles all of this floor. Find it with the arrow keys, or ask for a hint. Generate makes more levels.",
    puzzle: {
      question: "walk",
      cover: true,
      recipe: { kind: "level", seed: 3 },
      grid: gridOf(`
        .......
        .......
        #S.#D..
        #..#...
        .......
        .###..#
        ......#`),
    },
  },
  {
    title: "Round trip",
    story: "A loop has no start and no door. Paint one more wall, and no loop can cover the floor any more.",
    puzzle: {
      question: "walk",
      loop: true,
      cover: true,
      grid: gridOf(`
        ......
        .##...
        ......
        ......
        ...##.
        ......`),
    },
  },
  {
    title: "Ice cave",
    story:
      "Nobody stops until a wall is in the way. Under More rules, switch sliding off to see what it changes.",
    puzzle: {
      question: "escape",
      slide: true,
      grid: gridOf(`
        ....#...
        .#......
        ......#.
        ...#....
        #......D
        .....#..
        ..#.....`),
    },
  },
  {
    title: "Mind the hole",
    story:
      "The first example again, with a hole, ice and one-way tiles. More rules has the tools that paint them.",
    puzzle: {
      question: "escape",
      grid: gridOf(`
        legend: hole=O ice=~ east=> north=^
        #########
        #..#.~~.#
        #O...#..#
        ##.#>..##
        #..#.#^.D
        #.~~~...#
        #########`),
    },
  },
  {
    title: "A large map",
    story:
      "This is too large for a proof. A plan that works comes first, and gets shorter while the lower bound rises.",
    puzzle: {
      question: "escape",
      grid: Maze.gridOf(
        generateMaze({ family: "rooms", rows: 64, cols: 64, seed: 5, question: "escape", exits: 3 }),
      ),
    },
  },
];
