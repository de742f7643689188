// Search from both ends over antichains, after Szykuła and Zyzik, "An improved algorithm for finding the shortest
// synchronizing words" (2022), with node merging as in relaxed decision diagrams.
import type { Arena } from "../../run/arena.js";
import { Contradiction } from "../../run/incumbent.js";
import type { Turns } from "../../run/scheduler.js";
import type { BlindSubject } from "../subject.js";
import { keepFitting } from "./filter.js";
import { Layers } from "./layers.js";
import type { SetList } from "./lists.js";
import {
  FORWARD_RATIO,
  MAX_LOSS,
  nextWidth,
  taperedWidth,
  unprunedMoves,
  widening,
  widestBase,
} from "./pacing.js";
import { SetSpace } from "./space.js";

const FIRST_WIDTH = 100;

/**
 * Decides each length in turn. All lengths start from the same backward layers, the base, which is widened whenever
 * that costs less than the passes that it saves.
 */
export function* searchAntichains(subject: BlindSubject, arena: Arena, firstWidth = FIRST_WIDTH): Turns {
  const { automaton, incumbent, budget, anyShortest } = subject;
  const space = new SetSpace(automaton, arena);
  const { lists } = space;
  const rows = budget.memoryLeft / lists.rowBytes;
  const base = new Layers(space, space.backward, [space.goals]);
  let width = firstWidth;
  let baseWork = 0;

  while (!incumbent.isFirst) {
    const length = incumbent.least;
    const begun = lists.work;
    while (base.depth < length - unprunedMoves(width))
      yield* base.extend(taperedWidth(width, base.depth, length));
    const built = lists.work;
    baseWork += built - begun;
    budget.peak("peakWidth", width);
    const widest = widestBase(rows, lists.heap.capacity / lists.rowBytes, length);
    yield* decide(subject, space, base, length, width, widest);

    const lengthsLeft = incumbent.shortestLength - length - Number(anyShortest);
    const wanted = width * widening((lists.work - built) / Math.max(baseWork, width / 100), lengthsLeft);
    const wider = Math.ceil(Math.min(wanted, widest));
    if (wider < 1.5 * width) continue;
    width = wider;
    base.truncate(base.exactDepth);
    baseWork = 0;
  }
}

/**
 * Passes go forward and backward in turn, each pruned by the one before, so that each merges less than the last.
 * The length is refuted when a pass dies out, and has a plan when the exact layers meet.
 */
function* decide(
  { incumbent, budget }: BlindSubject,
  space: SetSpace,
  base: Layers,
  length: number,
  baseWidth: number,
  widest: number,
): Turns {
  const forward = new Layers(space, space.forward, [space.start]);
  const backward = base.branch(length);
  // Another method may refute the length first.
  const isOpen = (): boolean => incumbent.least === length && !incumbent.isFirst;
  let width = baseWidth;
  for (let [near, far] = [forward, backward]; isOpen(); [near, far] = [far, near]) {
    budget.count("passes", 1);
    yield* near.rewind(far.at(length - near.exactDepth));
    while (near.last.count > 0 && near.depth + far.exactDepth < length && isOpen()) {
      const opposite = far.at(length - near.depth - 1);
      if (near === backward) yield* near.extend(width, opposite);
      else if (near.loss > MAX_LOSS) break;
      // Few forward sets hold another, so looking for them at every second move is enough.
      else yield* near.extend(FORWARD_RATIO * width, opposite, near.depth % 2 === 0);
    }
    if (near.last.count === 0) incumbent.refuteBelow(length + 1);
    else if (forward.exactDepth + backward.exactDepth === length) {
      incumbent.prove(yield* firstPlan(space, forward, backward, length));
    } else if (near === forward) width = nextWidth(width, near.loss, widest);
  }
  forward.truncate(0);
  backward.truncate(0);
}

/**
 * The first plan in dictionary order, once the exact layers of both directions meet. Dropping supersets may have
 * dropped that plan's own sets, but it kept a subset of each. So exact backward layers, pruned by the forward ones,
 * still hold it, and each move is the first that fits them.
 */
function* firstPlan(space: SetSpace, forward: Layers, backward: Layers, length: number): Turns<Uint8Array> {
  const { lists } = space;
  yield* backward.rewind(forward.at(length - backward.exactDepth));
  while (backward.depth < length - 1)
    yield* backward.extend(Infinity, forward.at(length - backward.depth - 1));

  const plan = new Uint8Array(length);
  let runners = space.start;
  for (let depth = 0; depth < length; depth++) {
    const images = lists.appendImages(lists.of([]), runners, space.forward);
    for (let move = 0; ; move++) {
      if (move === 4) throw new Contradiction("no move fits the ending of a plan");
      runners = lists.copy(lists.part(images, move, 1));
      yield* keepFitting(lists, runners, backward.at(length - depth - 1) as SetList);
      plan[depth] = move;
      if (runners.count > 0) break;
    }
  }
  return plan;
}
