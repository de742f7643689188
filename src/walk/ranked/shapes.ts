import { INNER_SHIFT, MAX_WIDTH, SLOTS, TERMINAL_CASES } from "../../kernels/ranked/terms.js";

let knownStates: Float32Array | undefined;

/** The most states of a frontier, at `(terminals * SLOTS + width) * SLOTS + slots that can be full`. */
export function statesByShape(): Float32Array {
  if (knownStates) return knownStates;
  knownStates = new Float32Array(TERMINAL_CASES * SLOTS * SLOTS);
  for (let terminals = 0; terminals < TERMINAL_CASES; terminals++) {
    if (((terminals >> INNER_SHIFT) & ~terminals) !== 0) continue;
    const [stars, innerStars] = [terminals, terminals >> INNER_SHIFT].map(
      (bits) => (bits & 1) + ((bits >> 1) & 1),
    );
    // Each slot is blank or an end, so the sums over all patterns are those of Pascal's triangle.
    const sums = Array.from({ length: MAX_WIDTH + 1 }, (_, ends) => countPairings(ends, stars, innerStars));
    for (let width = 0; width <= MAX_WIDTH; width++) {
      const at = (terminals * SLOTS + width) * SLOTS;
      knownStates[at] = Math.max(sums[0], 1);
      for (let full = at + 1; full <= at + width; full++) {
        knownStates[full] = knownStates[full - 1] + knownStates[full - 1 - SLOTS];
      }
      for (let ends = 0; ends < MAX_WIDTH - width; ends++) sums[ends] += sums[ends + 1];
    }
  }
  return knownStates;
}

/** The number of words that the kernels' `Pairings` would list. */
export function countPairings(ends: number, stars: number, innerStars: number): number {
  if (ends === 0) return 1 - (stars % 2);
  if (innerStars === 0) return ballot(ends, stars);
  if (innerStars === stars) return binomial(ends, stars) * ballot(ends - stars, 0);
  return ends * ballot(ends - 1, 1) - ballot(ends, 2);
}

/** The words with `stars` stars, none of them inside brackets. */
function ballot(ends: number, stars: number): number {
  if (ends < stars || (ends - stars) % 2 !== 0) return 0;
  return (binomial(ends + 1, (ends - stars) / 2) * (stars + 1)) / (ends + 1);
}

function binomial(n: number, k: number): number {
  let product = 1;
  for (let i = 0; i < k; i++) product = (product * (n - i)) / (i + 1);
  return product;
}
