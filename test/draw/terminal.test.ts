import { expect, test } from "vitest";
import { drawHistogram } from "../../src/draw/histogram.js";
import { drawFrames, drawScene } from "../../src/draw/terminal.js";
import { parseMaze } from "../../src/formats/parse.js";
import { Maze } from "../../src/maze/maze.js";
import { mazeOf } from "../support/mazes.js";

const SCREEN = { width: 80, height: 40, colour: false };
const gridOf = (text) => Maze.gridOf(Array.isArray(text) ? mazeOf(...text) : parseMaze(text));
const draw = (text, scene, screen) =>
  drawScene({ grid: gridOf(text), ...scene }, { ...SCREEN, ...screen })
    .trimEnd()
    .split("\n");

test("a walk is drawn with arrows", () => {
  expect(draw("S.#\n...\n#.D", { question: "walk", moves: "ESES" })).toEqual(["S ↓ ██", "· → ↓", "██· D"]);
  expect(draw("S\n.\n.\nD", { question: "walk", moves: "SSS" })).toEqual(["S", "↓", "↓", "D"]);
});

test("a blind plan is drawn as the route of a runner that needs all of it", () => {
  expect(draw("#####\n#....\n#####", { question: "escape", moves: "EEE" })).toEqual([
    "██████████",
    "██* → → ○",
    "██████████",
    "○ exit   * → the route of one runner",
  ]);
});

test("thin walls are lines, and a route ends at the gap that it leaves by", () => {
  expect(draw("+-+-+\n|S|\n+ + +\n|   |\n+-+-+", { question: "escape", moves: "SENES" }).slice(0, 5)).toEqual(
    ["┌───┬───╴", "│ * │ @", "│   ╵   ╷", "│ →   ↑ │", "└───────┘"],
  );
});

test.each([
  [60, 30],
  [300, 500],
  [1, 5000],
  [5000, 1],
])("a maze of %i × %i fits the screen, and keeps its marks", (rows, cols) => {
  const text = `${".".repeat(cols)}\n`.repeat(rows).replace(".", "S").replace(/.\n$/, "D");
  const lines = draw(text, {}, { width: 50 });
  expect(lines.length).toBeLessThanOrEqual(SCREEN.height);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(50);
  expect(lines.join("")).toMatch(/S.*D/);
});

test("colour only adds escape codes", () => {
  const coloured = draw("S.D", { question: "walk", moves: "EE" }, { colour: true })[0];
  expect(coloured).toContain("\x1b[");
  expect(coloured.replaceAll("\x1b", "").replace(/\[[\d;]+m/g, "")).toBe("S → D");
});

test("frames show the positions thinning out, and the floor crumbling", () => {
  const frames = (text, question) => [...drawFrames({ grid: gridOf(text), question, moves: "EE" }, SCREEN)];
  expect(frames("...", "gather")).toEqual([
    ["● ● ●", "move 0 of 2 · possible positions: 3"],
    ["· ● ●", "move 1 of 2: east · possible positions: 2"],
    ["· · ●", "move 2 of 2: east · possible positions: 1"],
  ]);
  expect(frames("S.D", "walk").map(([line]) => line)).toEqual(["● · D", "░ ● D", "░ ░ @"]);
});

test("a histogram scales counts of any size, and shows a gap", () => {
  const lines = drawHistogram({ 3: 1n, 5: 10n ** 30n, 11: 5n * 10n ** 29n }, { ...SCREEN, width: 200 }).split(
    "\n",
  );
  expect(lines.map((line) => line.match(/[█▏]/g)?.length ?? 0)).toEqual([0, 1, 40, 0, 20, 0]);
  expect(lines[2]).toContain(String(10n ** 30n));
});

test("tiles show beside the route, and a twice tile has both its arrows", () => {
  expect(draw(["#.<", "S2.", "o.#"], { question: "walk", moves: "EENWSS", freeEnd: true })).toEqual([
    "██↓ ←<",
    "S →↓↑",
    "× @ ██",
    "× hole   2 twice   > ^ v < one-way   @ where it ends",
  ]);
});

test("a slide is drawn over every cell that it passes", () => {
  expect(draw(["S~~.", "###D"], { question: "escape", moves: "ES" })[0]).toBe("* →~→~↓");
});

test("marks that the rules make floor are not drawn", () => {
  expect(draw("S.\n.D", { question: "walk", moves: "ESWN", loop: true })).toEqual([
    "* ↓",
    "↑ ←",
    "* where it begins",
  ]);
});
