import { describe, expect, test } from "vitest";
import { parseMaze, readMazes } from "../../src/formats/parse.js";
import { EAST, GAP_SHIFT, GAPS, NORTH, PASSAGES, SOUTH, WEST } from "../../src/maze/grid.js";
import { Maze } from "../../src/maze/maze.js";
import { read } from "./support.js";

describe("JSON", () => {
  test.each([
    '["S.#", "..D"]',
    '\ufeff[\r\n  "S.#",\r\n\r\n  // a comment\r\n  "..D"\r\n]\r\n',
    '["s #", "  d"]',
    '[["S", ".", "#"], [".", ".", "D"]]',
    '[["S", 0, 1], [0, 0, "D"]]',
    '[["S", false, true], [false, false, "D"]]',
    '{"maze": ["S.#", "..D"]}',
    'My maze\n["S.#", "..D"]',
    '{"id": 7, "tags": ["easy"], "grid": ["S.#", "..D"], "start": [0, 0]}',
    '{"map": [[0, 0, 1], [0, 0, 0]], "start": {"row": 0, "col": 0}, "exits": [{"row": 1, "col": 2}]}',
    '{"legend": "wall=7", "data": {"tiles": [["S", 0, 7], [0, 0, "D"]]}}',
    '{"maze": "S.#\\n..D\\n"}',
    '"S.#\\n..D\\n"',
    '["legend: wall=W", "S.W", "..D"]',
    "export const maze: string[] = [\n  'S.#', // top\n  '..D',\n];",
    "const level = { name: 'One', grid: ['S.#', '..D'] };",
    "maze = [['S', '.', '#'],  # the top\n        ['.', '.', 'D']]",
    "(('S', False, True), (False, False, 'D'))",
    "array([['S', '.', '#'],\n       ['.', '.', 'D']], dtype='<U1')",
    "[['S' '.' '#']\n ['.' '.' 'D']]",
    "m = np.array([\n  [S, 0., 1.],\n  [0., 0., D],\n])",
    "char maze[2][3] = {\n  {'S', '.', '#'}, /* top */\n  {'.', '.', 'D'}\n};",
    'const char *maze[] = {"S.#", "..D"};',
    "int[][] m = new int[][]{{S, 0, 1}, {0, 0, D}};",
    '["S", ".", "#"]\n[".", ".", "D"]',
    "{S, 0, 1},\n{0, 0, D}",
    "[“S.#”, “..D”]",
    'maze = """\nS.#\n..D\n"""',
    "'S.#',\n'..D',",
  ])("%j", (text) => expect(read(text)).toEqual(["S.#/..D"]));

  test("single cells, trimmed rows and other walls", () => {
    expect(read("[[0]]")).toEqual(["."]);
    expect(read('[["S"], ["D"]]')).toEqual(["S/D"]);
    expect(read('["S #", "", "D"]')).toEqual(["S.#/.../D.."]);
    expect(read('[\n  "   ",\n  "S D",\n  "",\n  "   "\n]')).toEqual([".../S.D/.../..."]);
    expect(read("[[0, 1]]", { wall: "0" })).toEqual(["#."]);
    expect(read('["\\u2588."]', { wall: "█" })).toEqual(["#."]);
  });

  test("a level brings its name and its T", () => {
    const levels = [
      { name: "One", grid: ["SD"] },
      { title: "Two", maze: "S.D", steps: 2 },
    ];
    expect([...readMazes(JSON.stringify({ name: "Pack", levels }))]).toMatchObject([
      { title: "One", steps: undefined, maze: { cols: 2 } },
      { title: "Two", steps: 2, maze: { cols: 3 } },
    ]);
  });

  test("several mazes, in lines or in an array", () => {
    const bad = expect.stringContaining("maze 2, line 2, column 4");
    expect(read('["S.D"]\n["S?D"]\n\n[\n[0, 1]\n]')).toEqual(["S.D", bad, ".#"]);
    expect(read('["S.D"]\n["S."\n["D"]')).toEqual(["S.D", expect.stringContaining("not valid JSON"), "D"]);
    expect(read('[["S.D"],\n["S?D"], [[0, 1]]]')).toEqual(["S.D", bad, ".#"]);
  });

  test.each([
    ["[\n[0, 1],\n[0, 27]\n]", 'line 3, column 5: unknown symbol "27"'],
    ["[[0, null]]", 'line 1, column 6: unknown symbol "null"'],
    ['["S..",\n ".D"]', "line 2, column 5: this row has 2 cells"],
    ['[\n"S.",\n".." ".D"\n]', "line 3, column 6: this is not valid JSON, nor a plain array: comma expected"],
    ["[[1 1 ... 1]\n [1 0 ... 1]]", "line 1, column 7: this is not valid JSON"],
    ["m = {a: 1, grid: [[S, 0, 7]]}", 'line 1, column 26: unknown symbol "7"'],
    ["[[0, 1], [0, 0]].reverse()", "not valid JSON"],
    ["[".repeat(5000), "nested too deeply"],
    ['{"walls": ["#."], "items": [".."]}', '"walls" and "items" may each hold the maze'],
    [
      '{"rows": 3, "cols": 3, "walls": [[0, 1], [1, 1]]}',
      "the fields give the size 3 × 3, but the maze is 2 × 2",
    ],
    ['{"grid": [[0, 1]], "legend": {"1": "floor"}}', "--legend"],
    ['{"maze": "S.\\n?D"}', 'in line 2 of its text, unknown symbol "?"'],
    ['["S.",', "not valid JSON"],
    ["[0, 1, 0]", "expected an array of rows"],
    ['{"maze": ["..."], "start": [0, 0]}', "give --start ROW,COL"],
    ["[[]]", "no cells"],
  ])("%j is refused", (text, message) => expect(read(text)).toEqual([expect.stringContaining(message)]));
});

