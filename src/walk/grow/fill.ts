import type { Site, Working } from "../method.js";
import { shortestWalk } from "../paths.js";
import { Annealer } from "./anneal.js";
import { Cover } from "./cover.js";

/** Warm enough to get around walls, and cool enough to stay near the best walk, by turns. */
const TEMPERATURES = [0.5, 2, 1, 4, 10];
/** In the first round, the passes that one length may take, and those that all together may. */
const PASSES_PER_LENGTH = 2;
const PASSES_PER_TRIP = 8;

/** Finds walks of the open lengths below the best: up from the shortest walk and down from the best, by turns. */
export function* fillLengths(site: Site): Working {
  const { block, graph, faces, toDoor, random, budget } = site;
  const shortest = shortestWalk(graph, toDoor);
  const annealer = new Annealer(new Cover(graph, faces, shortest), random, budget);
  for (let round = 0; ; round++) {
    annealer.cover.load(shortest);
    yield* visitLengths(site, annealer, 2, round);
    yield 0;
    annealer.cover.load(block.best);
    yield* visitLengths(site, annealer, -2, round);
    yield 0;
  }
}

/** Steers to each open length in turn. Later rounds are more patient. */
function* visitLengths({ block }: Site, annealer: Annealer, step: number, round: number): Working {
  const { cover } = annealer;
  const temperature = TEMPERATURES[round % TEMPERATURES.length];
  const lastPass = annealer.passes + PASSES_PER_TRIP * (1 + round) ** 2;
  let target = block.nextOpen(cover.length, step);
  for (let misses = 0; target !== undefined && target < block.longest && annealer.passes < lastPass; ) {
    const { passes } = annealer;
    const isReached = annealer.pass(target, temperature);
    if (block.goal.kind !== "walk") block.confirm(cover.length);
    else if (isReached) block.offer(cover.walk());
    if (isReached || ++misses > PASSES_PER_LENGTH * (1 + round)) {
      target = block.nextOpen(target + step, step);
      misses = 0;
    }
    if (annealer.passes > passes) yield 0;
  }
}
