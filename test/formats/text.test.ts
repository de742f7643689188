import { describe, expect, test } from "vitest";
import { parseMaze, parseMazes, readMazes } from "../../src/formats/parse.js";
import { InputError } from "../../src/maze/errors.js";
import { read } from "./support.js";

const MAZE = "S.#./..#./#..D";
const BODY = "S.#.\n..#.\n#..D\n";
const DIGITS = "0010\n0010\n1000\n";
const UNMARKED = "..#./..#./#...";
const FRAMED = "#####/#S..#/#.#../#####";

describe("as people save a maze", () => {
  test.each(
    Object.entries({
      clean: BODY,
      "no last newline": BODY.trimEnd(),
      CRLF: BODY.replaceAll("\n", "\r\n"),
      CR: BODY.replaceAll("\n", "\r"),
      "CRLF converted twice": BODY.replaceAll("\n", "\r\r\n"),
      BOM: `\ufeff${BODY}`,
      "DOS end mark": `${BODY}\x1a`,
      "lower case and other letters": "s_x_\n__X_\nx__g",
      "empty lines around": `\n  \n${BODY}\n\t\n\n`,
      comments: `// one\nS.#.\n  \\ two\n..#.\n#..D\n\\robot 1 0`,
      "trailing spaces": "S.#. \n..#.\n#..D   \n",
      "trailing spaces on every row": "S.#. \n..#. \n#..D \n",
      "trailing tabs": "S.#.\t\n..#.\n#..D\t\n",
      indented: "    S.#.\n    ..#.\n    #..D\n",
      "indented but for the first row": "S.#.\n    ..#.\n    #..D\n",
      "indented by tabs": "\tS.#.\n\t..#.\n\t#..D\n",
      "spaces between cells": "S . # .\n. . # .\n# . . D\n",
      "no-break spaces between cells":
        "S\u00a0.\u00a0#\u00a0.\n.\u00a0.\u00a0#\u00a0.\n#\u00a0.\u00a0.\u00a0D",
      "spaces as floor": "S # \n  # \n#  D\n",
      "spaces as floor, trimmed": "S #\n  #\n#  D\n",
      "dots and spaces as floor": "S.# \n .#.\n#  D\n",
      "quoted rows": '"S.#."\n"..#."\n"#..D"\n',
      "rows from source code": '  "S.#.",\n  "..#.",\n  "#..D"\n',
      "one spreadsheet column": "S.#.,,\n..#.,,\n#..D,,\n",
      "a spreadsheet with empty cells": "S,,#,\n,,#,\n#,,,D\n",
      "a Markdown fence": `\`\`\`text\n${BODY}\`\`\`\n`,
      "a comment after a row": "S.#. // the first row, with the start\n..#.\n#..D",
      "digits with marks": "S010\n0010\n100D\n",
    }),
  )("%s", (_, text) => expect(read(text)).toEqual([MAZE]));

  test.each(
    [
      "My maze",
      "         Centred",
      "Maze 1",
      "Case #1:",
      "# Easy",
      "Huge one",
      "Test",
      "Level 10",
      "迷宫",
      "01234",
      "Sandbox",
      "My demo\n=======",
      "******\nMy demo\n******",
    ].concat(["3 4", "4x3", "3 × 4", "3,4", "3 4 7", "The big one\n\n3 4", "Title\n", "3 4\n"]),
  )("below %j", (header) => {
    expect(read(`${header}\n${BODY}`)).toEqual([MAZE]);
    expect(read(`${header}\n${DIGITS}`)).toEqual([UNMARKED]);
    expect(read(`${header}\nS #\n  #\n#  D`)).toEqual([MAZE]);
  });

  test.each(
    Object.entries({
      bare: DIGITS,
      spaces: "0 0 1 0\n0 0 1 0\n1 0 0 0\n",
      "aligned columns": "  0  0  1  0\n  0  0  1  0\n  1  0  0  0 \n",
      tabs: "0\t0\t1\t0\n0\t0\t1\t0\n1\t0\t0\t0\n",
      commas: "0, 0, 1, 0\n0,0,1,0,\n1,0,0,0\n",
      semicolons: "sep=;\n0;0;1;0\n0;0;1;0\n1;0;0;0\n",
      quoted: '"0","0","1","0"\n"0","0","1","0"\n"1","0","0","0"\n',
      "empty rows and columns": "Maze,,,,,\n,,,,,\n,0,0,1,0,\n,0,0,1,0,\n,1,0,0,0,\n,,,,,\n",
      "column letters": "A,B,C,D\n0,0,1,0\n0,0,1,0\n1,0,0,0\n",
      "column names": "c0,c1,c2,c3\n0,0,1,0\n0,0,1,0\n1,0,0,0\n",
      "column numbers": "0,1,2,3\n0,0,1,0\n0,0,1,0\n1,0,0,0\n",
      "row and column numbers": ",0,1,2,3\n0,0,0,1,0\n1,0,0,1,0\n2,1,0,0,0\n",
      "row numbers and column names": '"","V1","V2","V3","V4"\n"1",0,0,1,0\n"2",0,0,1,0\n"3",1,0,0,0\n',
      decimals: "0.0,0.0,1.0,0.0\n0.0,0.0,1.0,0.0\n1.0,0.0,0.0,0.0\n",
      "decimal commas": "0,0;0,0;1,0;0,0\n0,0;0,0;1,0;0,0\n1,0;0,0;0,0;0,0\n",
      exponents: DIGITS.replace(/\d/g, "$&.000000000000000000e+00 "),
    }),
  )("digits: %s", (_, text) => expect(read(text)).toEqual([UNMARKED]));

  test.each(
    Object.entries({
      indented: "  #####\n  #S  #\n  # #\n  #####",
      "stray spaces": "#####  \n#S  # \n# #\n#####",
      padded: "#####  \n#S  #  \n# #    \n#####  ",
    }),
  )("margins around a wall are no floor: %s", (_, text) => expect(read(text)).toEqual([FRAMED]));

  test("spaces that square a maze off are floor", () => {
    expect(read(" S# \n  D ")).toEqual([".S#./..D."]);
    expect(read("   \nS##\n   \n##D\n   \n")).toEqual([".../S##/.../##D/..."]);
    expect(read("S #\n  #\n# D")).toEqual(["S.#/..#/#.D"]);
    expect(read('"   "\n"S#D"')).toEqual([".../S#D"]);
    expect(read("S D")).toEqual(["S.D"]);
  });

  test("a size line of ones and zeros is no row, and a row is no size line", () => {
    const ten = Array(10).fill("0000000001");
    for (const size of ["10", "Ten\n10 10\n", "10 10", "10x10", "10\n", "10 10\n"]) {
      expect(read(`${size}\n${ten.join("\n")}`)).toEqual([Array(10).fill(".........#").join("/")]);
    }
    expect(read(`10\n${"01\n".repeat(10)}`)).toEqual([`#.${"/.#".repeat(10)}`]);
    expect(read(`10\n${"S#      ##\n".repeat(9)} D`)).toEqual([`${"S#......##/".repeat(9)}.D........`]);
    expect(read(`10x1\n${"0\n".repeat(9)}D`)).toEqual([`${"./".repeat(9)}D`]);
    expect(read("1 1\n0 1")).toEqual(["##/.#"]);
    expect(read("2 2\n0 1\n0 0")).toEqual([".#/.."]);
    expect(read("Title\n1111\n1001\n1111\n\nS.D")).toEqual(["####/#..#/####", "S.D"]);
    expect(read("11011\n00000")).toEqual(["##.##/....."]);
  });

  test("--wall replaces the walls", () => {
    expect(read("0 1\n1 1", { wall: "0" })).toEqual(["#./.."]);
    expect(read("OOo\n.#.", { wall: "O" })).toEqual(["###/..."]);
    expect(read("o o o\no . o", { wall: "o" })).toEqual(["###/#.#"]);
    expect(read("██🧱\nS.D", { wall: "█🧱" })).toEqual(["###/S.D"]);
    expect(read("S#\n #D", { wall: " " })).toEqual(["S.#/#.D"]);
  });
});

