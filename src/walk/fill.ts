import { Annealer } from "./anneal.js";
import { Cover } from "./cover.js";
import type { Site, Working } from "./method.js";
import { shortestWalk } from "./paths.js";

const FIRST_PATIENCE = 8;
/** Warm enough to get around walls, and cool enough to stay near the best walk, by turns. */
const TEMPERATURES = [1, 4, 0.5, 2, 10];
const LENGTHS_PER_STRETCH = 1024;

/** Finds walks of the open lengths below the best: up from the shortest walk and down from the best, by turns. */
export function* fillLengths(site: Site): Working {
  const { block, graph, faces, toDoor, random, budget } = site;
  const annealer = new Annealer(new Cover(graph, faces, block.best), random, budget);
  for (let round = 0; ; round++) {
    const patience = FIRST_PATIENCE * (1 + round);
    const temperature = TEMPERATURES[round % TEMPERATURES.length];
    annealer.cover.load(block.best);
    yield* visitLengths(site, annealer, -2, patience, temperature);
    annealer.cover.load(shortestWalk(graph, toDoor));
    yield* visitLengths(site, annealer, 2, patience, temperature);
    yield 0;
  }
}

/** Steers to each open length in turn, and gives one up after `patience` passes that come no nearer. */
function* visitLengths(
  { block }: Site,
  annealer: Annealer,
  step: number,
  patience: number,
  temperature: number,
): Working {
  const { cover } = annealer;
  let target = block.nextOpen(cover.length, step);
  for (
    let visits = 1, misses = 0;
    target !== undefined && target < block.longest && misses < patience;
    visits++
  ) {
    for (
      let stale = 0, nearest = Infinity;
      stale < patience && !annealer.pass(target, temperature);
      stale++
    ) {
      if (Math.abs(cover.length - target) < nearest) stale = 0;
      nearest = Math.min(nearest, Math.abs(cover.length - target));
      yield 0;
    }
    if (block.goal.kind === "walk") block.offer(cover.walk());
    else block.confirm(cover.length);
    misses = cover.length === target ? 0 : misses + 1;
    target = block.nextOpen(target + step, step);
    if (visits % LENGTHS_PER_STRETCH === 0) yield 0;
  }
}
