import { NONE } from "../../../model/graph.js";
import { type Random, randomBelow } from "../../../run/random.js";
import { LINEAR_WORK, NETWORK_WORK, TURN_WORK_PER_CELL, type WalkMethod } from "../../context.js";
import type { CycleCover } from "../../graph/cycle-cover.js";
import { PRICE_SCALE, reducedGain } from "../../graph/prices.js";
import { Patcher } from "./patching.js";

/** Exact search settles a small block in less time than this code takes to warm up. */
const FIRST_WAIT = 3;
/** Each round searches farther afield, and tries harder to join subtours. */
const FIRST_STATES = 2000;
const GROWTH = 1.3;
const FIRST_PATIENCE = 8;
const MAX_PATIENCE = 30;
/** In moves. Searches begin at the plain losses first, and later at the slight ones too. */
const PLAIN_LOSS = 0.4;
const SLIGHT_LOSS = 0.1;
const EARLY_ROUNDS = 4;
const MAX_SLACK = 6;

/** Local search by alternating cycles, which begin where the best walk loses against the prices. */
export const patching: WalkMethod = {
  name: "patching",
  note: "longer walks, by alternating cycles and subtour patching",
  share: ({ block }) => (block.isOpenAbove ? 3 : 0),

  *begin(context, arena) {
    const { block, budget, random } = context;
    yield FIRST_WAIT + block.size * NETWORK_WORK;
    const { cycle, prices } = context;
    const patcher = new Patcher(cycle, prices, random, arena);
    for (let round = 0; ; round++) {
      const maxStates = FIRST_STATES * GROWTH ** round;
      const patience = Math.min(FIRST_PATIENCE + round, MAX_PATIENCE);
      const minLoss = round < EARLY_ROUNDS || round % 2 === 1 ? PLAIN_LOSS : SLIGHT_LOSS;
      const slack = Math.min(2 + round / 4, MAX_SLACK);
      context.exchange();
      budget.spend(block.size * 4 * LINEAR_WORK);
      const firsts = lossyEnds(cycle, prices, minLoss, random);
      do {
        context.exchange();
        const end = budget.spent + block.size * TURN_WORK_PER_CELL;
        while (firsts.length > 0 && budget.spent < end && cycle.length < block.highestOpen) {
          const first = firsts.pop() as number;
          if (lossAt(cycle, prices, first) < minLoss) continue;
          // The gain criterion of Lin and Kernighan (1973), with some slack. The junction counts only at the end.
          const lowest = 1 - slack * random() - junctionLoss(cycle, prices, cycle.network.ends[first]);
          const grew = patcher.lengthenThrough(first, { lowest, spread: 3, maxStates }, patience);
          if (grew) block.known.confirm(cycle.length);
        }
        context.exchange();
        yield;
      } while (firsts.length > 0);
    }
  },
};

function junctionLoss(cycle: CycleCover, prices: Int32Array, junction: number): number {
  return cycle.isEntered(junction) ? 0 : (2 * prices[junction]) / PRICE_SCALE;
}

/** The moves that toggling an edge would win back, with the junction at this end of it. */
function lossAt(cycle: CycleCover, prices: Int32Array, end: number): number {
  const gain = reducedGain(cycle.network, prices, end >> 1) * (1 - 2 * cycle.isTaken[end >> 1]);
  return gain / PRICE_SCALE + junctionLoss(cycle, prices, cycle.network.ends[end]);
}

/** For each junction, one of its ends with a loss. */
function lossyEnds(cycle: CycleCover, prices: Int32Array, minLoss: number, random: Random): number[] {
  const { size, ends, firstIncident, incident } = cycle.network;
  const found: number[] = [];
  for (let junction = 0; junction < size; junction++) {
    let chosen = NONE;
    for (let i = firstIncident[junction], count = 0; i < firstIncident[junction + 1]; i++) {
      const end = 2 * incident[i] + (ends[2 * incident[i]] === junction ? 0 : 1);
      if (lossAt(cycle, prices, end) >= minLoss && randomBelow(random, ++count) === 0) chosen = end;
    }
    if (chosen !== NONE) found.push(chosen);
  }
  return found;
}