describe("what could be read in two ways names the option that settles it", () => {
  test.each([
    ["S #\n\n# D", "emptyLines", { floor: ["S.#/.../#.D"], split: ["S.#", "#.D"] }],
    ["###\n#S \n\n##D", "emptyLines", { floor: ["###/#S./.../##D"], split: ["###/#S.", "##D"] }],
    ["S,,#\n,,\n#,,D", "emptyLines", { floor: ["S.#/.../#.D"], split: ["S.#", "#.D"] }],
    ["0,1,0\n,,\n0,0,0\n1,1,0", "emptyLines", { skip: [".#./.../##."], split: [".#.", ".../##."] }],
    ["S.#\n...\n\n..D", "emptyLines", { skip: ["S.#/.../..D"], split: ["S.#/...", "..D"] }],
    ["S.\n..\n\n..\n.D", "emptyLines", { skip: ["S./../../.D"], split: ["S./..", "../.D"] }],
    ["XXXX\nX..X\n\nX...\nXXXX", "emptyLines", { skip: ["####/#..#/#.../####"] }],
    [
      "#########\n#.......#\n#.#.....#\n\n#...#...#\n#.#......\n#########",
      "emptyLines",
      { skip: ["#########/#.......#/#.#.....#/#...#...#/#.#....../#########"] },
    ],
    [".#..\n.#..\n\n....\n...#", "emptyLines", { skip: [".#../.#../..../...#"] }],
    ["#####\n\n#S.D#\n#####", "emptyLines", { skip: ["#####/#S.D#/#####"] }],
    ["1111\n\n1000\n1111", "emptyLines", { skip: ["####/#.../####"] }],
    ["# # #\n#   D\n# # #", "spaces", { floor: ["#.#.#/#...D/#.#.#"], between: ["###/#.D/###"] }],
    [" ###\n  S#\n ###", "spaces", { floor: [".###/..S#/.###"], trim: ["###/.S#/###"] }],
    ["S#  \n D ", "spaces", { floor: ["S#../.D.."], trim: ["S#/.D"] }],
    [" .S\nD. ", "spaces", { floor: ["..S/D.."], ignore: [".S/D."] }],
    ["###\n#S\n###", "spaces", { floor: ["###/#S./###"] }],
    ["S,,#,\n#,,D,", "spaces", { floor: ["S.#./#.D."], trim: ["S.#/#.D"] }],
    ["1,,0\n1,1,1", "spaces", { floor: ["#../###"] }],
  ])("%j", (text, option, readings) => {
    const [message, ...others] = read(text);
    expect(others).toEqual([]);
    for (const [value, mazes] of Object.entries(readings)) {
      expect(message).toContain(`--${option.replace("L", "-l")} ${value}`);
      expect(read(text, { [option]: option === "header" ? Number(value) : value })).toEqual(mazes);
    }
  });
});