describe("Moving AI maps", () => {
  const MAP = "type octile\nheight 2\nwidth 4\nmap\n@OTW\n.GS.\n";

  test("have their own legend, with no marks", () => {
    for (const text of [
      MAP,
      MAP.replaceAll("\n", " \r\n"),
      MAP.replace("map\n", "map\n\n"),
      `Arena\n${MAP}`,
      MAP.toLowerCase(),
    ]) {
      expect(read(text)).toEqual(["####/...."]);
    }
    expect(read(`${MAP}\n${MAP}`)).toHaveLength(2);
    expect(read("@T\nS.", { format: "movingai" })).toEqual(["##/.."]);
    expect(read(MAP, { wall: "@O" })).toEqual(["##../...."]);
  });

  test.each([
    [MAP.replace("height 2", "height 3"), "line 6, column 1: the map has 2 rows, but its height is 3"],
    [MAP.split("@")[0], "line 4, column 1: the map has 0 rows"],
    [MAP.replace("GS.", "GS"), "line 6, column 4: this row has 3 cells, but the map's width is 4"],
    [MAP.replace("GS", "?S"), 'line 6, column 2: unknown symbol "?"'],
  ])("a damaged one is refused", (text, message) =>
    expect(read(text)).toEqual([expect.stringContaining(message)]),
  );
});

describe("thin walls", () => {
  const THIN = "+--+--+--+\n|S |\n+  +  +--+\n|      D |\n+--+  +--+\n";

  test("stand between cells", () => {
    const maze = parseMaze(THIN);
    expect([maze.rows, maze.cols, maze.thinWalls]).toEqual([2, 3, true]);
    expect([maze.starts, maze.doors]).toEqual([[{ row: 0, col: 0 }], [{ row: 1, col: 2 }]]);
    const [E, N, S, W] = [EAST, NORTH, SOUTH, WEST].map((move) => 1 << move);
    const sides = [...Maze.gridOf(maze).cells].map((cell) => cell & (PASSAGES | GAPS));
    expect(sides).toEqual([S, E | S, W | (E << GAP_SHIFT), N | E, N | E | W | (S << GAP_SHIFT), W]);
  });

  test.each(
    Object.entries({
      micromouse: "o---o---o---o\n| S |        \no   o   o---o\n|         G |\no---o   o---o",
      narrow: "+-+-+-+\n|s|\n+ + +-+\n|    d|\n+-+ +-+",
      "with posts left out": "+--------+\n|S |\n+  +  +--+\n|      D |\n+--+  +--+",
      "indented, with a header": `Little maze\n2 3\n${THIN.replace(/^/gm, "  ")}`,
      "trailing spaces and CRLF": THIN.replaceAll("\n", " \r\n"),
      "box lines": "┌──┬─────┐\n│S │\n│  ╵  ╶──┤\n│      D │\n└──╴  ╶──┘",
      "double lines": "╔═══╦═══════╗\n║ S ║\n║   ╨   ════╣\n║         D ║\n╚════   ════╝",
      "underscores, with a mark beside one": " __ __ __\n|S |   __\n|__    _D|",
      "double-spaced": THIN.replaceAll("\n", "\n\n"),
      "indented by a tab": THIN.replace(/^/gm, "\t"),
    }),
  )("%s", (_, text) => expect(read(text)).toEqual(read(THIN)));

  test.each([" _ _ _\n|_ _  |\n|_ _ _|", "┌─────┐\n├───╴ │\n└─────┘"])("%j is a bend", (text) =>
    expect(read(text)).toEqual(read("+-+-+-+\n|     |\n+-+-+ +\n|     |\n+-+-+-+")),
  );

  test("underscores with few bars show their pitch by where they end", () => {
    expect(parseMaze("_______\n|_    |\n|  ___|\n|_____|")).toMatchObject({ rows: 3, cols: 3 });
  });

  test("a size line of ones and zeros is a header too", () => {
    expect(parseMaze("1 1\n+-+\n|B|\n+-+")).toMatchObject({ rows: 1, cols: 1, thinWalls: true });
  });

  test("an empty line parts two closed mazes, and is a row in a corridor", () => {
    expect(read(`${THIN}\n${THIN}`)).toEqual([...read(THIN), ...read(THIN)]);
    const open = "+--+\n|  |\n+  +\n\n+  +\n|  |\n+--+";
    expect(read(open)).toEqual([expect.stringContaining("--empty-lines floor")]);
    expect(parseMaze(open, { emptyLines: "floor" }).rows).toBe(3);
  });

  test.each([
    [THIN.replace("|S |", "|S|"), "line 2, column 3"],
    [THIN.replace("+  +  +--+", "+  + -+--+"), "line 3, column 6"],
    [THIN.replace("D |", "D  |"), "line 4, column 11"],
    [THIN.replace("+  +  +--+\n", ""), "line 3, column 1: expected a line of posts"],
    ["+-----+\n|S   D|\n+-----+", "line 2, column 6: expected one mark in a cell 5 columns wide"],
    ["+ S +---+\n|       |\n+---+---+", "line 1, column 3: expected only dashes or only spaces"],
    ["+--+\nS  |\n+--+", "each mark goes inside a cell"],
    ["┌───────────┐\n│           │\n└───────────┘", "do not show how wide a cell is"],
    ["┌─┬─┐\n├─╴ │\n└───┘", "line 2, column 3: a wall ends halfway"],
    [THIN.replace("D", "?"), "line 4, column 8"],
    [THIN.replace("+--+  +--+\n", ""), "line 4, column 1: a line of posts must close the maze"],
  ])("a damaged one is refused", (text, place) =>
    expect(read(text)).toEqual([expect.stringContaining(place)]),
  );
});
