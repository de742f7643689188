import { Arena } from "../run/arena.js";
import type { Budget } from "../run/run.js";
import { applies, type Context, type Method, schedule } from "../run/scheduler.js";
import type { Block } from "./block.js";
import { BlockContext } from "./context.js";
import { backtrackIfTiny } from "./methods/backtrack.js";
import { WALK_METHODS } from "./methods/index.js";

export const MAX_LANES = 2;

/** Backtracking on so few cells is over before anyone could use a first answer. */
const FEW_CELLS = 200;
/** This many of the largest blocks are worked on side by side, so that none has to begin again. */
const SIDE_BY_SIDE = 4;
/** The others get this much work for each cell, and four times as much in each later round. */
const FIRST_WORK_PER_CELL = 0.2;
/** The work that must pass between two calls of `publish`, which takes linear time. */
const PUBLISH_SPACING_PER_CELL = 4e-4;

/**
 * Runs the methods until each block has met its goal, or `publish` returns true. `publish` passes on what is
 * known and takes in what other lanes have found. It is called before any long work, last, and now and then.
 */
export function solveBlocks(blocks: readonly Block[], budget: Budget, publish: () => boolean): void {
  const cells = cellsIn(blocks);
  const spacing = cells * PUBLISH_SPACING_PER_CELL;
  let isAnswered = false;
  let due = budget.spent + spacing;
  const publishIfDue = (): boolean => {
    if (isAnswered || budget.spent < due) return isAnswered;
    due = budget.spent + spacing;
    isAnswered = publish();
    return isAnswered;
  };

  if (cells > FEW_CELLS && publish()) return;
  for (const block of blocks) {
    backtrackIfTiny(block, budget);
    if (cells > FEW_CELLS) budget.poll();
  }
  let open = blocks.toSorted((a, b) => a.size - b.size);
  for (let round = 0; !isAnswered && !publish(); round++) {
    open = open.filter((block) => block.isOpen);
    if (open.length === 0) return;
    const workPerCell = Math.min(FIRST_WORK_PER_CELL * 4 ** round, budget.workLeft / cellsIn(open));
    const groups = [...open.slice(0, -SIDE_BY_SIDE).map((block) => [block]), open.slice(-SIDE_BY_SIDE)];
    open = [];
    for (const group of groups) {
      const isLast = group === groups.at(-1) && open.length === 0;
      const end = isLast ? Infinity : budget.spent + cellsIn(group) * workPerCell;
      const isOver = (): boolean =>
        publishIfDue() || budget.spent > end || !group.some((block) => block.isOpen);
      // Where the scheduler runs out of methods, another round would do no better.
      if (scheduleOn(group, round * MAX_LANES + budget.lane, budget, isOver)) {
        open.push(...group.filter((block) => block.isOpen));
      }
      if (isAnswered) return;
    }
  }
}

function scheduleOn(blocks: readonly Block[], seed: number, budget: Budget, isOver: () => boolean): boolean {
  return Arena.during(budget, (shared) => {
    const tasks = blocks.flatMap((block) => {
      const context = new BlockContext(block, seed, shared);
      return WALK_METHODS.filter((method) => applies(method, context)).map(
        (method): Method<Context<never>> => ({
          name: method.name,
          share: () => (block.isOpen ? method.share(context) : 0),
          begin: (_, arena) => method.begin(context, arena),
        }),
      );
    });
    return schedule(tasks, { properties: {}, budget }, isOver);
  });
}

function cellsIn(blocks: readonly Block[]): number {
  return blocks.reduce((sum, block) => sum + block.size, 0);
}
