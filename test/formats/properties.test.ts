import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMATS } from "../../src/formats/options.js";
import { parseMaze } from "../../src/formats/parse.js";
import { mazeToText } from "../../src/formats/write.js";
import { InputError } from "../../src/maze/errors.js";
import { Maze } from "../../src/maze/maze.js";
import { allRows, mazeOf, someRows } from "../support/mazes.js";
import { read } from "./support.js";

test("every small maze survives being written and read", () => {
  for (const [rows, cols] of [
    [1, 1],
    [1, 4],
    [4, 1],
    [2, 2],
  ]) {
    for (const lines of allRows(rows, cols, "#.SDB")) {
      const maze = mazeOf(...lines);
      expect(Maze.gridOf(parseMaze(mazeToText(maze)))).toEqual(Maze.gridOf(maze));
    }
  }
});

test("thin walls survive being written and read", () => {
  const draw = (rows) => {
    const line = (text, row) =>
      [...text].map((char, col) => {
        if (row % 2 === 0) return col % 2 === 0 ? "+" : char === "." ? " " : "-";
        return col % 2 === 1 ? char : char === "." ? " " : "|";
      });
    return rows.map((text, row) => line(text, row).join("")).join("\n");
  };
  const odd = someRows(7, 7, "....SDB#").filter((rows) =>
    [rows.length, rows[0].length].every((n) => n > 1 && n % 2),
  );
  fc.assert(
    fc.property(odd, (rows) => {
      const maze = parseMaze(draw(rows));
      expect([maze.rows, maze.cols]).toEqual([rows.length >> 1, rows[0].length >> 1]);
      expect(Maze.gridOf(parseMaze(mazeToText(maze)))).toEqual(Maze.gridOf(maze));
    }),
    { numRuns: 300 },
  );
});

const saving = fc.record({
  digits: fc.boolean(),
  lower: fc.boolean(),
  separator: fc.constantFrom("", "", " ", "  ", "\t", ",", ", ", ";", '","'),
  header: fc.constantFrom("", "", "Level one\n", "My maze\n\n", "// note\n", "\n\n", "SIZE\n"),
  indent: fc.constantFrom("", "", "  ", "\t"),
  ending: fc.constantFrom("\n", "\r\n", " \n"),
});

test("a saved maze reads as its clean form, or the message names an option", () => {
  fc.assert(
    fc.property(
      fc.oneof(someRows(5, 5, "....##SD"), someRows(4, 5, "###.")),
      saving,
      (rows, { digits, lower, separator, header, indent, ending }) => {
        fc.pre(rows.join("").includes("."));
        const quote = separator.includes('"') ? '"' : "";
        const cells = rows.map((row) => (digits ? row.replaceAll(".", "0").replaceAll("#", "1") : row));
        const body = cells.map((row) => indent + quote + [...row].join(separator) + quote + ending).join("");
        const text =
          header.replace("SIZE", `${rows.length} ${rows[0].length}`) + (lower ? body.toLowerCase() : body);
        const readings = read(text);
        if (!/--header 0/.test(readings[0])) expect(readings, JSON.stringify(text)).toEqual([rows.join("/")]);
      },
    ),
    { numRuns: 1000 },
  );
});

test("a maze with spaces for floor reads as it stands, or the message names an option", () => {
  fc.assert(
    fc.property(someRows(5, 5, "...##SD"), (rows) => {
      const outline = [
        rows[0],
        rows.at(-1),
        rows.map((row) => row[0]).join(""),
        rows.map((row) => row.at(-1)).join(""),
      ];
      fc.pre(outline.every((side) => /[^.]/.test(side)));
      // Three cells that are hidden from every side can be inside an irregular outline, which has its own rule.
      const isHidden = (line, at) => /[^.]/.test(line.slice(0, at)) && /[^.]/.test(line.slice(at));
      const column = (col) => rows.map((row) => row[col]).join("");
      const hidden = rows.flatMap((line, row) =>
        [...line].filter((cell, col) => cell === "." && isHidden(line, col) && isHidden(column(col), row)),
      );
      fc.pre(hidden.length < 3);
      const full = rows.join("\n").replaceAll(".", " ");
      for (const text of [full, full.replace(/ +$/gm, "")]) {
        expect(read(text, { spaces: "floor", emptyLines: "floor" })).toEqual([rows.join("/")]);
        // Nothing shows that spaces are the floor once every one has been trimmed.
        if (!text.includes(" ") && text.includes("\n\n")) continue;
        const readings = read(text);
        if (!/--(spaces|empty-lines) floor/.test(readings.join()))
          expect(readings, JSON.stringify(text)).toEqual([rows.join("/")]);
      }
    }),
    { numRuns: 1000 },
  );
});

test("one wrong character never makes a row pass for a header", () => {
  const wrong = fc.constantFrom(..."?*2379aAQz@-");
  const separator = fc.constantFrom("", " ", ",");
  const wide = someRows(4, 6, "...##SD").filter((rows) => rows[0].length > 2 && rows.length > 2);
  fc.assert(
    fc.property(wide, fc.nat(), wrong, separator, fc.boolean(), (rows, place, char, between, digits) => {
      const cells = rows.map((row) => [...(digits ? row.replaceAll(".", "0").replaceAll("#", "1") : row)]);
      cells[0][place % cells[0].length] = char;
      const text = cells.map((row) => row.join(between)).join("\n");
      expect(read(text), text).toEqual([expect.stringContaining("maze 1, line 1")]);
    }),
    { numRuns: 1000 },
  );
});

test("any text gives mazes or clear errors", () => {
  const pieces = [
    ...'#.SD01 \n\n\n,;\t"[]{}+-|o?2\r\\é🧱',
    "+--+",
    "\n\n",
    "map\n",
    "height 1\n",
    "width 2\n",
    "[[",
    "null",
    '"a":',
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" })
    .map((parts) => parts.join(""));
  const options = fc.record(
    {
      format: fc.constantFrom(...FORMATS),
      wall: fc.constantFrom("0", " ", "o", ",", "é"),
      spaces: fc.constantFrom("floor", "trim", "between", "ignore"),
      emptyLines: fc.constantFrom("floor", "split", "skip"),
      header: fc.nat(2),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(
      fc.oneof(text, text, fc.string({ unit: "binary" })),
      fc.oneof(fc.constant({}), options),
      (input, given) => {
        try {
          for (const reading of read(input, given))
            expect(reading).toMatch(/^([-#.SDB+|/ ]+|(maze|case) \d+, line \d+(, column \d+)?: \P{C}+)$/u);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          expect(error.message).toMatch(/no maze|not plain text|format is fixed/);
        }
      },
    ),
    { numRuns: 3000 },
  );
});
