import { MAX_WIDTH } from "../../kernels/ranked/terms.js";
import { Arena } from "../../run/arena.js";
import type { Turns } from "../../run/scheduler.js";
import { lostCells } from "../frontier/losses.js";
import { countRanked } from "../ranked/count.js";
import { Growth, type Tally } from "../ranked/estimate.js";
import { OrderSearch } from "../ranked/order.js";
import { planeGraphOf } from "../ranked/plane.js";
import { type CountMethod, type CountProblem, LOAD_WORK, SECOND_OPINION } from "./problem.js";

/** The search for an order takes this part of its allowance, and more as beams gain on straight sweeps. */
const FIRST_SHARE = 0.25;
/** A straight sweep says little of what beams will find among walls, so the narrowest are tried regardless. */
const FIRST_BEAMS_SHARE = 0.03;
/** Among many walls, ranked states seldom win, and their plan is dear. */
const WALLED_OPINION = 8 * SECOND_OPINION;

/** Frontier-based search on a planar frontier, with ranked states. */
export const ranked: CountMethod = {
  name: "ranked",
  needs: ["undirected", "singleVisit"],
  share: (problem) => problem.shareUpTo(MAX_WIDTH),
  *begin(problem, arena): Turns {
    const { budget } = problem;
    yield LOAD_WORK;
    if (!problem.isOpenFloor) yield WALLED_OPINION;
    const plane = planeGraphOf(problem.network);
    if (!plane) return;
    const tally = tallyOf(problem);
    const growth = new Growth(problem.network, tally);
    const planning = new Arena(budget);
    arena.onRelease(() => planning.releaseAll());
    const search = new OrderSearch(plane, growth, planning);
    if (search.work === Infinity) return;
    const straightWork = search.work;
    const allowance = (): number =>
      Math.min(1, FIRST_SHARE * (straightWork / search.work) ** 2) * problem.planningFor(search.work);
    const firstBeams = (): number =>
      search.isNarrowest ? FIRST_BEAMS_SHARE * Math.min(search.work, problem.cheapest) : 0;
    for (let spent = 0; spent + search.nextWork < Math.max(allowance(), firstBeams()); ) {
      spent += search.nextWork;
      search.improve();
      problem.promise(search.work);
      yield;
    }
    const order = search.best;
    planning.releaseAll();
    if (!problem.accepts(search)) return;
    yield search.work;
    problem.attempt(() => {
      const walks = countRanked(order, tally, growth, arena);
      return tally.cover ? { ...walks, shortest: problem.lengths.capacity } : walks;
    });
  },
};

function tallyOf({ network, lengths, byLength, isCover }: CountProblem): Tally {
  if (isCover) {
    const { ceiling, take, leave } = lostCells(network);
    const isTight = ceiling === 2 * lengths.capacity && take.every((loss) => loss === 0);
    if (isTight) return { cover: (edge) => leave[edge] > 0 };
  }
  return byLength ? { lengths } : {};
}
