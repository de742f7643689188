import { randomBelow } from "../../run/random.js";
import { NONE } from "../graph.js";
import { type Site, type Working, withMemory } from "../method.js";
import { Annealer, COLD, temperatureAt } from "./anneal.js";
import { Cover } from "./cover.js";
import { Mender, menderBytes } from "./mender.js";

const HOT = 3;
const MAX_PASSES = 300;
/** Huge blocks get fewer passes, so that they cool down in good time. */
const MAX_FLIPS = 6e7;
const MIN_STATES = 20_000;

/** Looks for ever longer walks: by annealing, and then by circuits through the cells that are left out. */
export function* lengthen(site: Site): Working {
  const { block, graph, faces, budget } = site;
  const cover = new Cover(graph, faces, block.best);
  yield* anneal(site, cover);
  yield* withMemory(budget, menderBytes(graph.size), () => mend(site, cover));
}

function* anneal({ block, faces, random, budget }: Site, cover: Cover): Working {
  const annealer = new Annealer(cover, random, budget);
  const passes = Math.min(MAX_PASSES, Math.ceil(MAX_FLIPS / faces.count));
  const hot = COLD + ((HOT - COLD) * passes) / MAX_PASSES;
  for (let pass = 0; pass < passes; pass++) {
    annealer.pass(block.bound, temperatureAt(pass / passes, hot));
    if (cover.length > block.longest) block.offer(cover.walk());
    yield 0;
  }
}

function* mend(site: Site, cover: Cover): Working {
  const { block, graph, random } = site;
  const mender = new Mender(site, cover);
  for (let reach = 1; ; yield 0) {
    if (block.longest > cover.length) cover.load(block.best);
    const free = cover.freeCellFrom(randomBelow(random, graph.size));
    const slot = free * 4 + randomBelow(random, 4);
    if (graph.next[slot] === NONE) continue;
    const grew = mender.lengthenThrough(slot, { lowest: -1, spread: 3, maxStates: MIN_STATES * reach });
    if (grew) block.offer(cover.walk());
    // The search goes farther afield as the gains nearby run out.
    reach = grew ? Math.ceil(reach / 2) : reach + 1;
  }
}
