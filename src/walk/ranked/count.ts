// Frontier-based counting with ranked states, after Iwashita, Nakazawa, Kawahara, Uno and Minato, "Efficient
// computation of the number of paths in a grid graph with minimal perfect hash functions" (2013).

import { LIMB_BITS } from "../../kernels/ranked/terms.js";
import type { Network } from "../../model/network.js";
import type { Arena } from "../../run/arena.js";
import { OutOfMemory, unlessOutOfMemory } from "../../run/run.js";
import type { Growth, Tally } from "./estimate.js";
import type { PlanarOrder } from "./order.js";
import { RankedSweep, type Residues } from "./pass.js";

/** Exact counts. Where memory cannot hold whole numbers, it sweeps once for each of several moduli. */
export function countRanked(
  order: PlanarOrder,
  tally: Tally,
  growth: Growth,
  arena: Arena,
  maxLimbs?: number,
): Residues {
  const sweep = new RankedSweep(order, tally, growth, arena);
  sweep.maxLimbs = maxLimbs ?? sweep.maxLimbs;
  const bound = 1n << BigInt(mostBits(order.plane.network, tally));
  let known = passThatFits(sweep, () => 0);
  for (let wrap = 1; known.modulus !== undefined && known.modulus <= bound; ) {
    const { modulus } = known;
    const news = passThatFits(sweep, () => {
      while (inverse(modulus, (1n << BigInt(LIMB_BITS * sweep.maxLimbs)) - BigInt(wrap)) === undefined)
        wrap += 2;
      return wrap;
    });
    known = combine(known, news);
    arena.budget.count("moduli", 1);
  }
  return known;
}

/** Begins again with fewer limbs for as long as memory runs out. */
function passThatFits(sweep: RankedSweep, chooseWrap: () => number): Residues {
  for (;;) {
    const residues = unlessOutOfMemory(() => sweep.pass(chooseWrap()));
    if (residues) return residues;
    if (sweep.limbs === 1) throw new OutOfMemory();
    sweep.maxLimbs = Math.floor(0.7 * sweep.limbs);
  }
}

/**
 * No count passes 2 to this power. A cycle is an element of the cycle space. It also has at most three ways to go
 * on after each move, whichever cell and direction it begins with.
 */
function mostBits({ size, moves, hasLink, places }: Network, { lengths }: Tally): number {
  const origins = hasLink && places[0] >= 0 ? 1 : moves.length;
  const byMoves = Math.log2(4 * origins) + ((lengths?.most ?? Infinity) - 1) * Math.log2(3);
  return Math.ceil(Math.min(moves.length - size + 1, Math.max(byMoves, Math.log2(moves.length))));
}

/** The Chinese remainder theorem, for each length. */
function combine(known: Residues, news: Residues): Residues {
  if (known.modulus === undefined || news.modulus === undefined) return news;
  const [oldModulus, newModulus] = [known.modulus, news.modulus];
  const factor = inverse(oldModulus, newModulus) as bigint;
  const { stride } = known;
  const both = [known, news].filter(({ counts }) => counts.length > 0);
  const shortest = both.length === 0 ? 0 : Math.min(...both.map((residues) => residues.shortest));
  const terms = Math.max(
    0,
    ...both.map((residues) => (residues.shortest - shortest) / stride + residues.counts.length),
  );
  const counts = Array.from({ length: terms }, (_, term) => {
    const at = (residues: Residues): bigint =>
      residues.counts[term - (residues.shortest - shortest) / stride] ?? 0n;
    const old = at(known) % oldModulus;
    return old + oldModulus * (((at(news) + newModulus - (old % newModulus)) * factor) % newModulus);
  });
  return { shortest, stride, counts, modulus: oldModulus * newModulus };
}

/** Undefined if the two have a common factor. */
function inverse(number: bigint, modulus: bigint): bigint | undefined {
  let [rest, nextRest, factor, nextFactor] = [modulus, number % modulus, 0n, 1n];
  while (nextRest !== 0n) {
    const quotient = rest / nextRest;
    [rest, nextRest, factor, nextFactor] = [
      nextRest,
      rest % nextRest,
      nextFactor,
      factor - quotient * nextFactor,
    ];
  }
  return rest === 1n ? (factor + modulus) % modulus : undefined;
}
