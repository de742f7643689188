import { Annealer } from "./anneal.js";
import { Cover } from "./cover.js";
import type { Site, Working } from "./method.js";

const HOT = 1.2;
const COLD = 0.3;
const FIRST_PASSES = 64;

/** Looks for ever longer walks. */
export function* lengthen({ block, graph, faces, random, budget }: Site): Working {
  const cover = new Cover(graph, faces, block.best);
  const annealer = new Annealer(cover, random, budget);
  for (let passes = FIRST_PASSES; ; passes *= 2) {
    for (let pass = 0; pass < passes; pass++) {
      annealer.pass(block.bound, HOT + ((COLD - HOT) * pass) / passes);
      if (cover.length > block.longest) block.offer(cover.walk());
      yield 0;
    }
  }
}
