import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mazeToText } from "../../src/formats/write.js";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import { decodePuzzle, encodePuzzle, MAX_LINK_LENGTH } from "../../web/model/link.js";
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
];

test.each(SHARED)("opens %s", async (link, text, fields) => {
  const puzzle = await decodePuzzle(link);
  expect(puzzle).toMatchObject(fields);
  expect(mazeToText(Maze.fromGrid(puzzle.grid))).toBe(text);
});

test("every puzzle comes back from its link", async () => {
  await fc.assert(
    fc.asyncProperty(someRows(6, 6, "##...SDB"), fc.nat(99), async (rows, steps) => {
      const puzzle = { grid: Maze.gridOf(mazeOf(...rows)), question: "walk", steps, skipUnreachable: false };
      expect(await decodePuzzle(await encodePuzzle(puzzle))).toEqual(puzzle);
    }),
  );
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
  ["a later version", SHARED[0][0].replace("v=1", "v=2"), "later version"],
  ["too many characters", `v=1&q=escape&maze=${"A".repeat(MAX_LINK_LENGTH)}`, "too long"],
  ["too many cells", linkOf(`${".".repeat(2049)}\n`.repeat(2049)), "4,194,304"],
  ["no maze", linkOf("..\n.?\n"), "line 2, column 2"],
])("a link with %s gets a message", async (_, link, message) => {
  await expect(decodePuzzle(link)).rejects.toThrow(message);
});
