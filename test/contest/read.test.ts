import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FORMAT_NAMES, FORMATS, writeInput } from "../../src/contest/formats.js";
import { CaseReader } from "../../src/formats/judge.js";
import { readMazes } from "../../src/formats/parse.js";
import { InputError } from "../../src/maze/errors.js";

const cleaned = (name, text) => writeInput(FORMATS[name], [...new CaseReader(name, text)]);
const judgeOf = (text) => readMazes(text).next().value.judge;
const square = (side, row) => `${side}\n${`${row.repeat(side).slice(0, side)}\n`.repeat(side)}`;

const SAMPLES = {
  hdu1813: "4\n1101\n0001\n1100\n1001\n1\n0\n1\n1\n2\n01\n11\n3\n010\n000\n111\n",
  uva851: "2\n4\nOO.O\n...O\nOO..\nO..O\n1\n.\n",
  hdu1010: "4 4 5\nS.X.\n..X.\n..XD\n....\n3 4 15\nS.X.\n..X.\n...D\n0 0 0\n",
};
const LARGE = {
  hdu1813:
    square(2, "1") +
    square(10, "10") +
    square(11, "1") +
    square(12, "0") +
    square(20, "01") +
    square(100, "0"),
  uva851: `2\n${square(14, ".")}${square(10, "O.")}`,
  hdu1010: "1 12 11\nS..........D\n2 1 1000\nD\nS\n0 0 0\n",
};
const spaceCells = (text) => text.replace(/^(?:[01]{4,}|[OXSD.]+)$/gm, (row) => [...row].join(" "));
const PASTES = {
  "no change": (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "CR alone": (text) => text.replaceAll("\n", "\r"),
  "a BOM and a Ctrl-Z": (text) => `\ufeff${text}\x1a`,
  "empty lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
  "stray spaces": (text) => text.replaceAll("\n", " \t\n\u00a0\u3000\u200b"),
  "no-break spaces": (text) => spaceCells(text).replaceAll(" ", "\u00a0"),
  "spaces between cells": spaceCells,
  "a space inside each row": (text) => text.replace(/^(\S\S)(\S{2,})$/gm, "$1 $2"),
  "one line": (text) => text.replaceAll("\n", " "),
  "one line with spaces between cells": (text) => spaceCells(text).replaceAll("\n", " "),
  "lower case": (text) => text.toLowerCase(),
  "no 0 0 0": (text) => text.replace("0 0 0\n", ""),
  "no last newline": (text) => text.trimEnd(),
};

describe.each(FORMAT_NAMES)("%s", (name) => {
  test.each(Object.keys(PASTES))("reads the same with %s", (paste) => {
    for (const text of [SAMPLES[name], LARGE[name]]) expect(cleaned(name, PASTES[paste](text))).toBe(text);
  });

  test("reads the same with no line ends, or no separators at all", () => {
    expect(cleaned(name, SAMPLES[name].replaceAll("\n", ""))).toBe(SAMPLES[name]);
    expect(cleaned(name, SAMPLES[name].replace(/\s/g, ""))).toBe(SAMPLES[name]);
  });

  test("is recognised when pasted", () => {
    for (const text of [SAMPLES[name], LARGE[name]]) expect(judgeOf(text)).toBe(name);
  });

  test("gives cases or an error with a place, whatever the damage", () => {
    const edit = fc.tuple(
      fc.nat(60),
      fc.nat(3),
      fc.string({ unit: fc.constantFrom(..."0129 \n.OXSD-é"), maxLength: 6 }),
    );
    fc.assert(
      fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
        const text = edits.reduce(
          (old, [at, cut, added]) => old.slice(0, at) + added + old.slice(at + cut),
          SAMPLES[name],
        );
        let clean: string;
        try {
          clean = cleaned(name, text);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          expect(error.message).toMatch(/^case \d+, line \d+, column \d+: /);
          return;
        }
        expect(cleaned(name, clean)).toBe(clean);
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ["hdu1813", "10\n11\n20000\n", "1\n0\n1\n1\n2\n00\n00\n"],
  ["hdu1813", "10\n".repeat(60), "1\n0\n".repeat(60)],
  ["hdu1813", "201 11 3010 000 111", "2\n01\n11\n3\n010\n000\n111\n"],
  ["hdu1813", "4110100\n0111001001", "4\n1101\n0001\n1100\n1001\n"],
  ["hdu1813", " \n", ""],
  ["uva851", "2\nO.\n..\n1\nO\n", "2\n2\nO.\n..\n1\nO\n"],
  ["uva851", `14${".".repeat(196)}`, `1\n${square(14, ".")}`],
  ["uva851", "0\n", "0\n"],
  ["hdu1010", "1 2 1\nSD\n0 0 0\nSample Output", "1 2 1\nSD\n0 0 0\n"],
])("%s reads %j", (name, text, clean) => {
  expect(cleaned(name, text)).toBe(clean);
});

test.each([
  ["hdu1813", "1\n0\n2\n01\n0x\n", 'case 2, line 5, column 2: unknown character "x"'],
  ["hdu1813", "2\r\n01\r\n0\x1b", 'case 1, line 3, column 2: unknown character "\\u{1b}"'],
  ["hdu1813", "3\r010\r01\r0100\r", "case 1, line 3, column 3: this row is cut short"],
  ["hdu1813", "3\n010\n0100\n01\n", "case 1, line 3, column 4: this row is too long"],
  ["hdu1813", "2\n01\n0110\n", "case 1, line 3, column 3: this row is too long"],
  ["hdu1813", "3\n010\n010\n", "case 1, line 3, column 4: the case is cut short"],
  ["hdu1813", "3\n010\n010\n2\n00\n00\n", "case 1, line 4, column 1: the case is cut short"],
  ["hdu1813", "10\n0000000000\n", "case 1, line 2, column 11: the case is cut short"],
  [
    "hdu1813",
    "2\n00\n00\n11\n",
    "case 2, line 4, column 1: expected the size of a maze, but this looks like a row",
  ],
  ["hdu1813", "3\n000\n000\n000\n001\n1\n0\n", "case 2, line 5, column 1: expected the size"],
  ["hdu1813", "0\n", "case 1, line 1, column 1: a maze must have at least one row"],
  ["hdu1813", "-4\n", 'case 1, line 1, column 1: expected the size of a maze, but found "-"'],
  ["hdu1813", "99999999999\n0\n", "case 1, line 1, column 1: the maze is too large"],
  ["hdu1813", "1000000\n0\n", "case 1, line 1, column 1: this is too large for a size"],
  ["hdu1813", `10${"0".repeat(100)}`, "case 1, line 1, column 1: this is too large for a size"],
  ["uva851", "2\n1\n.\n", "case 2, line 3, column 2: the input is cut short"],
  ["uva851", "1\n1\n.\n1\n.\n", "case 2, line 4, column 1: the input goes on"],
  ["hdu1010", "2 2 1\nS.\n..\n", "case 1, line 1, column 1: the maze has no door D"],
  ["hdu1010", "2 2 1\nD.\n..\n", "case 1, line 1, column 1: the maze has no start S"],
  ["hdu1010", "2 2 1\nSD\n. S\n", "case 1, line 3, column 3: a second start S"],
  ["hdu1010", "2 2\nSD\n..\n", 'case 1, line 2, column 1: expected the time T, but found "S"'],
  ["hdu1010", "1 2 1\nSD\n2 2\n", "case 2, line 3, column 4: the input is cut short before the time T"],
  ["hdu1010", "1105S........D", "case 1, line 1, column 1: N, M and T run together"],
  ["hdu1010", "9999 9999 1\nSD", "case 1, line 1, column 1: the maze is too large"],
])("%s refuses %j", (name, text, message) => {
  expect(() => cleaned(name, text)).toThrow(message);
});

test.each(["S..\n..D\n", "10\n11\n", "0101\n0000\n", "2 3\n010\n000\n", "2 3\nS..\n..D\n"])(
  "the maze %j is not taken for a judge's input",
  (text) => {
    expect(judgeOf(text)).toBeUndefined();
  },
);

test("reads a long run-together file without going over it again for each case", () => {
  expect([...new CaseReader("hdu1813", "41101000111001001".repeat(100_000))]).toHaveLength(100_000);
});
