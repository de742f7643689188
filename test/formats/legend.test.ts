import { expect, test } from "vitest";
import { parseMaze, readMazes } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { FAMILIES, generateMaze, QUESTIONS } from "../../src/generate/families.js";
import { read } from "./support.js";

const errorOf = (text, options) => readMazes(text, options).next().value.error;

test.each([
  ["%P.\n%oG", "wall=% floor=oG start=P door=.", "#SD/#.."],
  ["Ss\n.d", "floor=s", "S./.D"],
  ["*.", "start=* door=*", "B."],
  ["#x\n.X", "door=x wall=X", "#D/.#"],
  ["1 0 -1\n7 10 2", "wall=-1 floor=0,7,10 start=1 door=2", "S.#/..D"],
  ["0,1,2,3\n0,0,0,1", "start=2 door=3", ".#SD/...#"],
  ["wall;path\npath;P1", "wall=wall floor=path start=P1", "#./.S"],
  ['[["o", "G", "%"]]', "floor=oG wall=%", "..#"],
  ["🧱⬜️\n🐭🧀", "wall=🧱 floor=⬜ start=🐭 door=🧀", "#./SD"],
  [" .. \nS..D", 'wall=" "', "#..#/S..D"],
  ["+-+\n|.|\n+-+", "wall=+-|", "###/#.#/###"],
  ["\\\\.\n//.", "wall=\\/", "##./##."],
  ["A.B", "start=A", "S.D"],
])("%j with %j", (text, legend, maze) => {
  expect(read(text, { legend })).toEqual([maze]);
  expect(read(`legend: ${legend}\n${text}`)).toEqual([maze]);
});

test("a legend line holds from its place on, until a later one or the option overrules it", () => {
  const text = "S*D\n\nlegend: wall=*\nS*D\n\nS*D\nlegend: floor=*\nS*D";
  expect(read(text)).toEqual([expect.stringContaining('unknown symbol "*"'), "S#D", "S#D", "S.D"]);
  expect(read(text, { legend: "wall=*" })).toEqual(Array(4).fill("S#D"));
  expect(read("legend: wall=W,,\nS,W,D")).toEqual(["S#D"]);
});

test("a bad legend is refused", () => {
  expect(() => parseMaze("legend: wal=W\nS.D")).toThrow(/^legend, line 1.*wall, floor/);
  expect(() => parseMaze("S*D", { legend: "ROLE=*" })).toThrow("put one of these roles");
  expect(() => parseMaze("S*D", { legend: "wall=* door=*" })).toThrow("which one cell cannot be");
  expect(() => parseMaze("S.D", { legnd: "" })).toThrow("unknown option");
});

test("one message lists every unknown symbol, and ends with a legend that guesses only the outer wall", () => {
  const text = "%%%%%\n%o $%\n%%G%%";
  expect(read(text, { legend: "floor=G" })).toEqual([
    'maze 1, line 1, column 1: unknown symbols "%" (11 times), "o" (once) and "$" (once). ' +
      'Unless the legend names them too, it reads " " as floor. ' +
      "Put wall=, floor=, start=, door= or a tile (hole=, ice=, twice=, east=, …) for each ROLE= in --legend 'floor=G wall=% ROLE=o ROLE=$'",
  ]);
  const legend = errorOf(text).legendFor({ "%": "wall", o: "start", $: "floor", G: "door" });
  expect(read(text, { legend })).toEqual(["#####/#S..#/##D##"]);
});

test.each([
  ["S.#\n#.X", "X"],
  ["SE\n.G", "EG"],
  ["S01\n0X1", "X"],
  ["A.A\n..B", "A"],
  ["S.A\n..B", "A"],
])("%j is not guessed at", (text, doubted) => {
  const { symbols } = errorOf(text);
  expect(symbols.flatMap(({ symbol, isDoubted }) => (isDoubted ? symbol : [])).join("")).toBe(doubted);
});

test.each([
  ["  ####\n###  #\n#    #\n######", "######/###..#/#....#/######"],
  ["  ####\n###..#\n#S...D\n######", "######/###..#/#S...D/######"],
  ["###  ###\n# #### #\n#      #\n########", "########/#.####.#/#......#/########"],
  [",1,1,1\n1,1,0,1\n1,0,0,1\n1,1,1,1", "####/##.#/#..#/####"],
  ["#####\n#   #\n#####\n#\n#####", "#####/#...#/#####/#..../#####"],
])("spaces outside a closed, irregular outline are no cells: %j", (text, maze) =>
  expect(read(text)).toEqual([maze]),
);

test("numbered tiles are no judge's input, and walls of 0 are no floor", () => {
  expect(read("1 1 1 1\n1 0 2 0\n1 1 1 1")).toEqual([expect.stringContaining('unknown symbol "2"')]);
  expect(read("  000\n0   0\n0000 ")).toEqual([expect.stringContaining('--legend "wall=0"')]);
  expect(read("  000\n0   0\n0000 ", { legend: "wall=0" })).toEqual(["..###/#...#/####."]);
});

test("an irregular outline with an opening is refused", () => {
  expect(read("  #####\n###   #\n#   # #\n# #   #\n# #####")[0]).toContain("put a door or a wall in it");
});

test("what generate writes reads back, however small and however many", () => {
  let seed = 0;
  for (const question of QUESTIONS) {
    for (const family of FAMILIES) {
      for (const [rows, cols] of [
        [1, 1],
        [1, 6],
        [6, 1],
        [2, 5],
        [3, 3],
        [3, 4],
        [4, 7],
        [8, 3],
      ]) {
        for (const length of [2, 2, 2, 3, 6]) {
          const texts = Array.from({ length }, () =>
            mazeToText(generateMaze({ question, family, rows, cols, seed: seed++ })),
          );
          expect(read(texts.join("\n")), texts.join("\n")).toEqual(
            texts.map((text) => text.trim().replaceAll("\n", "/")),
          );
        }
      }
    }
  }
});

const HDU_1010 = "4 4 5\nS.X.\n..X.\n..XD\n....\n3 4 7\nS.X.\n..X.\n...D\n0 0 0\n";

test.each([
  HDU_1010,
  `Sample Input\n\n${HDU_1010}\nSample Output\nNO\nYES`,
  `## Input\n\`\`\`text\n${HDU_1010.replace("0 0 0\n", "")}\`\`\`\n\`\`\`\nNO\n\`\`\``,
  HDU_1010.replaceAll("...", "…"),
])("a judge's input brings its T: %j", (text) => {
  expect([...readMazes(text)]).toMatchObject(
    [5, 7].map((steps) => ({ judge: "hdu1010", steps, maze: { cols: 4 } })),
  );
});

test.each([
  [HDU_1010.replace("..X.", ".?X."), "case 1, line 3, column 2"],
  ["4\n1101\n0001\n1100", "the case is cut short"],
  ["2 2 1\nS.\n..", "no door"],
])("and the judge's faults: %j", (text, message) =>
  expect(read(text)).toEqual([expect.stringContaining(message)]),
);

test.each([{ legend: "wall=." }, { wall: "." }, { spaces: "floor" }, { emptyLines: "skip" }, { header: 0 }])(
  "a judge's format refuses %j, which it would ignore",
  (options) => {
    const mazes = readMazes("2 2 2\nS.\n.D\n0 0 0\n", { format: "hdu1010", ...options });
    expect(() => [...mazes]).toThrow(`takes no { ${Object.keys(options)[0]} }`);
  },
);
