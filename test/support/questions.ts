import fc from "fast-check";
import { someRows } from "./mazes.js";

const oneOf = (...values) => fc.noBias(fc.constantFrom(...values));
const oneIn = (odds) => oneOf(undefined, true, ...Array(odds - 2).fill(undefined));
const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });

export const someMoves = (maxLength) =>
  fc.noBias(fc.array(oneOf(..."ENSW"), { maxLength })).map((moves) => moves.join(""));

/**
 * Random sketches (see mazes.ts), a quarter of them with thin walls. Each has its ground from one of `alphabets`,
 * and about as many starts and doors as one of `startCounts` and `doorCounts`, on any floor or tile.
 */
export function someSketches(maxRows, maxCols, alphabets, startCounts, doorCounts) {
  const places = (counts) => oneOf(...counts).chain((count) => exactly(fc.noBias(fc.nat(9999)), count));
  return fc
    .record({
      ground: oneOf(...alphabets).chain((alphabet) => someRows(maxRows, maxCols, alphabet)),
      starts: places(startCounts),
      doors: places(doorCounts),
      thin: oneIn(4),
      walls: exactly(oneOf("", "", "", "", "E", "N", "S", "W", "NW", "ES"), maxRows * maxCols),
    })
    .map(({ ground, starts, doors, thin, walls }) => {
      const rows = thin ? ground.map((line) => line.replaceAll("#", ".")) : ground;
      const floor = rows.flatMap((line, row) =>
        [...line].flatMap((char, col) => ("#o".includes(char) ? [] : [{ row, col }])),
      );
      const marked = (numbers) => floor.filter((_, index) => numbers.some((n) => n % floor.length === index));
      const sides = rows.map((line, row) => [...line].map((_, col) => walls[row * maxCols + col]));
      return { ground: rows, starts: marked(starts), doors: marked(doors), ...(thin && { sides }) };
    });
}

const BLIND_GROUNDS = ["...#", "......##o", "...~~#", "............###<>^v", "..............####o~~~2<>^v"];

/** `{ sketches, goal, rules }` that no solver may refuse. More than one sketch means `together`. */
export function someBlindQuestions(maxRows = 4, maxCols = 5) {
  const sketch = someSketches(maxRows, maxCols, BLIND_GROUNDS, [0, 0, 1, 2, 4], [0, 0, 1, 1, 3]);
  return fc
    .record({
      sketches: oneOf(1, 1, 1, 2).chain((count) => exactly(sketch, count)),
      goal: oneOf("escape", "gather"),
      rules: fc.record({
        slide: oneIn(3),
        skipUnreachable: oneIn(3),
        after: oneIn(4).chain((has) => (has ? someMoves(3) : fc.constant(undefined))),
      }),
    })
    .filter(
      ({ sketches, goal }) =>
        goal === "escape" || sketches.length === 1 || sketches.every(({ doors }) => doors.length > 0),
    );
}

const WALK_GROUNDS = [
  ".",
  "......#",
  "..........#o",
  ".........#2",
  "..................#<>^v",
  "....................##o22<>^v",
];

/** `{ sketch, rules }`. A few must be refused, and for those `naiveWalks` gives null. */
export function someWalkQuestions(maxRows = 3, maxCols = 4) {
  const counts = [1, 1, 1, 1, 2, 3];
  const paths = fc.record({
    sketch: someSketches(maxRows, maxCols, WALK_GROUNDS, counts, counts),
    rules: fc.record({
      freeStart: oneIn(4),
      freeEnd: oneIn(3),
      cover: oneIn(3),
      after: oneIn(6).chain((has) => (has ? someMoves(2) : fc.constant(undefined))),
    }),
  });
  const loops = fc.record({
    sketch: someSketches(maxRows + 1, maxCols, WALK_GROUNDS.slice(0, 3), [0, 1], [0, 1]),
    rules: fc.record({ loop: fc.constant(true), cover: oneIn(3) }),
  });
  return fc.oneof({ arbitrary: paths, weight: 5 }, { arbitrary: loops, weight: 1 });
}
