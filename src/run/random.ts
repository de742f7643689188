import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A seeded source of numbers in [0, 1), with 24 random bits each. */
export type Random = () => number;

/** The same 32-bit seed gives the same numbers everywhere. */
export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Nearby seeds start alike until the generator has jumped.
  generator.jump();
  return () => uniformFloat32(generator);
}

/** A whole number from 0 to `limit - 1`. */
export function randomBelow(random: Random, limit: number): number {
  return (random() * limit) | 0;
}
