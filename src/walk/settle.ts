import { seededRandom } from "../run/random.js";
import { type Budget, unlessOutOfMemory } from "../run/run.js";
import { grow } from "./anneal.js";
import { backtrack } from "./backtrack.js";
import type { Block } from "./block.js";
import type { Blocks } from "./blocks.js";
import { Cover } from "./cover.js";
import { probeLengths, record, sweepBlock } from "./exact.js";
import { FACE_BYTES_PER_CELL, traceFaces } from "./faces.js";
import { fillLengths } from "./fill.js";
import { lengthen } from "./lengthen.js";
import type { Site, Working } from "./method.js";
import { distancesFrom, roundaboutWalk } from "./paths.js";
import { relax } from "./relax/relax.js";
import { blockGraph } from "./usable.js";

export const MAX_LANES = 2;

interface Method {
  readonly begin: (site: Site) => Working;
  readonly isOfUse: (block: Block) => boolean;
  /** Its share of the time: in a lane that works alone, in lane 0 of several, and in lane 1. */
  readonly shares: readonly [number, number, number];
}

const METHODS: readonly Method[] = [
  { begin: sweepBlock, isOfUse: () => true, shares: [0.5, 0.2, 1] },
  { begin: lengthen, isOfUse: (block) => block.isOpenAbove, shares: [1, 1, 1] },
  { begin: relax, isOfUse: (block) => block.isOpenAbove, shares: [3, 10, 1] },
  { begin: fillLengths, isOfUse: (block) => block.isOpenBelow, shares: [1, 1, 1] },
  { begin: probeLengths, isOfUse: () => true, shares: [0.05, 0.02, 0.1] },
];

/** In blocks this small, backtracking is over before any other method has set itself up. */
const TINY_CELLS = 50;
const TINY_NODES = 2000;
const SITE_BYTES_PER_CELL = FACE_BYTES_PER_CELL + 40;
/** While several blocks are open, each gets this for every cell, and four times more in each later round. */
const FIRST_SECONDS_PER_CELL = 2e-4;
/** Publishing takes linear time, so it waits for this many times the time that it last took. */
const PUBLISH_SPACING = 10;

/**
 * Works on the blocks until each has met its goal, or `publish` returns true. `publish` is called now and
 * then to pass on what is known and to take in what other lanes have found, and once more at the end.
 */
export function settle(blocks: Blocks, budget: Budget, publish: () => boolean): void {
  let dueSeconds = 0;
  const isOver = (): boolean => {
    budget.poll();
    const before = budget.seconds;
    if (before < dueSeconds) return false;
    const over = publish();
    dueSeconds = budget.seconds + (budget.seconds - before) * PUBLISH_SPACING;
    return over;
  };

  let open = blocks.list.toSorted((a, b) => a.size - b.size);
  if (isOver()) return;
  for (const block of open) {
    if (block.isOpen) makeStart(blocks, block, budget);
    if (isOver()) return;
  }
  for (let perCell = FIRST_SECONDS_PER_CELL, round = 0; open.length > 0; perCell *= 4, round++) {
    const unsettled: Block[] = [];
    for (const [place, block] of open.entries()) {
      if (!block.isOpen) continue;
      const isLast = place === open.length - 1 && unsettled.length === 0;
      const seconds = isLast ? Infinity : block.size * perCell;
      const seed = round * budget.lanes + budget.lane;
      if (atSite(blocks, block, seed, budget, (site) => shareTime(site, seconds, isOver))) return;
      if (block.isOpen && !isLast) unsettled.push(block);
    }
    open = unsettled;
  }
  publish();
}

/** What takes linear time: settles most tiny blocks, and gives the others a long walk. */
function makeStart(blocks: Blocks, block: Block, budget: Budget): void {
  if (block.size <= TINY_CELLS) {
    const graph = blockGraph(blocks.survey, block.index);
    const toDoor = distancesFrom(graph, graph.door);
    for (
      let length = block.nextOpen(block.bound, -2);
      length !== undefined;
      length = block.nextOpen(length - 2, -2)
    ) {
      if (!record(block, length, backtrack(graph, toDoor, length, budget, TINY_NODES))) return;
    }
  } else if (block.isOpenAbove) {
    atSite(blocks, block, 0, budget, ({ graph, faces, toDoor }) => {
      const cover = new Cover(graph, faces, roundaboutWalk(graph, toDoor));
      grow(cover, block.bound, budget);
      block.offer(cover.walk());
    });
  }
}

function atSite<Value>(
  blocks: Blocks,
  block: Block,
  seed: number,
  budget: Budget,
  work: (site: Site) => Value,
): Value {
  budget.claim(block.size * SITE_BYTES_PER_CELL);
  const graph = blockGraph(blocks.survey, block.index);
  const toDoor = distancesFrom(graph, graph.door);
  const faces = traceFaces({ graph, joints: Int32Array.of(0, graph.door) }, budget);
  const value = work({ block, graph, toDoor, faces, random: seededRandom(seed), budget });
  budget.release(block.size * SITE_BYTES_PER_CELL);
  return value;
}

/** Gives each turn to the method that is furthest behind its share. Returns whether the whole job is over. */
function shareTime(site: Site, seconds: number, isOver: () => boolean): boolean {
  const { block, budget } = site;
  const role = budget.lanes === 1 ? 0 : 1 + budget.lane;
  const end = budget.seconds + seconds;
  const all = METHODS.map(({ begin, isOfUse, shares }) => {
    return { working: begin(site), isOfUse, share: shares[role], used: 0, asked: 0 };
  });
  let tasks = all.filter(({ share }) => share > 0);
  try {
    while (block.isOpen && budget.seconds < end) {
      const ready = tasks.filter((task) => task.isOfUse(block));
      if (ready.length === 0) break;
      const task = ready.reduce((a, b) =>
        (b.used + b.asked) / b.share < (a.used + a.asked) / a.share ? b : a,
      );
      const before = budget.seconds;
      const turn = unlessOutOfMemory(() => task.working.next());
      if (!turn || turn.done) tasks = tasks.filter((other) => other !== task);
      else task.asked = turn.value;
      task.used += budget.seconds - before;
      if (isOver()) return true;
    }
    return false;
  } finally {
    for (const { working } of all) working.return();
  }
}
