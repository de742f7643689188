import { expect, test } from "vitest";
import { drawSvg } from "../../src/draw/svg.js";
import { parseMaze } from "../../src/formats/parse.js";
import { generateMaze } from "../../src/generate/families.js";

const MAZE = parseMaze("S.#\n...\n#.D");

test("a bare maze is still, and shows its walls and marks", () => {
  const svg = drawSvg(MAZE);
  expect(svg).toMatch(/class="wall"[^>]* d="m2 0h1m-3 2h1"/);
  expect(svg).toMatch(/class="goal"[^>]* d="m2 2h0"/);
  expect(svg).toContain("prefers-color-scheme:dark");
  expect(svg).not.toContain("animation");
});

test("a walk is one path, which moves only for those who want motion", () => {
  const svg = drawSvg(MAZE, { question: "walk", moves: "east south south east" });
  expect(svg).toContain('d="M0 0h1v2h1"');
  expect(svg.indexOf("animation")).toBeGreaterThan(svg.indexOf("prefers-reduced-motion:no-preference"));
});

test("a blind plan has a frame for each move", () => {
  const svg = drawSvg(parseMaze("...."), { question: "gather", moves: "EEE" });
  expect(svg.match(/(?<=possible positions: )\d/g)).toEqual(["4", "3", "2", "1"]);
});

test("a user's text stays text, and nothing is fetched", () => {
  const text = '</title><script>alert("&")</script>\x00\ud800\uffff';
  const svg = drawSvg(MAZE, { question: "walk", moves: "E", title: text, caption: text });
  expect(svg).not.toMatch(/<script|&(?!#\d+;)|[^\P{C}\n]/u);
  expect(svg).toContain("&#60;script&#62;");
  expect(svg.match(/href="[^"]*"|url\(/g).every((link) => link.startsWith('href="#'))).toBe(true);
});

test("large mazes and long plans make modest files", () => {
  const maze = generateMaze({ family: "scatter", rows: 600, cols: 600, seed: 1, question: "escape" });
  expect(drawSvg(maze, { question: "escape", moves: "ESSEEENWS".repeat(300) }).length).toBeLessThan(600_000);
  const room = parseMaze(`${".".repeat(400)}\n`.repeat(400)).withMarks({
    starts: [{ row: 0, col: 0 }],
    doors: [{ row: 399, col: 0 }],
  });
  expect(
    drawSvg(room, { question: "walk", moves: `${"E".repeat(399)}S${"W".repeat(399)}S`.repeat(200) }).length,
  ).toBeLessThan(200_000);
});

test("moves need a question", () => {
  expect(() => drawSvg(MAZE, { moves: "E" })).toThrow("question");
  expect(() => drawSvg(MAZE, { question: "walk", moves: "<script>" })).toThrow("unknown move");
});