describe("faults name their place", () => {
  test.each([
    ["S..\n.?.\n..D", 'line 2, column 2: unknown symbol "?"'],
    ["S?.\n...\n..D", 'line 1, column 2: unknown symbol "?"'],
    ["XXZXXX\nS...D", 'line 1, column 3: unknown symbol "Z"'],
    ["**.*\nS..D", 'line 1, column 1: unknown symbol "*"'],
    ["Sxxod\n.....", 'line 1, column 4: unknown symbol "o"'],
    ["OO.O\n....", 'line 1, column 1: unknown symbol "O"'],
    ["OOO\nO.O\nOOO", 'line 1, column 1: unknown symbol "O"'],
    ["0110\n#..#\n#..#", 'line 1, column 1: unknown symbols "0" (2 times) and "1"'],
    ["2,2,2,2\n0,0,0,1", 'line 1, column 1: unknown symbol "2"'],
    ["S.\x1b\n..D", 'line 1, column 3: unknown symbol "\\u{1b}"'],
    ["// a\n  S..\n  .#\n  ..D", "line 3, column 5: this row has 2 cells, but the others have 3"],
    ["010\n0110\n0110", "line 1, column 4: this row has 3 cells, but the others have 4"],
    ["about 1,1,0,1\n0,0,0,1", 'line 1, column 1: unknown symbol "about 1"'],
    ["   *\n#S  D#", 'line 1, column 4: unknown symbol "*"'],
    ["########S#\n\t#D\n#  #######", "line 2, column 1: this row is indented unlike the first"],
    ["1 2 3\n0 0 0\n0 0 0", 'line 1, column 3: unknown symbols "2"'],
    ["012\n000", 'line 1, column 3: unknown symbol "2"'],
    ["0,1,2\n0,0,0", 'line 1, column 5: unknown symbol "2"'],
    ["-1,0\n0,1", 'line 1, column 1: unknown symbol "-1"'],
    ["0,1,0\n0,17,0", 'line 2, column 3: unknown symbol "17"'],
    ["0,1,0\n0,,0", "line 2, column 3: this cell is empty"],
    ["0,1,0\n,1,0", "line 2, column 1: this cell is empty"],
    ["4 4\nS...\n...D", "line 1, column 1: this line gives the size 4 × 4, but the maze below is 2 × 4"],
    ["S..\nthe end", 'line 2, column 1: unknown symbols "t"'],
    ["S...\n\\...\n...D", 'line 2, column 1: unknown symbol "\\"'],
    ["=====\n#...#\n#####", 'line 1, column 1: unknown symbol "="'],
    ["Soop\n....\n...D", 'line 1, column 2: unknown symbols "o" (2 times) and "p"'],
    ["OO\nS  D\n#  #", 'line 1, column 1: unknown symbol "O"'],
    ["#\t#\n# S #\n#####", "line 1, column 2"],
  ])("%j", (text, message) => expect(read(text)).toEqual([expect.stringContaining(`maze 1, ${message}`)]));

  test("--header says how many lines are no rows", () => {
    expect(read("Demo\nS..D")[0]).toContain("start it with //");
    expect(read("Demo\nS..D", { header: 1 })).toEqual(["S..D"]);
  });

  test("--header cannot take every row", () => {
    expect(read("S.D", { header: 1 })).toEqual(["maze 1, line 1: --header 1 leaves no rows"]);
  });

  test("in the error itself too", () => {
    expect(() => parseMaze("S.\n.?")).toThrow(expect.objectContaining({ place: { line: 2, column: 2 } }));
  });

  test.each(["", " \n\n", "// nothing", "S\0.\0", 7])("%j is no maze", (text) => {
    expect(() => parseMaze(text)).toThrow(InputError);
  });

  test.each([{ format: "csv" }, { wall: "" }, { header: -1 }, { spaces: "x" }])(
    "%j is refused",
    (options) => {
      expect(() => parseMaze("S.D", options)).toThrow(InputError);
    },
  );
});

