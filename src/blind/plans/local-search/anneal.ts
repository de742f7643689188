import { replayKernels } from "../../../kernels/replay.built.js";
import { Heap } from "../../../run/heap.js";
import { randomBelow } from "../../../run/random.js";
import type { Turns } from "../../../run/scheduler.js";
import type { Planning } from "../planning.js";
import type { Workspace } from "../workspace.js";
import { Bundles } from "./bundles.js";
import { lanesOf } from "./lanes.js";

/** The moves by which a plan may pass its target during the search. */
const SLACK = 16;
/** A plan from elsewhere that is this much shorter is a better place to search from. */
const OVERTAKEN = 1;
/** The longest plan that it looks for while none is known. */
const LONGEST_GUESS = 1000;
const GUESS_GROWTH = 1.25;
/** A search ends after a multiple of this many sweeps with no shorter plan. */
const PATIENCE = 4000;
/** What one vector of a row, or one edge, costs when a bundle moves, and what the move costs besides, in steps. */
const SLOT_STEPS = 0.25;
const BUNDLE_STEPS = 2;
const FROM_BEST_EVERY = 4;
const PLACES_AT_A_TIME = 8;

/**
 * Local search on plans, for many mazes at once: `kernels/replay/anneal.ts` edits a plan that is too short until
 * it works. Some searches start from the best plan, and the others from random moves.
 */
export function* anneal(planning: Planning, workspace: Workspace): Turns {
  const { automaton, incumbent } = planning.subject;
  const bundles = new Bundles(yield* lanesOf(workspace));
  const longest = incumbent.shortest?.length ?? LONGEST_GUESS;
  if (bundles.bytesFor(longest + SLACK) > workspace.allowance) return;
  const heap = new Heap(replayKernels, workspace.arena);
  const { kernels } = heap;
  yield* bundles.load(heap, longest + SLACK, workspace);
  const [moves, editRoom] = [heap.allocate(longest + SLACK), heap.allocate(16)];
  const plan = heap.view(Uint8Array, moves, longest + SLACK);
  const stepsPerMove = BUNDLE_STEPS + SLOT_STEPS * bundles.slotsAndEdges;
  let guess = Math.min(4 * automaton.distance[0], longest);

  for (let attempt = 1; incumbent.least < incumbent.shortestLength; attempt++) {
    const target = (): number => Math.min(incumbent.shortest ? incumbent.shortestLength - 1 : guess, longest);
    const known =
      attempt % FROM_BEST_EVERY === 1 && incumbent.shortestLength <= longest ? incumbent.shortest : undefined;
    const start = known ?? Uint8Array.from({ length: target() }, () => randomBelow(workspace.random, 4));
    plan.set(start);
    kernels.beginSearch(moves, start.length, plan.length, editRoom, randomBelow(workspace.random, 2 ** 24));
    const patience = PATIENCE * luby(Math.ceil(attempt / FROM_BEST_EVERY));
    for (let idle = 0; idle < patience && incumbent.least <= target(); ) {
      idle += kernels.sweep(PLACES_AT_A_TIME, target());
      if (kernels.isSolved(target())) {
        planning.annealed = kernels.planLength();
        planning.offer(plan.slice(0, planning.annealed));
        idle = 0;
      }
      const before = target();
      if (workspace.spend(stepsPerMove * (kernels.takeSteps() + PLACES_AT_A_TIME))) yield;
      if (target() < before - OVERTAKEN) {
        attempt = 0;
        break;
      }
    }
    guess = Math.min(Math.max(Math.ceil(GUESS_GROWTH * guess), incumbent.least), longest);
    if (incumbent.least > longest) return;
  }
}

/** 1, 1, 2, 1, 1, 2, 4, …: restarts that suit any spread of running times (Luby, Sinclair and Zuckerman, 1993). */
function luby(index: number): number {
  const power = 2 ** (31 - Math.clz32(index));
  return index === 2 * power - 1 ? power : luby(index - power + 1);
}
