import type { Network } from "../../../model/network.js";
import { MEGABYTE } from "../../../run/options.js";
import { NETWORK_WORK, type WalkMethod } from "../../context.js";
import { boundBy } from "../../graph/prices.js";
import { Program, type Solution } from "./program.js";
import { type Cut, distinct, type Setting } from "./rows.js";
import { edgeCuts, subtourCuts } from "./subtours.js";
import { zeroHalfCuts } from "./zero-half.js";

// Cutting planes (Dantzig, Fulkerson and Johnson, 1954), with reduced-cost fixing and no branching.

const SHARE = 12;
/** In larger blocks it is ever less likely to end, so the first lane turns to longer walks. */
const EASY_CELLS = 5000;
/** Blocks that one exact search can settle should have been settled by then. */
const FIRST_WAIT = 20;
const WAIT_PER_CELL = 0.005;
const ITERATIONS = 200;
const BYTES_PER_CELL = 600;
/** Finding cuts takes more for each cell, but only for a part of the floor at a time. */
const CUT_BYTES_PER_CELL = 5000;
const MAX_CUT_BYTES = 32 * MEGABYTE;

export const cuttingPlanes: WalkMethod = {
  name: "lp",
  note: "a bound by linear programming with cuts, and walks that follow its solutions",
  share: ({ block, budget }) =>
    block.isOpenAbove ? SHARE * (budget.lane === 0 ? Math.min(1, EASY_CELLS / block.size) : 1) : 0,

  *begin(context, arena) {
    const { block, random, budget } = context;
    yield FIRST_WAIT + block.size * NETWORK_WORK;
    const { longNetwork: network, prices } = context;
    // This much is known even where the program is too slow, or does not fit in memory.
    block.known.refuteAbove(boundBy(network, prices));
    yield FIRST_WAIT + block.size * WAIT_PER_CELL;
    arena.claim(block.size * BYTES_PER_CELL + Math.min(block.size * CUT_BYTES_PER_CELL, MAX_CUT_BYTES));
    const program = new Program(network, prices, budget);
    const setting = { network, order: readingOrder(network), random, budget };
    // The program may leave out walks that are shorter than this.
    let least = 0;
    for (let round = 0, wait = 0; ; round++) {
      const before = budget.spent;
      const solution = program.solve(ITERATIONS);
      block.known.refuteAbove(Math.max(least - 1, solution.bound));
      least = Math.max(least, block.lengthToBeat);
      program.fixFor(least, solution);
      // The first solution has no cuts, and tells no more than the prices.
      if (round > 0) context.relaxed = solution;
      yield;
      const cuts = brokenCuts(setting, solution);
      program.add(cuts);
      // A point well inside the best solutions may break no cut although each of their vertices does.
      if (cuts.length === 0) program.togglePerturbation(random);
      // A program that no cut is found for changes little, so it waits ever longer.
      wait = cuts.length > 0 ? 0 : 2 * wait + budget.spent - before;
      yield wait;
    }
  },
};

function readingOrder({ size, places }: Network): Int32Array {
  return new Int32Array(size)
    .map((_, junction) => junction)
    .sort((a, b) => places[2 * a] - places[2 * b] || places[2 * a + 1] - places[2 * b + 1]);
}

function brokenCuts(setting: Setting, { point, cuts: held }: Solution): Cut[] {
  const cuts = edgeCuts(setting.network, point).concat(subtourCuts(setting, point));
  return distinct(cuts.concat(zeroHalfCuts(setting, [...held, ...cuts], point)));
}
