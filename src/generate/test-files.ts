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
const ATTEMPTS = 40;
/** So many walls leave little to search, at any size. */
const CROWDED = 0.7;
const ANNEALING_STEPS = 30;
/** Hard escapes take long to find, so not every round has them. */
const ROUNDS_PER_HARD_ESCAPE = 4;
const SUITE_ROUNDS = 4;

/** Fair cases from `makeCase` or, where the limits are too large for it to give any, crowded ones. */
function fairFile(
  kind: string,
  format: ContestFormat,
  random: Random,
  makeCase: () => ContestCase,
): TestFile {
  const crowded = (): ContestCase => roughCase(format, format.maxSide, random, CROWDED);
  const next = (): ContestCase =>
    fairCase(makeCase, ATTEMPTS) ?? (fairCase(crowded, Infinity) as ContestCase);
  return { kind, cases: Array.from({ length: FILE_CASES }, next) };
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

function hardEscape(format: ContestFormat, random: Random): ContestCase {
  const freshCase = (): ContestCase => randomCase(format, { rows: format.maxSide }, random);
  const hardness = { ...USUAL_WORK, measure: (candidate: ContestCase) => usualNodes(candidate, FAIR_NODES) };
  const annealer = new Annealer(freshCase, "escape", atMost(FAIR_NODES, hardness), random);
  while (annealer.steps < ANNEALING_STEPS) annealer.step(Infinity);
  return annealer.best;
}

function* randomFiles(format: ContestFormat, random: Random): Generator<TestFile> {
  const { minSide, maxSide } = format;
  for (let side = Math.max(minSide, maxSide - 3, Math.min(2, maxSide)); side <= maxSide; side++) {
    yield fairFile("random", format, random, () => roughCase(format, side, random));
  }
  yield fairFile("random", format, random, () => randomCase(format, {}, random));
}

function hardFile(format: ContestFormat, random: Random): TestFile {
  const isWalk = format.question === "walk";
  return fairFile("hard", format, random, () =>
    isWalk ? randomCase(format, { tight: true }, random) : hardEscape(format, random),
  );
}

function trapFiles(format: ContestFormat, random: Random): TestFile[] {
  return TRAPS.map((kind) => ({ kind, cases: trapCases(kind, TRAP_CASES, format, random) }));
}

/** Files for `stress`, without end and within the format's limits. Small ones come first, as they shrink fastest. */
export function* testFiles(format: ContestFormat, random: Random): Generator<ContestCase[]> {
  checkMeasurable(format);
  const edges = edgeCases(format);
  if (edges.length > 0) yield edges.slice(0, 1);
  for (let first = 0; first < edges.length; first += FILE_CASES) yield edges.slice(first, first + FILE_CASES);
  for (let round = 0; ; round++) {
    for (const { cases } of randomFiles(format, random)) yield cases;
    if (edges.length > 0)
      yield Array.from({ length: 1 + randomBelow(random, FILE_CASES) }, () => pick(edges, random));
    if (round === 0) for (const { cases } of trapFiles(format, random)) if (cases.length > 0) yield cases;
    if (format.question === "walk" || round % ROUNDS_PER_HARD_ESCAPE === 1)
      yield hardFile(format, random).cases;
  }
}

/** A problem's whole test set, of the same kinds of case. The random ones of each size share a file. */
export function suiteOf(format: ContestFormat, random: Random): TestFile[] {
  checkMeasurable(format);
  const rounds = Array.from({ length: SUITE_ROUNDS }, () => [...randomFiles(format, random)]);
  const files = [
    { kind: "sample", cases: sampleCases(format) },
    { kind: "edge", cases: edgeCases(format) },
    ...rounds[0].map(({ kind }, index) => ({ kind, cases: rounds.flatMap((round) => round[index].cases) })),
    ...rounds.map(() => hardFile(format, random)),
    ...trapFiles(format, random),
  ];
  return files.filter(({ cases }) => cases.length > 0);
}
