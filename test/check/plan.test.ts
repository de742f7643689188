import { expect, test } from "vitest";
import { parsePlan } from "../../src/check/plan.js";

test.each([
  "ENSW",
  "ensw\r\n",
  "\ufeffE N S W",
  "E, N; S-W.",
  "east\nnorth\nsouth\nwest\n",
  "EastNorthSouthWest",
  "RUDL",
  "right -> up -> down -> left",
  "→↑↓←",
  ">^v<",
  '["E", "N", "S", "W"]',
  "// my plan\n1. East\n2. North\n3) south\n4: W",
])("%j", (text) => expect(parsePlan(text)).toBe("ENSW"));

test("an empty plan is a plan", () => expect(parsePlan(" \n")).toBe(""));

test.each([
  ["EEX", 'line 1, column 3: unknown move "EEX"'],
  ["east\nnorht", 'line 2, column 2: unknown move "norht"'],
  ["E3", 'line 1, column 2: unknown move "3"'],
  ["3E", 'line 1, column 1: unknown move "3"'],
  ["E3. N2.", 'line 1, column 2: unknown move "3"'],
  ["wwdd", "line 1, column 3"],
  ["E\x1b", 'line 1, column 2: unknown move "\\u{1b}"'],
])("%j is refused", (text, message) => expect(() => parsePlan(text)).toThrow(`the plan, ${message}`));
