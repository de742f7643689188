import { Contradiction } from "../../run/incumbent.js";
import type { Turns } from "../../run/scheduler.js";
import { keepFitting } from "./filter.js";
import type { Layers } from "./layers.js";
import type { SetList } from "./lists.js";
import type { SetSpace } from "./space.js";

/**
 * The first plan in dictionary order, once the exact layers of both directions meet. Dropping supersets may have
 * dropped that plan's own sets, but it kept a subset of each. So exact backward layers, pruned by the forward ones,
 * still hold it, and each move is the first that fits them.
 */
export function* firstPlan(
  space: SetSpace,
  forward: Layers,
  backward: Layers,
  length: number,
): Turns<Uint8Array> {
  const { lists } = space;
  yield* backward.rewind(forward.at(length - backward.exactDepth));
  while (backward.depth < length - 1)
    yield* backward.extend(Infinity, forward.at(length - backward.depth - 1));

  const plan = new Uint8Array(length);
  let runners = forward.at(0) as SetList;
  for (let depth = 0; depth < length; depth++) {
    const images = lists.appendImages(lists.of([]), runners, space.forward(length)(depth));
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
