import { seededRandom } from "../run/random.js";
import type { Budget } from "../run/run.js";
import type { Block } from "./block.js";
import type { Blocks } from "./blocks.js";
import { FACE_BYTES_PER_CELL, traceFaces } from "./grow/faces.js";
import type { Site } from "./method.js";
import { roundaboutWalk } from "./paths.js";
import { backtrackBlock, makeStart, TINY_CELLS } from "./start.js";
import { surveyBlock } from "./survey.js";
import { shareTime } from "./turns.js";

const SITE_BYTES_PER_CELL = FACE_BYTES_PER_CELL + 40;
/** While several blocks are open, each gets this for every cell, and four times more in each later round. */
const FIRST_SECONDS_PER_CELL = 2e-4;
/** Publishing takes linear time, so it waits for this many times the time that it last took. */
const PUBLISH_SPACING = 8;
const MIN_SPACING_SECONDS = 0.005;

/**
 * Works on the blocks until each has met its goal, or `publish` returns true. `publish` is called now and
 * then to pass on what is known and to take in what other lanes have found, and once more at the end.
 */
export function settle(blocks: Blocks, budget: Budget, publish: () => boolean): void {
  let dueSeconds = 0;
  const publishNow = (): boolean => {
    const before = budget.seconds;
    const isAnswered = publish();
    dueSeconds = budget.seconds + Math.max(MIN_SPACING_SECONDS, (budget.seconds - before) * PUBLISH_SPACING);
    return isAnswered;
  };
  const isOver = (): boolean => {
    budget.poll();
    return budget.seconds >= dueSeconds && publishNow();
  };

  blocks.offer(roundaboutWalk(blocks.survey.graph, blocks.survey.toDoor, budget));
  if (publishNow()) return;
  let open = blocks.list.filter((block) => block.isOpen).sort((a, b) => a.size - b.size);
  for (const block of open) {
    if (block.size <= TINY_CELLS)
      backtrackBlock({ block, budget, ...surveyBlock(blocks.survey, block.index) });
    if (block.isOpen) atSite(blocks, block, 0, budget, makeStart);
    if (isOver()) return;
  }
  for (let round = 0; !publishNow() && open.length > 0; round++) {
    const unsettled: Block[] = [];
    for (const block of open) {
      if (!block.isOpen) continue;
      const isLast = block === open.at(-1) && unsettled.length === 0;
      const seconds = isLast ? Infinity : block.size * FIRST_SECONDS_PER_CELL * 4 ** round;
      const seed = round * budget.lanes + budget.lane;
      const end = budget.seconds + seconds;
      if (atSite(blocks, block, seed, budget, (site) => shareTime(site, seconds, isOver))) return;
      // A block that is open before its time is up has no method left that fits in memory.
      if (block.isOpen && budget.seconds >= end) unsettled.push(block);
    }
    open = unsettled;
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
  budget.poll();
  const { graph, toDoor } = surveyBlock(blocks.survey, block.index);
  budget.poll();
  const faces = traceFaces({ graph, joints: Int32Array.of(0, graph.door) }, budget);
  const value = work({ block, graph, toDoor, faces, random: seededRandom(seed), budget });
  budget.release(block.size * SITE_BYTES_PER_CELL);
  return value;
}
