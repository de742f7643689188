// Forward antichains, as in De Wulf, Doyen, Henzinger and Raskin, "Antichains: a new algorithm for checking
// universality of finite automata" (2006).
import type { Arena } from "../../run/arena.js";
import type { Turns } from "../../run/scheduler.js";
import type { BlindSubject } from "../subject.js";
import { dropSupersets, fittingImages, keepFitting, keepMinimal } from "./filter.js";
import { SetSpace } from "./space.js";

/**
 * Breadth-first search that drops each belief state which holds one seen before, or a hopeless pair. If it runs
 * out of sets, no plan exists. It ends as soon as a plan is known to exist.
 */
export function* searchToExhaustion({ automaton, incumbent }: BlindSubject, arena: Arena): Turns {
  const space = new SetSpace(automaton, arena);
  const { lists } = space;
  const seen = space.listOf(space.hopeless, 0);
  let frontier = space.start(0);
  // No order is ever fitted here, so every step is the same.
  const step = space.forward(0)(0);
  for (let depth = 0; !incumbent.shortest; depth++) {
    yield* dropSupersets(lists, frontier, seen);
    if (frontier.count === 0) return incumbent.refuteBelow(Infinity);
    yield* keepMinimal(lists, frontier);
    const arrived = lists.copy(frontier);
    yield* keepFitting(lists, arrived, space.goals);
    if (arrived.count > 0) return;
    lists.free(arrived);
    incumbent.refuteBelow(depth + 1);

    lists.append(seen, frontier);
    lists.sort(seen);
    const images = yield* fittingImages(lists, frontier, step);
    lists.free(frontier);
    frontier = images;
  }
}
