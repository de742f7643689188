import { type Network, SINK } from "../../model/network.js";
import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";

// The dual of the fractional 2-matching that relaxes the longest cycle, by the restarted primal-dual hybrid
// gradient method (Applegate and others, 2021). Any prices give a true bound, so nothing rests on convergence.

/** Prices are whole numbers of this fraction of a move. */
export const PRICE_BITS = 4;
export const PRICE_SCALE = 1 << PRICE_BITS;
export const PRICING_BYTES_PER_JUNCTION = 80;
const FIRST_ITERATIONS = 20;
const GROWTH = 1.3;
const ITERATIONS_PER_SIDE = 4;
const MAX_ITERATIONS = 1000;
const WORK_PER_EDGE = 4e-6;

/** An imbalance must be able to cross the network a few times. */
function iterationsFor({ size }: Network): number {
  return Math.min(ITERATIONS_PER_SIDE * Math.sqrt(size), MAX_ITERATIONS);
}

/**
 * What each edge at a junction should pay for it, so that the edges that would still gain do not crowd any
 * junction. Only the source and the sink, which every cycle passes, can have a negative price.
 */
export function pricesOf(network: Network, budget: Budget): Int32Array {
  const { size, hasLink, ends, moves, firstIncident } = network;
  const firstEdge = hasLink ? 1 : 0;
  const terminals = hasLink ? 2 : 0;
  const [taken, takenSum] = [new Float32Array(moves.length).fill(0.5), new Float32Array(moves.length)];
  const [price, priceSum] = [new Float32Array(size).fill(0.5), new Float32Array(size)];
  const load = new Float32Array(size);
  const steps = price.map((_, j) => 1 / (firstIncident[j + 1] - firstIncident[j]));

  function iterate(): void {
    for (let edge = firstEdge; edge < moves.length; edge++) {
      const one = ends[2 * edge];
      const other = ends[2 * edge + 1];
      const before = taken[edge];
      const raw = before + (moves[edge] - price[one] - price[other]) / 2;
      // Clamps to [0, 1] without a branch, which could not be predicted.
      const after = (Math.abs(raw) - Math.abs(raw - 1) + 1) / 2;
      taken[edge] = after;
      takenSum[edge] += after;
      load[one] += 2 * after - before;
      load[other] += 2 * after - before;
    }
    for (let junction = 0; junction < size; junction++) {
      const isTerminal = junction < terminals;
      const raw = price[junction] + steps[junction] * (load[junction] - (isTerminal ? 1 : 2));
      price[junction] = isTerminal ? raw : (raw + Math.abs(raw)) / 2;
      priceSum[junction] += price[junction];
      load[junction] = 0;
    }
  }

  for (let left = iterationsFor(network), count = FIRST_ITERATIONS; left > 0; left -= count) {
    count = Math.round(count * GROWTH);
    for (let i = 0; i < count; i++) {
      iterate();
      budget.spend(moves.length * WORK_PER_EDGE);
      budget.poll();
    }
    restartFromMean(taken, takenSum, count);
    restartFromMean(price, priceSum, count);
  }
  return ints(size).map((_, junction) => Math.round(price[junction] * PRICE_SCALE));
}

/** What taking an edge gains, after it has paid at both ends. */
export function reducedGain({ ends, moves }: Network, prices: Int32Array, edge: number): number {
  return moves[edge] * PRICE_SCALE - prices[ends[2 * edge]] - prices[ends[2 * edge + 1]];
}

/** No cycle has more moves than all that it could pay, and all that the edges could still gain. */
export function boundBy(network: Network, prices: Int32Array): number {
  const { size, hasLink, moves } = network;
  let bound = 0;
  // The link pays nothing, so the source and the sink are paid once.
  for (let junction = 0; junction < size; junction++)
    bound += (hasLink && junction <= SINK ? 1 : 2) * prices[junction];
  for (let edge = hasLink ? 1 : 0; edge < moves.length; edge++)
    bound += Math.max(0, reducedGain(network, prices, edge));
  return bound / PRICE_SCALE;
}

/** The prices in the half moves of frontier-based search. */
export function potentialsOf(prices: Int32Array): Int32Array {
  return prices.map((price) => Math.round((2 * price) / PRICE_SCALE));
}

function restartFromMean(values: Float32Array, sums: Float32Array, count: number): void {
  for (let i = 0; i < values.length; i++) values[i] = sums[i] / count;
  sums.fill(0);
}
