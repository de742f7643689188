import { edgesAt } from "../../../model/contraction.js";
import type { Random } from "../../../run/random.js";
import type { CycleCover } from "../../graph/cycle-cover.js";
import type { Solution } from "./program.js";
import { evaluate } from "./rows.js";

/** In moves. Less may be the solver's noise. */
const MIN_LOSS = 0.02;

/** Draws edges, each with a chance of the moves that the cycle loses there. */
export function lossyEdges(cycle: CycleCover, solution: Solution, random: Random): number[] {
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
