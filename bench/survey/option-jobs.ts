import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import type { Tile } from "../../src/maze/grid.js";
import { seededRandom } from "../../src/run/random.js";
import type { Board } from "../boards.js";
import { scratchFile } from "../process.js";
import { plainCells } from "../puzzles.js";
import type { Measurement, Settings } from "../suite.js";
import { stepsOver } from "../wayout.js";
import { FORMATS, inFormat } from "./formats.js";
import { planFor } from "./inputs.js";
import { BY_CELLS, command, MEMORY_LIMIT, SEARCH, type Task } from "./job.js";
import type { Goal } from "./shapes.js";

const TILE_SHARE = 0.03;
/** Complete, or stopped by a limit. */
const ANSWERED = [0, 3];

function withTiles(tile: Tile, { text }: Board): string {
  const maze = parseMaze(text());
  const cells = plainCells(maze, seededRandom(1), (count) => Math.ceil(TILE_SHARE * count));
  return mazeToText(maze.withMarks({ tiles: { [tile]: cells } }));
}

function goalOf(words: string): Goal {
  return (/^(escape|gather)/.exec(words)?.[0] ?? "walk") as Goal;
}

/** The options, tiles, formats and commands beyond the plain questions. */
export function optionTasks({ timeLimit }: Settings): Task[] {
  const limits = [`--time-limit=${timeLimit}`, `--memory-limit=${MEMORY_LIMIT}`];
  const solve = (words: string, text: string, ...more: string[]): Measurement =>
    command([...words.split(" "), ...more, "--json", ...limits], text, ANSWERED);
  const search = (words: string, run: (board: Board) => Measurement): Task => [
    words,
    SEARCH,
    goalOf(words),
    run,
  ];
  const asking = (words: string): Task => search(words, ({ text }) => solve(words, text()));
  const given = (words: string, value: (board: Board) => string): Task =>
    search(words, (board) => solve(words, board.text(), value(board)));
  const tiled = (words: string, tile: Tile): Task =>
    search(`${words}, ${tile} tiles`, (board) => solve(words, withTiles(tile, board)));
  const linear = (words: string, goal: Goal): Task => [
    words,
    BY_CELLS,
    goal,
    ({ text }) => command(words.split(" "), text()),
  ];
  return [
    ...["escape --slide", "gather --slide", "escape --any-shortest", "escape --progress"].map(asking),
    ...["--free-start", "--free-end", "--loop"].flatMap((rule) =>
      ["walk --longest", "lengths", "count"].map((words) => asking(`${words} ${rule}`)),
    ),
    ...["walk --cover --free-end", "count --cover --loop"].map(asking),
    ...(["hole", "ice", "east"] as const).map((tile) => tiled("escape --skip-unreachable", tile)),
    ...(["twice", "east"] as const).flatMap((tile) => [tiled("walk --longest", tile), tiled("count", tile)]),
    search("escape --together", ({ text }) => solve("escape --together", `${text()}\n${text()}`)),
    given("count --max-steps", (board) => String(stepsOver(board, 0.3))),
    given("escape --after", () => "ENSW"),
    given("escape --from", (board) => scratchFile("plan.txt", planFor("escape", board))),
    given("escape --proof", () => scratchFile("proof")),
    given("escape --svg", () => scratchFile("picture.svg")),
    given("walk --longest --after", (board) => planFor("walk", board).slice(0, 5)),
    linear("export automaton", "escape"),
    linear("export cnf escape --moves=2", "escape"),
    linear("export graph", "walk"),
    ...FORMATS.map(
      (format): Task => [
        `reading ${format}`,
        BY_CELLS,
        "gather",
        ({ text }) =>
          command(["check", "gather", "-", scratchFile("plan.txt", "E")], inFormat(format, text()), [1]),
      ],
    ),
  ];
}
