import { edgesAt } from "../../../model/contraction.js";
import { type Random, randomBelow } from "../../../run/random.js";
import { LINEAR_WORK, TURN_WORK_PER_CELL, type WalkMethod } from "../../context.js";
import type { CycleCover } from "../../graph/cycle-cover.js";
import { Patcher } from "../alternating/patching.js";
import { MAX_SPREAD } from "../alternating/search.js";
import { cuttingPlanes } from "./method.js";
import type { Solution } from "./program.js";
import { evaluate } from "./rows.js";

// Relaxation-induced neighbourhood search (Danna, Rothberg and Le Pape, 2005), by alternating cycles.

const SHARE = 12;
/** Each search draws from this range how far the solution must differ from the walk at an edge that it changes. */
const MIN_DIFFERENCE = 0.01;
const MAX_DIFFERENCE = 0.3;
/** In moves. Less may be the solver's noise. */
const MIN_LOSS = 0.02;
const FIRST_STATES = 50_000;
const GROWTH = 1.3;

/** Begins each search where the walk loses against the program's bound, and changes it only towards the solution. */
export const guidedPatching: WalkMethod = {
  ...cuttingPlanes,
  share: ({ block, relaxed }) => (block.isOpenAbove && relaxed ? SHARE : 0),

  *begin(context, arena) {
    const { block, budget, random, cycle } = context;
    const patcher = new Patcher(cycle, context.prices, random, arena);
    for (let maxStates = FIRST_STATES; ; maxStates *= GROWTH) {
      context.exchange();
      budget.spend(block.size * LINEAR_WORK);
      const solution = context.relaxed as Solution;
      const firsts = lossyEdges(cycle, solution, random);
      const wasTaken = cycle.isTaken.slice();
      do {
        context.exchange();
        const end = budget.spent + block.size * TURN_WORK_PER_CELL;
        while (firsts.length > 0 && budget.spent < end && cycle.length < block.highestOpen) {
          const first = firsts.pop() as number;
          if (cycle.isTaken[first] !== wasTaken[first]) continue;
          const difference = MIN_DIFFERENCE * (MAX_DIFFERENCE / MIN_DIFFERENCE) ** random();
          const guide = { point: (context.relaxed as Solution).point, difference };
          const rules = { lowest: -Infinity, spread: MAX_SPREAD, maxStates, guide };
          if (patcher.lengthenThrough(2 * first + randomBelow(random, 2), rules))
            block.known.confirm(cycle.length);
        }
        context.exchange();
        yield;
      } while (firsts.length > 0);
    }
  },
};

/** Draws edges, each with a chance of the moves that the cycle loses there. */
function lossyEdges(cycle: CycleCover, solution: Solution, random: Random): number[] {
  const { isTaken, network } = cycle;
  const edges: number[] = [];
  const losses = lossesOf(cycle, solution);
  for (let column = 0; column < losses.length; column++) {
    if (losses[column] < MIN_LOSS || random() > losses[column]) continue;
    const choices = column < isTaken.length ? [column] : [...edgesAt(network, column - isTaken.length)];
    const odds = choices.map((edge) => random() * Math.abs(solution.point[edge] - isTaken[edge]));
    edges.push(choices[odds.indexOf(odds.reduce((a, b) => Math.max(a, b)))]);
  }
  return edges;
}

/**
 * Shares out among the unknowns what the cycle lacks of the bound. It loses the reduced cost of each unknown that
 * is at its worse limit, and each cut's slack times its multiplier.
 */
function lossesOf(cycle: CycleCover, { point, reducedCosts, cuts }: Solution): Float64Array {
  const edges = cycle.isTaken.length;
  const own = new Float64Array(point.length);
  own.set(cycle.isTaken);
  for (let column = edges; column < own.length; column++)
    own[column] = cycle.isEntered(column - edges) ? 1 : 0;
  const losses = new Float64Array(point.length);
  for (let column = 0; column < own.length; column++)
    losses[column] = Math.max(0, reducedCosts[column] * (1 - 2 * own[column]));
  for (const { short, multiplier } of cuts) {
    const loss = multiplier * evaluate(short, own);
    if (loss < MIN_LOSS) continue;
    const { columns, weights } = short;
    const blames = weights.map((weight, i) => Math.max(0, weight * (own[columns[i]] - point[columns[i]])));
    const total = blames.reduce((sum, blame) => sum + blame, Number.EPSILON);
    for (let i = 0; i < columns.length; i++) losses[columns[i]] += (loss * blames[i]) / total;
  }
  return losses;
}
