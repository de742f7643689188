import { checkEscape } from "../../src/check/blind.js";
import { mazeToText } from "../../src/formats/write.js";
import { Maze } from "../../src/maze/maze.js";
import { measure, scratchFile } from "../process.js";
import type { Measurement, Suite } from "../suite.js";
import { ourRows } from "../targets.js";
import { mustHold, WAYOUT } from "../wayout.js";

const SIDE = 3;
const INNER_WALLS = 2 * SIDE * (SIDE - 1);
const STOPPED = 3;
const WANTED = 81;
/** The shortest answer to question 53310 of Code Golf Stack Exchange. */
const RECORD = 79;

/** Each bit of `walls` closes the east or the south side of a cell. */
function mazeWith(walls: number, door: number): Maze {
  let bit = 0;
  const side = (letter: string, isOuter: boolean): string => (isOuter || (walls >> bit++) & 1 ? letter : "");
  const sides = Array.from({ length: SIDE }, (_, row) =>
    Array.from({ length: SIDE }, (_, col) => {
      const outer = (row === 0 ? "N" : "") + (col === 0 ? "W" : "");
      return outer + side("E", col === SIDE - 1) + side("S", row === SIDE - 1);
    }),
  );
  return Maze.fromThinWalls(sides, { doors: [{ row: Math.floor(door / SIDE), col: door % SIDE }] });
}

function everyMaze(): Maze[] {
  const cells = SIDE * SIDE;
  return Array.from({ length: cells << INNER_WALLS }, (_, i) => mazeWith(Math.floor(i / cells), i % cells));
}

function onePlanForAll(timeLimit: number): Measurement {
  const mazes = everyMaze();
  const file = scratchFile("mazes.txt", mazes.map(mazeToText).join("\n"));
  return measure({
    command: [
      ...WAYOUT,
      "escape",
      file,
      "--together",
      "--skip-unreachable",
      "--json",
      `--time-limit=${timeLimit}`,
    ],
    killAfter: 2 * timeLimit + 5,
    statuses: [STOPPED],
    read({ stdout }) {
      const { moves, lowerBound } = JSON.parse(stdout);
      mustHold(checkEscape(mazes, moves, { skipUnreachable: true }));
      return { solved: false, atLeast: lowerBound, atMost: moves.length };
    },
  });
}

export const together: Suite = {
  name: "together",
  title: "One plan for every 3 × 3 maze",
  about: `One plan leaves each of the 36,864 thin-wall mazes of 3 × 3 cells with one door, from all 138,172 starts that can reach it. The best published plan has ${RECORD} moves.`,
  showsTargets: true,
  timeLimit: 120,
  cases: ({ timeLimit }) => [{ name: "every-3x3", solvers: { wayout: () => onePlanForAll(timeLimit) } }],
  targets: (rows, timeLimit) =>
    ourRows(rows).map(({ ours: { atMost = Infinity } }) => ({
      goal: `a plan of at most ${WANTED} moves in ${timeLimit} s`,
      measured: `${atMost} moves`,
      met: atMost <= WANTED,
    })),
};