describe("several mazes", () => {
  test("a bad one does not lose the others", () => {
    expect(read("S.D\n\n.?.\n...\n\nOOO\nO.O\n\n\n01\n00\n,,\nS.\n.D\n")).toEqual([
      "S.D",
      expect.stringContaining("maze 2, line 3, column 2"),
      expect.stringContaining("maze 3, line 6, column 1"),
      ".#/..",
      "S./.D",
    ]);
  });

  test("a title starts the next one, even where spaces are floor", () => {
    const readings = [...readMazes("First\nS D\n\nSecond\x07 try\n\nD S")];
    expect(readings.map(({ title, line }) => [title, line])).toEqual([
      ["First", 2],
      ["Second\\u{7} try", 6],
    ]);
  });

  test.each([
    ["S;1\n0;D\n;\nD;0\n1;S", ["S#/.D", "D./#S"]],
    ["0,1,0\n,,\n0,0,\n1,0,", [".#.", "../#."]],
    ["0,1,0\n0,0,0\n0,0,0\n,,\n0,0,0\n0,0,0\n1,0,0", [".#./.../...", ".../.../#.."]],
    ["1,1,1,1\n1,0,0,0\n1,1,1,1\n,,,\n1,0,1,1\n1,0,0,1\n1,1,1,1", ["####/#.../####", "#.##/#..#/####"]],
  ])("the rows around a spreadsheet's empty row tell whether it parts mazes: %j", (text, mazes) =>
    expect(read(text)).toEqual(mazes),
  );

  test("a count of 1 above a maze is no maze of one wall", () => {
    expect(read("1\n\n2\nO.\n..", { wall: "O" })).toEqual(["#./.."]);
    expect(read("1\n\nS.\n.D")).toEqual(["S./.D"]);
    expect(read("1\n\n00\n01")).toEqual(["#", "../.#"]);
  });

  test.each(
    Object.entries({
      "escape, with three exits on facing sides": ["######/#....#/#..#.#", "##..##/#....#/#.####"],
      "escape, square": [
        "###.##/###..#/###..#/##...#/#....#/#.#..#",
        "##..##/##..../#....#/#....#/#....#/####.#",
      ],
      "escape --hardest, in several pieces": ["#.#..#/#.#..#/..#..#/######", "####.#/..##../..####/######"],
      "escape --hardest, of one row": ["####", "####"],
      "gather, with walls nearly all round": ["#.####/.....#/#..###", "#....#/##..##/######"],
    }),
  )("the two mazes that 0.1 generated stay two: %s", (_, mazes) =>
    expect(read(`${mazes.join("\n\n").replaceAll("/", "\n")}\n`)).toEqual(mazes),
  );

  test("mazes with no floor at all are split", () => {
    expect(read("#S#\n#B#\n\n#S#\n#D#")).toEqual(["#S#/#B#", "#S#/#D#"]);
  });

  test("parseMaze takes one only, and parseMazes throws at a bad one", () => {
    expect(() => parseMaze("S.D\n\nS.D")).toThrow("maze 2, line 3, column 1: a second maze");
    expect(parseMazes("S.D\n\nS.D")).toHaveLength(2);
    expect(() => parseMazes("S.D\n\nS?D")).toThrow("maze 2");
  });
});

