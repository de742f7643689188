// Search from both ends over antichains, after Szykuła and Zyzik, "An improved algorithm for finding the shortest
// synchronizing words" (2022), with node merging as in relaxed decision diagrams.
import type { Arena } from "../../run/arena.js";
import type { Turns } from "../../run/scheduler.js";
import type { BlindSubject } from "../subject.js";
import { firstPlan } from "./first-plan.js";
import { Layers } from "./layers.js";
import { MAX_LOSS, PassWidths, taperedWidth, unprunedMoves, widening, widestBase } from "./pacing.js";
import { Prefixes } from "./prefixes.js";
import { SetSpace } from "./space.js";

const FIRST_WIDTH = 100;
/** A range of prefixes that stalls is followed by one this many times smaller. */
const SPLIT = 4;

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
    while (base.depth < length - unprunedMoves(width)) {
      space.orders.fit(base.depth + 1, base.last);
      yield* base.extend(taperedWidth(width, base.depth, length));
    }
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
 * Takes the plans of one length in dictionary order, by ranges of their first moves. One range holds them all, unless
 * it stalls. A known plan of this length ends the last range.
 */
function* decide(
  subject: BlindSubject,
  space: SetSpace,
  base: Layers,
  length: number,
  baseWidth: number,
  widest: number,
): Turns {
  const { incumbent } = subject;
  const prefixes = new Prefixes(space, length, unprunedMoves(baseWidth));
  let first = 0;
  let size = prefixes.count;
  while (isOpen(subject, length)) {
    const { shortest } = incumbent;
    const last = shortest?.length === length ? prefixes.rankOf(shortest) + 1 : prefixes.count;
    if (first >= last) {
      incumbent.refuteBelow(length + 1);
      break;
    }
    size = Math.min(size, last - first);
    const forward = yield* prefixes.layersOf(first, first + size);
    const backward = base.branch(length - prefixes.depth);
    const widths = new PassWidths(baseWidth, widest);
    const outcome = yield* makePasses(subject, forward, backward, length, widths, size > 1);
    if (outcome === "met") incumbent.prove(yield* firstPlan(space, forward, backward, length));
    else if (outcome === "stalled") size = Math.ceil(size / SPLIT);
    else if (outcome === "refuted") [first, size] = [first + size, 2 * size];
    forward.truncate(0);
    backward.truncate(0);
  }
  prefixes.free();
}

/**
 * Passes go forward and backward in turn, each pruned by the one before, so that each merges less than the last.
 * No plan begins as the forward layers do if a pass dies out, and one does if the exact layers meet.
 */
function* makePasses(
  subject: BlindSubject,
  forward: Layers,
  backward: Layers,
  length: number,
  widths: PassWidths,
  canSplit: boolean,
): Turns<"refuted" | "met" | "stalled" | "closed"> {
  for (let [near, far] = [forward, backward]; ; [near, far] = [far, near]) {
    subject.budget.count("passes", 1);
    yield* near.rewind(far.at(length - near.exactDepth));
    while (near.last.count > 0 && near.depth + far.exactDepth < length) {
      if (!isOpen(subject, length)) return "closed";
      const opposite = far.at(length - near.depth - 1);
      if (near === backward) yield* near.extend(widths.backward, opposite);
      else if (near.loss > MAX_LOSS) break;
      // Few forward sets hold another, so looking for them at every second move is enough.
      else yield* near.extend(widths.forward(near.depth - near.exactDepth), opposite, near.depth % 2 === 0);
    }
    if (near.last.count === 0) return "refuted";
    if (forward.exactDepth + backward.exactDepth === length) return "met";
    if (near === backward) continue;
    if (canSplit && widths.isStalled(near.loss, subject.incumbent.shortestLength === length))
      return "stalled";
    widths.grow(near.loss);
  }
}

/** Another method may settle the length first. */
function isOpen({ incumbent }: BlindSubject, length: number): boolean {
  return incumbent.least === length && !incumbent.isFirst;
}
