import { expect, test } from "vitest";
import { drawSvg } from "../../src/draw/svg.js";
import { parseMaze } from "../../src/formats/parse.js";
import { generateMaze } from "../../src/generate/families.js";
import { mazeOf } from "../support/mazes.js";

const MAZE = parseMaze("S.#\n...\n#.D");

test("a bare maze is still, and shows its walls and marks", () => {
  const svg = drawSvg(MAZE);
  expect(svg).toMatch(/class="wayout-wall"[^>]* d="m2 0h1m-3 2h1"/);
  expect(svg).toMatch(/class="wayout-goal"[^>]* d="m2 2h0"/);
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

test("pictures on one page share no id and no motion, and style nothing of the page's", () => {
  const pictures = [
    drawSvg(MAZE, { question: "walk", moves: "ESSE", title: "One" }),
    drawSvg(MAZE, { question: "walk", moves: "SEES" }),
    drawSvg(MAZE, { question: "escape", moves: "ESSE" }),
    drawSvg(MAZE, { question: "escape", moves: "ESSSE" }),
  ];
  const names = pictures.flatMap((svg) =>
    svg.match(/ id="[^"]*"|@keyframes [\w-]+|[^{}\n]+(?=\{[^{}]*animation:)/g),
  );
  expect(new Set(names).size).toBe(names.length);
  const classes = pictures
    .join("")
    .match(/(?<=class=")[^"]*/g)
    .flatMap((list) => list.split(" "));
  expect(classes.filter((name) => !name.startsWith("wayout"))).toEqual([]);
  expect(pictures.join("")).not.toMatch(/dashoffset:-|PICTURE/);
});

test("tiles are drawn, and a slide glides as far as it goes", () => {
  const svg = drawSvg(mazeOf("S~~.#D", "o2>^v<"), { question: "escape", moves: "E" });
  expect(svg).toMatch(/class="wayout-ice"[^>]* d="M1 0h0M2 0h0"/);
  expect(svg).toMatch(/class="wayout-hole"[^>]* d="M0 1h0"/);
  expect(svg.match(/class="wayout-etching"/g)).toHaveLength(5);
  expect(svg).toContain('class="wayout-east" style="--by:3px"');
  expect(drawSvg(mazeOf("S....#D"), { question: "escape", moves: "E", slide: true })).toContain("--by:4px");
});

test("a walk is drawn from its own start, and a rule of another question is refused", () => {
  const start = { row: 1, col: 1 };
  expect(drawSvg(MAZE, { question: "walk", moves: "WNES", loop: true, start })).toContain(
    'd="M1 1h-1v-1h1v1"',
  );
  expect(() => drawSvg(MAZE, { question: "walk", slide: true })).toThrow("not a rule of walk");
  expect(() => drawSvg(MAZE, { titel: "x" })).toThrow("unknown option");
});