describe("limits", () => {
  test("the largest maze is read", () => {
    expect(parseMaze(`${".".repeat(2048)}\n`.repeat(2048))).toMatchObject({ rows: 2048, cols: 2048 });
  });

  test.each(
    Object.entries({
      rows: () => `${".".repeat(2048)}\n`.repeat(2049),
      "short rows that would be filled": () => `#${" ".repeat(100_000)}##\n${"#\n".repeat(100_000)}`,
      "short records": () => `${"0,".repeat(20)}0\n`.repeat(200_000),
      fields: () => "0,".repeat(4_194_305),
      JSON: () => `[[${"0,".repeat(4_194_304)}0]]`,
      "a Moving AI header": () => "type octile\nheight 99999\nwidth 99999\nmap\n.",
    }),
  )("too many cells: %s", (_, text) => expect(() => parseMaze(text())).toThrow("4,194,304"));

  test.each(["\r\n"])("the maze after one that is too large keeps its place: %j", (end) => {
    expect(read(`${`${".".repeat(20)}${end}`.repeat(220_000)}${end}S.D${end}.?.`)).toEqual([
      "maze 1, line 1: the maze is too large: the limit is 4,194,304 cells",
      expect.stringContaining("maze 2, line 220003, column 2"),
    ]);
  });

  test("a tall maze is measured, and then read whole", () => {
    expect(read(`${".#\n// note\n".repeat(3000)}\nS?.`)).toEqual([
      Array(3000).fill(".#").join("/"),
      expect.stringContaining("maze 2, line 6002"),
    ]);
  });

  test("too much text", () => expect(() => parseMaze("\n".repeat(2 ** 26 + 1))).toThrow("64 MiB"));
});
