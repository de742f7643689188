// All the rules in combination, from the library's calls to its checks, against the oracles.

import fc from "fast-check";
import { expect, test } from "vitest";
import {
  checkEscape,
  checkGather,
  checkWalk,
  countWalks,
  drawSvg,
  findWalk,
  generateLevels,
  InputError,
  listRoutes,
  longestWalk,
  parseMaze,
  rateLevel,
  solveEscape,
  solveGather,
  walkLengths,
} from "../src/portable.js";
import { mazeOf, mazeOfSketch } from "./support/mazes.js";
import { naiveBlind, naiveWalks } from "./support/naive-rules.js";
import { someBlindQuestions, someWalkQuestions } from "./support/questions.js";

const BLIND = { escape: [solveEscape, checkEscape], gather: [solveGather, checkGather] };

test("a blind plan is the oracle's, passes the check, and can be drawn", () => {
  fc.assert(
    fc.property(someBlindQuestions(), ({ sketches, goal, rules }) => {
      const [solve, check] = BLIND[goal];
      const mazes = sketches.map(mazeOfSketch);
      const { moves, skipped } = naiveBlind(sketches, goal, rules);
      expect(solve(mazes, rules)).toMatchObject({
        status: moves === null ? "impossible" : "optimal",
        moves,
        skipped,
      });
      if (moves === null) return;
      const { after: _, ...replayed } = rules;
      expect(check(mazes, moves, replayed).valid).toBe(true);
      const longer = goal === "escape" ? `${moves}WW` : moves;
      expect(solve(mazes, { ...rules, from: longer, anyShortest: true }).moves).toHaveLength(moves.length);
      expect(drawSvg(mazes[0], { ...replayed, question: goal, moves })).not.toMatch(/NaN|undefined/);
    }),
    { numRuns: 250 },
  );
});

test("every question about walks has the oracle's answer, or is refused where the oracle refuses", () => {
  fc.assert(
    fc.property(someWalkQuestions(), fc.noBias(fc.nat(12)), ({ sketch, rules }, steps) => {
      const maze = mazeOfSketch(sketch);
      const walks = naiveWalks(sketch, rules);
      if (walks === null) {
        for (const ask of [longestWalk, walkLengths, countWalks])
          expect(() => ask(maze, rules)).toThrow(InputError);
        return void expect(() => findWalk(maze, steps, rules)).toThrow(InputError);
      }
      const ofLength = (isWanted) => walks.filter(({ moves }) => isWanted(moves.length));
      const exact = ofLength((length) => length === steps);
      const lengths = [...new Set(walks.map(({ moves }) => moves.length))].sort((a, b) => a - b);
      const byLength = Object.fromEntries(
        lengths.map((wanted) => [wanted, BigInt(ofLength((length) => length === wanted).length)]),
      );
      expect(walkLengths(maze, rules)).toMatchObject({ status: "complete", lengths });
      expect(countWalks(maze, rules).total).toBe(BigInt(walks.length));
      expect(countWalks(maze, { ...rules, byLength: true }).byLength).toEqual(byLength);
      expect(countWalks(maze, { ...rules, steps }).total).toBe(BigInt(exact.length));
      expect(countWalks(maze, { ...rules, maxSteps: steps }).total).toBe(
        BigInt(ofLength((length) => length <= steps).length),
      );
      expect(
        [...listRoutes(maze, steps, rules)].map((walk) => JSON.stringify([walk.start, walk.moves])).sort(),
      ).toEqual(exact.map((walk) => JSON.stringify([walk.start, walk.moves])).sort());

      const { after: _, ...replayed } = rules;
      const expectOneOf = (some, { status, start, moves }, success) => {
        expect(status).toBe(some.length > 0 ? success : "impossible");
        if (some.length === 0) return;
        expect(some).toContainEqual({ start, moves });
        expect(checkWalk(maze, moves, { ...replayed, start }).valid).toBe(true);
        expect(drawSvg(maze, { ...replayed, question: "walk", moves, start })).not.toMatch(/NaN|undefined/);
      };
      const longest = ofLength((length) => length === lengths.at(-1));
      expectOneOf(exact, findWalk(maze, steps, rules), "found");
      expectOneOf(longest, longestWalk(maze, rules), "optimal");
      expectOneOf(longest, longestWalk(maze, { ...rules, from: walks[steps % walks.length] }), "optimal");
      if (rules.cover) expectOneOf(walks, findWalk(maze, rules), "found");
    }),
    { numRuns: 250 },
  );
});

test.each([
  ["A145157", { freeEnd: true }, [2, 8, 52, 824, 22144, 1510446, 180160012]],
  ["A096969", { freeStart: true, freeEnd: true }, [8, 40, 552, 8648, 458696, 27070560, 6046626568]],
  ["A003763", { loop: true }, [1, 0, 6, 0, 1072, 0, 4638576]],
])("the covers of empty rooms are those of OEIS %s", (_, rules, published) => {
  const room = (side) => mazeOf("S".padEnd(side, "."), ...Array(side - 1).fill(".".repeat(side)));
  const totals = published.map((_, index) => countWalks(room(index + 2), { ...rules, cover: true }).total);
  expect(totals).toEqual(published.map(BigInt));
});

test.each([false, true])(
  "the solvers agree that a generated level has one solution (free end: %s)",
  (freeEnd) => {
    for (const { maze, ...level } of generateLevels({ rows: 9, cols: 12, seed: 11, count: 10, freeEnd })) {
      expect(rateLevel(maze, { freeEnd })).toEqual(level);
    }
    expect(() => rateLevel(mazeOf("S..", "...", "..D"), { freeEnd })).toThrow(`has ${freeEnd ? 8 : 2}`);
  },
);

test("a maze goes through JSON whole", () => {
  const maze = mazeOf("S~o#", "2>^D");
  expect(parseMaze(JSON.stringify(maze)).toJSON()).toEqual(maze.toJSON());
  expect(parseMaze(JSON.stringify(maze)).tiles).toEqual(maze.tiles);
});

test.each([
  [() => solveEscape(mazeOf("S.D"), { timelimit: 1 }), "did you mean timeLimit?"],
  [() => solveEscape(mazeOf("S.D"), { cover: true }), 'unknown option "cover"'],
  [() => solveEscape(mazeOf("S.D"), { from: "E" }), "the moves of { from } do not work"],
  [() => solveEscape(mazeOf("S.D"), { from: "EE", after: "W" }), "must begin with those of { after }"],
  [() => solveEscape(mazeOf("S.D"), { after: "eat" }), 'unknown move "eat"'],
  [() => findWalk(mazeOf("S.D"), 2, { slide: true }), 'unknown option "slide"'],
  [() => findWalk(mazeOf("S.D"), {}), "steps"],
  [() => findWalk(mazeOf("S.."), 2), "withMarks({ doors }), { freeEnd: true }"],
  [() => rateLevel(mazeOf("S..")), "no door: mark a cell D, or give { freeEnd: true }"],
  [() => countWalks(mazeOf("S.D"), { loop: "no" }), "must be true or false"],
  [() => countWalks(mazeOf("S.D"), { maxSteps: -1 }), "must be a whole number"],
  [() => walkLengths(mazeOf("S.D"), { threads: 2 }), 'unknown option "threads"'],
])("a mistake is refused in the library's terms: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
