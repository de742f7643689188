import type { Budget } from "../../run/run.js";
import type { BlindProblem } from "../problem.js";
import type { ProofBoard } from "../proof.js";
import { Funnel } from "./funnel.js";
import { Shelf } from "./memory.js";
import { type SetSpace, setSpace } from "./space.js";
import { Stepper } from "./stepper.js";

/** Beyond this, sets are so long that no proof ends. */
export const MAX_LAYER_CELLS = 1200;

const FIRST_WIDTH = 100;
/** As measured: one more move multiplies a forward pass's work by about this. */
const GROWTH = 3;
/** As measured: a funnel r times as wide cuts that work by about r to this power. */
const WIDTH_GAIN = 1.4;
const MAX_WIDENING = 6;

/**
 * Search from both ends. A funnel of hopeful backward layers prunes an exact forward pass, which either
 * dies out, refuting its length, or arrives. The funnel is widened whenever that is the cheaper side.
 */
export function* searchLayers(
  problem: BlindProblem,
  board: ProofBoard,
  budget: Budget,
  firstWidth = FIRST_WIDTH,
): Generator<void> {
  const space = setSpace(problem, budget, budget.lane % 2 === 0 ? 0.1 : 1);
  const stepper = new Stepper(space.words, budget);
  const funnel = new Funnel(space, stepper, budget);
  const shelf = new Shelf(budget);
  funnel.reset(firstWidth);
  for (;;) {
    const length = board.lowerBound();
    // Forward layers narrower than the funnel cost less to keep than to prune.
    const unprunedMoves = Math.max(0, Math.floor(Math.log(funnel.width) / Math.log(GROWTH)) - 1);
    while (funnel.layers.length <= Math.max(0, length - unprunedMoves) && !funnel.settled) {
      funnel.extend();
      yield;
    }
    budget.peak("peakFunnelWidth", funnel.width);
    if (funnel.settled && stepper.images(space.start, space.forward, funnel.layers.at(-1)).length === 0) {
      return board.refuteAll();
    }

    const before = stepper.work;
    const layers = [space.start];
    const workLimit = before + 8 * Math.max(funnel.work, 100 * funnel.width);
    shelf.clear();
    while (layers.length <= length && layers[layers.length - 1].length > 0 && stepper.work < workLimit) {
      const images = stepper.images(
        layers[layers.length - 1],
        space.forward,
        funnel.layerFor(length - layers.length),
      );
      // Few forward sets hold another, so looking for them at every second move is enough.
      layers.push(shelf.copy(layers.length % 2 === 0 ? stepper.keepMinimal(images) : images));
      yield;
    }

    const refuted = layers[layers.length - 1].length === 0;
    if (refuted) board.raiseBound(length + 1);
    else if (layers.length > length) return board.prove(firstPlan(space, stepper, shelf, layers));
    const movesToGo = Math.max(1, (board.bestLength() ?? length + 2) - length);
    const factor = widening((stepper.work - before) / Math.max(funnel.work, 100 * funnel.width), movesToGo);
    if (factor > 1 || !refuted) funnel.reset(Math.ceil(funnel.width * Math.max(2, factor)));
  }
}

/** How many times wider the funnel should be, given the last forward pass's cost relative to the funnel's. */
function widening(relativeCost: number, movesToGo: number): number {
  const costToFinish = 1.5 * relativeCost * GROWTH ** Math.min(movesToGo, 50);
  if (costToFinish < 4 || relativeCost * GROWTH < 1 / 2) return 1;
  const balanced = costToFinish ** (1 / (1 + WIDTH_GAIN));
  return balanced ** (1 / Math.ceil(Math.log(balanced) / Math.log(MAX_WIDENING)));
}

/**
 * The first plan in dictionary order, given forward layers that arrive in the fewest moves. Dropping
 * supersets may have dropped that plan's own sets, but it kept a subset of each. So exact backward layers,
 * pruned by the forward ones, still hold it, and each move is the first that fits them.
 */
function firstPlan(
  space: SetSpace,
  stepper: Stepper,
  shelf: Shelf,
  layers: readonly Int32Array[],
): Uint8Array {
  const length = layers.length - 1;
  const endings: Int32Array[] = [];
  endings[length] = shelf.copy(stepper.images(new Int32Array(0), [], undefined, space.goals));
  for (let depth = length - 1; depth > 0; depth--) {
    const images = stepper.images(endings[depth + 1], space.backward, stepper.tries.build(layers[depth]));
    endings[depth] = shelf.copy(stepper.keepMinimal(images));
  }

  let runners = space.start;
  return new Uint8Array(length).map((_, depth) => {
    const ending = stepper.tries.build(endings[depth + 1]);
    for (const [move, arrows] of space.forward.entries()) {
      const image = stepper.images(runners, [arrows], ending);
      if (image.length === 0) continue;
      runners = image.slice();
      return move;
    }
    throw new Error("no move fits the plan's ending");
  });
}
