import { pick, randomCase, randomSteps } from "../../generate/cases.js";
import { fillSealed } from "../../generate/edit.js";
import { markAnywhere } from "../../generate/families.js";
import { scatterWalls } from "../../generate/floors.js";
import { Annealer, atMost, TOO_HARD, USUAL_WORK } from "../../generate/hardest.js";
import { blockGrid, FLOOR } from "../../maze/grid.js";
import { type Random, randomBelow } from "../../run/random.js";
import type { ContestCase, ContestFormat } from "../formats.js";
import { edgeCases } from "./edge-cases.js";

const MAX_CASES = 10;
/**
 * The nodes that one case may cost the usual solution. The judges accept that solution, so it has to pass
 * here with time to spare, though there are mazes on which it takes minutes. One that prunes less does not.
 */
const MAX_USUAL_WORK = { escape: 300_000, walk: 300_000 } as const;
const ANNEALING_STEPS = 30;

/** Test files without end, within the judge's limits. Small ones come first, as they shrink fastest. */
export function* testFiles(format: ContestFormat, random: Random): Generator<ContestCase[]> {
  const { minSide, maxSide, question } = format;
  const hardness = atMost(MAX_USUAL_WORK[question], USUAL_WORK);
  const fileOf = (make: () => ContestCase, length = MAX_CASES): ContestCase[] => {
    const cases: ContestCase[] = [];
    while (cases.length < length) {
      const candidate = make();
      if (hardness.measure(candidate, Infinity) !== TOO_HARD) cases.push(candidate);
    }
    return cases;
  };
  const rough = (most: number): ContestCase => {
    const side = (): number =>
      Math.max(minSide, most - randomBelow(random, question === "walk" ? most - 1 : 2));
    return roughCase(format, side(), side(), random);
  };
  const hard = (): ContestCase => {
    const [first] = fileOf(() => randomCase(format, { rows: maxSide, tight: true }, random), 1);
    if (question === "walk") return { ...first, steps: (first.steps ?? 0) + pick([0, 0, 0, 1], random) };
    const annealer = new Annealer(() => first, question, hardness, random);
    while (annealer.steps < ANNEALING_STEPS) annealer.step(Infinity);
    return annealer.best;
  };

  const edges = edgeCases(format);
  yield edges.slice(0, 1);
  for (let first = 0; first < edges.length; first += MAX_CASES) yield edges.slice(first, first + MAX_CASES);
  for (let round = 0; ; round++) {
    for (let most = maxSide - 3; most <= maxSide; most++) yield fileOf(() => rough(most));
    yield fileOf(() => randomCase(format, {}, random));
    yield fileOf(() => pick(edges, random), 1 + randomBelow(random, MAX_CASES));
    if (question === "walk" || round % 4 === 1) yield fileOf(hard);
  }
}

/** Walls anywhere, with none of the order that the families have: the outer ring is ragged, the door may be cut off. */
function roughCase({ question }: ContestFormat, rows: number, width: number, random: Random): ContestCase {
  const cols = question === "walk" ? width : rows;
  const floor = { rows, cols, cells: new Uint16Array(rows * cols) };
  scatterWalls(floor, random() * (question === "walk" ? 0.4 : 0.6), random);
  if (question === "escape") return { grid: fillSealed(blockGrid(rows, cols, floor.cells)) };
  if (floor.cells.filter(Boolean).length < 2) floor.cells.fill(FLOOR);
  markAnywhere(floor, random);
  const grid = blockGrid(rows, cols, floor.cells);
  return { grid, steps: randomSteps(grid, random) };
}
