import type { Arena } from "../../run/arena.js";
import type { Turns } from "../../run/scheduler.js";
import type { BlindSubject } from "../subject.js";
import { Funnel } from "./funnel.js";
import { FAIR_RELATIVE_COST, MAX_RELATIVE_COST, unprunedMoves, widening } from "./pacing.js";
import { Shelf } from "./shelf.js";
import { type SetSpace, setSpace } from "./space.js";
import { Stepper } from "./stepper.js";

/** Beyond this, sets are so long that no proof ends. */
export const MAX_ANTICHAIN_STATES = 1200;

const FIRST_WIDTH = 100;
/** Stepping on from a forward layer takes about 20 times its size, and the funnel must still be able to widen. */
const LAYER_MEMORY_SHARE = 1 / 40;

/**
 * Search from both ends. A funnel of hopeful backward layers prunes an exact forward pass, which either
 * dies out, refuting its length, or arrives. The funnel is widened whenever that is the cheaper side.
 */
export function* searchAntichains(
  { automaton, incumbent, budget }: BlindSubject,
  arena: Arena,
  firstWidth = FIRST_WIDTH,
): Turns {
  const space = setSpace(automaton, budget, budget.lane % 2 === 0 ? 0.1 : 1);
  const stepper = new Stepper(space.words, arena);
  const funnel = new Funnel(space, stepper, arena);
  const shelf = new Shelf(arena);
  const largestLayerBytes = (budget.memoryLeft * LAYER_MEMORY_SHARE) / Math.min(budget.lanes, 2);
  funnel.reset(firstWidth);

  for (;;) {
    const length = incumbent.least;
    while (funnel.layers.length <= Math.max(0, length - unprunedMoves(funnel.width)) && !funnel.settled) {
      funnel.extend();
      yield;
    }
    budget.peak("peakFunnelWidth", funnel.width);
    if (funnel.settled && stepper.images(space.start, space.forward, funnel.layers.at(-1)).length === 0) {
      return incumbent.refuteBelow(Infinity);
    }

    const before = stepper.work;
    const relativeCost = (): number => (stepper.work - before) / Math.max(funnel.work, 100 * funnel.width);
    const layers = [space.start];
    let isCramped = false;
    shelf.clear();
    // The pass also ends if another search refutes its length first.
    for (let depth = 1; incumbent.least === length && relativeCost() < MAX_RELATIVE_COST; depth++) {
      isCramped = layers[depth - 1].byteLength > largestLayerBytes;
      if (isCramped) break;
      const sets = stepper.images(layers[depth - 1], space.forward, funnel.layerFor(length - depth));
      if (sets.length === 0) incumbent.refuteBelow(length + 1);
      else if (depth === length) return incumbent.prove(firstPlan(space, stepper, shelf, layers));
      // Few forward sets hold another, so looking for them at every second move is enough.
      layers.push(shelf.copy(depth % 2 === 0 ? stepper.keepMinimal(sets) : sets));
      yield;
    }

    const factor = widening(
      isCramped ? FAIR_RELATIVE_COST : relativeCost(),
      (incumbent.shortest?.length ?? length + 2) - length,
    );
    if (factor > 1) funnel.reset(Math.ceil(funnel.width * factor));
  }
}

/**
 * The first plan in dictionary order, given the forward layers before the first arrival. Dropping
 * supersets may have dropped that plan's own sets, but it kept a subset of each. So exact backward layers,
 * pruned by the forward ones, still hold it, and each move is the first that fits them.
 */
function firstPlan(
  space: SetSpace,
  stepper: Stepper,
  shelf: Shelf,
  layers: readonly Int32Array[],
): Uint8Array {
  const { length } = layers;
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
