import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mazeToText } from "../../src/formats/write.js";
import { generateMaze } from "../../src/generate/families.js";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import { decodePuzzle, encodePuzzle, fragmentIn, MAX_LINK_LENGTH } from "../../web/model/link.js";
import { mazeOf, someRows } from "../support/mazes.js";

const linkOf = (text) => `v=1&q=escape&maze=${deflateSync(text).toString("base64url")}`;

// People keep links. Add to these, and never change one.
const SHARED = [
  [
    "v=1&q=escape&maze=eJxTVtZT5tLT01PmUlbW0-NSBrEAHP4CsQ",
    "##.#\n...#\n##..\n#..#\n",
    { question: "escape" },
  ],
  ["v=1&q=walk&t=5&maze=eJwL1lPW49KDEHouXAAUhwJs", "S.#.\n..#.\n...D\n", { question: "walk", steps: 5 }],
  [
    "v=1&q=gather&skip=1&maze=eJwLVnbiClbW4wIAB24BcQ",
    "S#B\nS#.\n",
    { question: "gather", skipUnreachable: true },
  ],
  [
    "v=1&q=walk&maze=eJzT1tXV1QZhrhqFYAUQqOHSVlBQgImBgAuXNlwVAM6SCCQ",
    "+---+---+\n| S     |\n+   +---+\n|     D\n+---+---+\n",
    { question: "walk", steps: undefined },
  ],
  ["v=1&q=escape&maze=eJxT5gIAAFIALg", "#\n", { question: "escape" }],
  ["v=1&q=escape&maze=eJzT4wIAAGgAOQ", ".\n", { question: "escape" }],
  ["v=1&q=walk&maze=eJwL1tNz4QIAA3gA_g", "S..D\n", { question: "walk" }],
  ["v=1&q=escape&maze=eJxTVlbmUgZiAAReAOc", "###\n###\n", { question: "escape" }],
  ["v=1&q=walk&maze=eJwL5tLjcuECAAOSAOQ", "S\n.\nD\n", { question: "walk" }],
  ["v=1&q=escape&maze=eJwLDtbjUnZS5nLRc-ECAA-9AjE", "SS.\n#B#\nD.D\n", { question: "escape" }],
  ["v=1&q=escape&maze=eJzTVlBQ0OZSUNDj0gazABFqAfk", "+   +\n  .\n+   +\n", { question: "escape" }],
  ["v=1&q=walk&maze=eJzT1tXV1eaqUXBSqOHSBrMBIOwDUw", "+---+\n| B |\n+---+\n", { question: "walk" }],
  [
    "v=1&q=walk&maze=eJzTVlBQ0AZhLgUFPS5tJF4wkHZBEgEAeFQFmw",
    "+   +   +\n  .\n+   +   +\n  S   D\n+   +   +\n",
    { question: "walk" },
  ],
];

test.each(SHARED)("opens %s", async (link, text, fields) => {
  const puzzle = await decodePuzzle(link);
  expect(puzzle).toMatchObject(fields);
  expect(mazeToText(Maze.fromGrid(puzzle.grid))).toBe(text);
});

test("every puzzle comes back from its link", async () => {
  const on = (...rules) =>
    fc.subarray(rules).map((some) => Object.fromEntries(some.map((rule) => [rule, true])));
  const asked = fc.oneof(
    on("slide", "skipUnreachable").map((rules) => ({ question: "gather", ...rules })),
    on("freeStart", "freeEnd", "cover").map((rules) => ({ question: "walk", ...rules })),
    fc
      .nat(99)
      .map((steps) => ({ question: "walk", loop: true, steps, recipe: { kind: "tree", seed: steps } })),
  );
  await fc.assert(
    fc.asyncProperty(someRows(6, 6, "##...SDB"), asked, async (rows, fields) => {
      const puzzle = { grid: Maze.gridOf(mazeOf(...rows)), ...fields };
      expect(await decodePuzzle(encodePuzzle(puzzle))).toEqual(puzzle);
    }),
  );
});

test("only tiles and new rules make a link of version 2", () => {
  const maze = mazeOf("S.D");
  const icy = maze.withMarks({ tiles: { ice: [{ row: 0, col: 1 }] } });
  const versionOf = (of, fields) => encodePuzzle({ grid: Maze.gridOf(of), question: "escape", ...fields })[2];
  expect(versionOf(maze, { skipUnreachable: true, cover: true })).toBe("1");
  expect([versionOf(maze, { slide: true }), versionOf(icy)]).toEqual(["2", "2"]);
});

test("no link ends in an underscore, which Markdown would drop", async () => {
  const puzzles = Array.from({ length: 1500 }, (_, seed) => ({
    grid: Maze.gridOf(
      generateMaze({ family: "dense", rows: 5, cols: 3 + (seed % 9), seed, question: "walk" }),
    ),
    question: "walk",
  }));
  const links = puzzles.map(encodePuzzle);
  expect(links.filter((link) => /[^A-Za-z0-9-]$/.test(link))).toEqual([]);
  const escaped = links.findIndex((link) => link.endsWith("%5F"));
  expect(await decodePuzzle(links[escaped])).toEqual(puzzles[escaped]);
});

test.each(["0 1\n0 0\n", ".#\r\n..", "[[0,1],[0,0]]\n"])("a link may hold a maze as %j", async (text) => {
  expect((await decodePuzzle(linkOf(text))).grid).toEqual(Maze.gridOf(mazeOf(".#", "..")));
});

test("a pasted link is told from a maze", () => {
  const [link] = SHARED[1];
  for (const text of [` https://example.org/play/#${link}\n`, `#${link}`])
    expect(fragmentIn(text)).toBe(link);
  expect(fragmentIn("#..#\n#..#")).toBeUndefined();
});

test("a link that is cut short anywhere is refused", async () => {
  const [link] = SHARED[1];
  for (let length = 0; length < link.length; length++) {
    await expect(decodePuzzle(link.slice(0, length))).rejects.toThrow(InputError);
  }
});

test.each([
  ["a changed character", SHARED[0][0].replace("5tLT", "5tMT"), "damaged"],
  ["an unknown question", SHARED[0][0].replace("escape", "fly"), "damaged"],
  ["a length that is no number", SHARED[1][0].replace("t=5", "t=-5"), "damaged"],
  ["a later version", SHARED[0][0].replace("v=1", "v=3"), "later version"],
  ["too many characters", `v=1&q=escape&maze=${"A".repeat(MAX_LINK_LENGTH)}`, "too long"],
  ["too many cells", linkOf(`${".".repeat(2049)}\n`.repeat(2049)), "4,194,304"],
  ["no maze", linkOf("..\n.?\n"), "line 2, column 2"],
])("a link with %s gets a message", async (_, link, message) => {
  await expect(decodePuzzle(link)).rejects.toThrow(message);
});
