import { Arena } from "../../run/arena.js";
import type { Turns } from "../../run/scheduler.js";
import { lostCells } from "../frontier/losses.js";
import { countRanked } from "../ranked/count.js";
import { Growth, type Tally } from "../ranked/estimate.js";
import { OrderSearch } from "../ranked/order.js";
import { planeGraphOf } from "../ranked/plane.js";
import { LOAD_WORK } from "./frontier.js";
import type { CountMethod, CountProblem } from "./problem.js";

/** Planning would cost more than it could gain on fewer junctions. */
const FEW_JUNCTIONS = 80;
const FALLBACK_WORK = 1000;
/** The search for an order spends up to this share of the cheapest count. */
const SEARCH_SHARE = 0.15;
/** What planning the steps and listing the pairings take. */
const SETUP_WORK = 30;

/** Frontier-based search on a planar frontier, with ranked states. */
export const ranked: CountMethod = {
  name: "ranked",
  needs: ["undirected", "singleVisit"],
  share: () => 1,
  *begin(problem, arena): Turns {
    const { budget } = problem;
    yield LOAD_WORK;
    if (problem.network.size < FEW_JUNCTIONS) yield FALLBACK_WORK;
    const plane = planeGraphOf(problem.network);
    if (!plane) return;
    const tally = tallyOf(problem);
    const growth = new Growth(problem.network, tally);
    const planning = new Arena(budget);
    arena.onRelease(() => planning.releaseAll());
    const search = new OrderSearch(plane, growth, planning);
    if (search.work === Infinity) return;
    problem.accepts(growth.estimate(search.best, budget.memoryLeft));
    // The other methods plan next, so that the search knows how much is worth spending.
    yield LOAD_WORK;
    const before = budget.spent;
    const goal = (): number => Math.min(search.work, problem.cheapest, budget.workLeft);
    while (budget.spent - before + search.nextWork < SEARCH_SHARE * goal()) search.improve();
    const order = search.best;
    planning.releaseAll();
    const estimate = growth.estimate(order, budget.memoryLeft);
    if (!problem.accepts(estimate)) return;
    yield estimate.work + SETUP_WORK;
    problem.hasTried = true;
    const { shortest, stride, counts } = countRanked(order, tally, growth, arena);
    problem.walks = { shortest: tally.cover ? problem.lengths.capacity : shortest, stride, counts };
  },
};

function tallyOf({ network, lengths, byLength, isCover }: CountProblem): Tally {
  if (isCover) {
    const { ceiling, take, leave } = lostCells(network);
    if (ceiling === 2 * lengths.capacity && take.every((loss) => loss === 0))
      return { cover: (edge) => leave[edge] > 0 };
  }
  return byLength ? { lengths } : {};
}
