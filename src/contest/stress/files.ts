import { pick, randomCase, randomSteps, withParity } from "../../generate/cases.js";
import { fillSealed } from "../../generate/edit.js";
import { markAnywhere } from "../../generate/families.js";
import { scatterWalls } from "../../generate/floors.js";
import { Annealer, atMost, TOO_HARD, USUAL_WORK } from "../../generate/hardest.js";
import { blockGrid, DOOR, FLOOR, START } from "../../maze/grid.js";
import { type Random, randomBelow } from "../../run/random.js";
import type { ContestCase, ContestFormat } from "../formats.js";
import { edgeCases } from "./edge-cases.js";

const MAX_CASES = 10;
/**
 * The nodes that one case may cost the usual solution. The judges accept that solution, so it must pass here
 * with time to spare, though there are mazes on which it takes minutes. One that prunes less runs out of time.
 */
const FAIR_WORK = atMost(100_000, USUAL_WORK);
const ANNEALING_STEPS = 30;
/** Hard escapes take long to find, so not every round has them. */
const ROUNDS_PER_HARD_ESCAPE = 4;

/** Test files without end, within the judge's limits. Small ones come first, as they shrink fastest. */
export function* testFiles(format: ContestFormat, random: Random): Generator<ContestCase[]> {
  const { maxSide, question } = format;
  const edges = edgeCases(format);
  yield edges.slice(0, 1);
  for (let first = 0; first < edges.length; first += MAX_CASES) yield edges.slice(first, first + MAX_CASES);
  for (let round = 0; ; round++) {
    for (let side = maxSide - 3; side <= maxSide; side++) yield fileOf(() => roughCase(format, side, random));
    yield fileOf(() => randomCase(format, {}, random));
    yield fileOf(() => pick(edges, random), 1 + randomBelow(random, MAX_CASES));
    if (question === "walk") yield fileOf(() => randomCase(format, { tight: true }, random));
    if (question === "walk" && round === 1) yield fileOf(() => wrongParity(maxSide, random));
    if (question === "escape" && round % ROUNDS_PER_HARD_ESCAPE === 1)
      yield fileOf(() => hardEscape(format, random));
  }
}

function fileOf(makeCase: () => ContestCase, length = MAX_CASES): ContestCase[] {
  const cases: ContestCase[] = [];
  while (cases.length < length) {
    const candidate = makeCase();
    if (FAIR_WORK.measure(candidate, Infinity) !== TOO_HARD) cases.push(candidate);
  }
  return cases;
}

/** Walls anywhere, unlike in the families: the outer ring is ragged, and the door may be cut off. */
function roughCase({ question, minSide }: ContestFormat, maxSide: number, random: Random): ContestCase {
  const isWalk = question === "walk";
  const side = (): number => (isWalk ? minSide + randomBelow(random, maxSide - minSide + 1) : maxSide);
  const [rows, cols] = [side(), side()];
  const floor = { rows, cols, cells: new Uint16Array(rows * cols) };
  scatterWalls(floor, random() * (isWalk ? 0.4 : 0.6), random);
  if (!isWalk) return { grid: fillSealed(blockGrid(rows, cols, floor.cells)) };
  if (floor.cells.filter(Boolean).length < 2) floor.cells.fill(FLOOR);
  markAnywhere(floor, random);
  const grid = blockGrid(rows, cols, floor.cells);
  return { grid, steps: randomSteps(grid, random) };
}

function hardEscape(format: ContestFormat, random: Random): ContestCase {
  const freshCase = (): ContestCase => randomCase(format, { rows: format.maxSide }, random);
  const annealer = new Annealer(freshCase, "escape", FAIR_WORK, random);
  while (annealer.steps < ANNEALING_STEPS) annealer.step(Infinity);
  return annealer.best;
}

/** An empty floor and a T of the wrong parity. A search that does not know the rule tries every walk. */
function wrongParity(side: number, random: Random): ContestCase {
  const cells = new Uint16Array(side * side).fill(FLOOR);
  cells[pick([0, 1, side - 1], random)] |= START;
  cells[cells.length - pick([1, side], random)] |= DOOR;
  const grid = blockGrid(side, side, cells);
  return { grid, steps: withParity(grid, cells.length - 1) - 1 };
}
