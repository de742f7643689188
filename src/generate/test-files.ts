import type { ContestCase, ContestFormat } from "../contest/formats.js";
import { blockGrid, FLOOR } from "../maze/grid.js";
import { type Random, randomBelow } from "../run/random.js";
import { pick, randomCase, randomSteps } from "./cases.js";
import { edgeCases, sampleCases } from "./edge-cases.js";
import { fillSealed } from "./edit.js";
import { checkMeasurable, FAIR_NODES, fairCase, usualNodes } from "./fair.js";
import { markAnywhere } from "./families.js";
import { scatterWalls } from "./floors.js";
import { Annealer, atMost, USUAL_WORK } from "./hardest.js";
import { TRAPS, trapCases } from "./traps.js";

/** The cases of one test file, and what they are there for. */
export interface TestFile {
  readonly kind: string;
  readonly cases: ContestCase[];
}

const FILE_CASES = 10;
/** One trap costs a solution in C++ about a sixth of the time limit of hdu1010. */
const TRAP_CASES = 30;
const ATTEMPTS = 30;
const FEWEST_WALLS = 0.2;
/** So many walls leave little to search, at any size. */
const MOST_WALLS = 0.8;
const ANNEALING_STEPS = 30;
/** Hard escapes take long to find, so not every round has them. */
const ROUNDS_PER_HARD_ESCAPE = 4;
const SUITE_RANDOM_CASES = 40;
const SUITE_HARD_FILES = 4;

/**
 * A source of fair cases from `makeCase`. Where the limits are too large for it to give any, it goes on with cases
 * that have more and more walls, until they are fair.
 */
function fairSource(format: ContestFormat, random: Random, makeCase: () => ContestCase): () => ContestCase {
  let walls: number | undefined;
  const crowded = (): ContestCase => roughCase(format, format.maxSide, random, walls);
  return () => {
    for (;;) {
      const found = walls === undefined ? fairCase(makeCase, ATTEMPTS) : fairCase(crowded, 2);
      if (found) return found;
      walls = Math.min(MOST_WALLS, (walls ?? FEWEST_WALLS) + 0.05);
    }
  };
}

function casesOf(source: () => ContestCase, length = FILE_CASES): ContestCase[] {
  return Array.from({ length }, source);
}

/** Walls anywhere, unlike in the families: the outer ring is ragged, and the door may be cut off. */
function roughCase(format: ContestFormat, maxSide: number, random: Random, walls?: number): ContestCase {
  const { question, minSide } = format;
  const isWalk = question === "walk";
  const side = (): number => (isWalk ? minSide + randomBelow(random, maxSide - minSide + 1) : maxSide);
  const rows = side();
  const cols = Math.max(side(), isWalk && rows === 1 ? 2 : 1);
  const floor = { rows, cols, cells: new Uint16Array(rows * cols) };
  scatterWalls(floor, walls ?? random() * (isWalk ? 0.4 : 0.6), random);
  if (!isWalk) return { grid: fillSealed(blockGrid(rows, cols, floor.cells)) };
  if (floor.cells.filter(Boolean).length < 2) floor.cells.fill(FLOOR);
  markAnywhere(floor, random);
  const grid = blockGrid(rows, cols, floor.cells);
  return { grid, steps: Math.min(format.maxSteps, randomSteps(format, grid, random)) };
}

function hardEscape(freshCase: () => ContestCase, random: Random): ContestCase {
  const hardness = { ...USUAL_WORK, measure: (candidate: ContestCase) => usualNodes(candidate, FAIR_NODES) };
  const annealer = new Annealer(freshCase, "escape", atMost(FAIR_NODES, hardness), random);
  while (annealer.steps < ANNEALING_STEPS) annealer.step(Infinity);
  return annealer.best;
}

/** Sources of the random files, with one for each of the largest sizes, and of the hard ones. */
function sourcesOf(
  format: ContestFormat,
  random: Random,
): { plain: (() => ContestCase)[]; hard: () => ContestCase } {
  checkMeasurable(format);
  const { question, minSide, maxSide } = format;
  const sides = [3, 2, 1, 0]
    .map((less) => maxSide - less)
    .filter((side) => side >= Math.max(minSide, Math.min(2, maxSide)));
  const makers = [
    ...sides.map((side) => () => roughCase(format, side, random)),
    () => randomCase(format, {}, random),
  ];
  const largest = fairSource(format, random, () =>
    randomCase(format, question === "walk" ? { tight: true } : { rows: maxSide }, random),
  );
  return {
    plain: makers.map((makeCase) => fairSource(format, random, makeCase)),
    hard: question === "walk" ? largest : () => hardEscape(largest, random),
  };
}

function trapFiles(format: ContestFormat, random: Random): TestFile[] {
  return TRAPS.map((kind) => ({ kind, cases: trapCases(kind, TRAP_CASES, format, random) }));
}

/** Files for `stress`, without end and within the format's limits. Small ones come first, as they shrink fastest. */
export function* testFiles(format: ContestFormat, random: Random): Generator<ContestCase[]> {
  const { plain, hard } = sourcesOf(format, random);
  const edges = edgeCases(format);
  if (edges.length > 0) yield edges.slice(0, 1);
  for (let first = 0; first < edges.length; first += FILE_CASES) yield edges.slice(first, first + FILE_CASES);
  for (let round = 0; ; round++) {
    for (const source of plain) yield casesOf(source);
    if (edges.length > 0)
      yield Array.from({ length: 1 + randomBelow(random, FILE_CASES) }, () => pick(edges, random));
    if (round === 0) for (const { cases } of trapFiles(format, random)) if (cases.length > 0) yield cases;
    if (format.question === "walk" || round % ROUNDS_PER_HARD_ESCAPE === 1) yield casesOf(hard);
  }
}

/** A problem's whole test set, of the same kinds of case. */
export function suiteOf(format: ContestFormat, random: Random): TestFile[] {
  const { plain, hard } = sourcesOf(format, random);
  const files = [
    { kind: "sample", cases: sampleCases(format) },
    { kind: "edge", cases: edgeCases(format) },
    ...plain.map((source) => ({ kind: "random", cases: casesOf(source, SUITE_RANDOM_CASES) })),
    ...Array.from({ length: SUITE_HARD_FILES }, () => ({ kind: "hard", cases: casesOf(hard) })),
    ...trapFiles(format, random),
  ];
  return files.filter(({ cases }) => cases.length > 0);
}
