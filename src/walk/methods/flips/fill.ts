import type { Walk } from "../../../model/walk.js";
import type { Turns } from "../../../run/scheduler.js";
import { type Block, DOWN, UP } from "../../block.js";
import { LINEAR_WORK, type WalkMethod } from "../../context.js";
import { Annealer } from "./annealer.js";

/** Warm enough to get around walls, and cool enough to stay near the best walk, by turns. */
const TEMPERATURES = [0.5, 2, 1, 4, 10];
/** In the first round, the passes that one length may take, and those that all together may. */
const PASSES_PER_LENGTH = 2;
const PASSES_PER_TRIP = 8;

/** Finds walks of the open lengths below the best: up from the shortest walk and down from the best, by turns. */
export const filling: WalkMethod = {
  name: "fill",
  note: "walks of the lengths below the longest, by flips",
  share: ({ block }) => (block.isOpenBelow ? 2 : 0),

  *begin(context, arena) {
    const { block, graph, budget } = context;
    yield graph.size * LINEAR_WORK;
    const annealer = new Annealer(graph, context.faces, context.random, arena);
    for (let round = 0; ; round++) {
      for (const direction of [UP, DOWN] as const) {
        annealer.passages.load(direction === UP ? (block.known.shortest as Walk) : block.best);
        budget.spend(graph.size * LINEAR_WORK);
        yield* visitLengths(block, annealer, direction, round);
        yield;
      }
    }
  },
};

/** Steers to each open length in turn. Later rounds are more patient. */
function* visitLengths(
  block: Block,
  annealer: Annealer,
  direction: typeof UP | typeof DOWN,
  round: number,
): Turns {
  const { passages } = annealer;
  const temperature = TEMPERATURES[round % TEMPERATURES.length];
  const lastPass = annealer.passes + PASSES_PER_TRIP * (1 + round) ** 2;
  let target = block.nextOpen(passages.length, direction);
  for (let misses = 0; target !== undefined && target < block.longest && annealer.passes < lastPass; ) {
    const { passes } = annealer;
    // Flips keep the parity.
    const isInReach = (target - passages.length) % 2 === 0;
    const isReached = isInReach && annealer.pass(target, temperature);
    block.reach(passages.length, () => passages.walk());
    if (isReached || !isInReach || ++misses > PASSES_PER_LENGTH * (1 + round)) {
      target = block.nextOpen(target + direction, direction);
      misses = 0;
    }
    if (annealer.passes > passes) yield;
  }
}
