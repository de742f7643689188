import { blockGraph } from "../../model/blocks.js";
import { capacityOf, type Graph, isTerminal } from "../../model/graph.js";
import { Arena } from "../../run/arena.js";
import type { Budget } from "../../run/run.js";
import { schedule } from "../../run/scheduler.js";
import type { Histogram } from "../frontier/cycles.js";
import { type Presolved, rangeOfBlock } from "../presolve.js";
import { backtrack } from "./backtrack.js";
import { detours, frontier } from "./frontier.js";
import { NO_WALKS, productOf, sumOf } from "./polynomial.js";
import { CountProblem, type Lengths } from "./problem.js";
import { ranked } from "./ranked.js";
import { TOO_WIDE } from "./refusal.js";
import { shortest } from "./shortest.js";
import { simpath } from "./simpath.js";

const METHODS = [shortest, backtrack, simpath, detours, ranked, frontier];
export const COUNT_METHOD_NOTES = {
  shortest: "a wave that counts the shortest walks",
  backtrack: "depth-first search, for tiny mazes",
  simpath: "plain frontier-based search, for small mazes",
  detours: "frontier-based search from the start to the door, for short walks",
  frontier: "frontier-based search on a tree decomposition",
  ranked: "frontier-based search in flat arrays, for open floors",
};

/**
 * The walks of a chain that have from `least` to `most` moves. The result may hold wrong counts for other lengths.
 * Where all lengths matter and `byLength` is not set, it has one term for all. Undefined if no method could count.
 */
export function countChain(
  chain: Presolved,
  least: number,
  most: number,
  byLength: boolean,
  budget: Budget,
): Histogram | undefined {
  const { graph, joints, least: fewest, stride } = chain;
  const capacity = capacityOfGraph(graph);
  const spare = stride * Math.floor((most - fewest) / stride);
  if (Math.max(least, fewest) > Math.min(fewest + spare, chain.most)) return NO_WALKS;
  const keepsLengths = byLength || least > fewest || most < chain.most;

  const factors: Histogram[] = [];
  let forcedMoves = 0;
  for (let index = 0; index + 1 < joints.length; index++) {
    if (joints.length > 2 && joints[index + 1] - joints[index] === 1 && graph.properties.singleVisit) {
      forcedMoves++;
      continue;
    }
    const block = blockGraph(chain, index);
    const own = capacityOfGraph(block);
    const shortest = rangeOfBlock(chain, index).least;
    const lengths = {
      shortest,
      capacity: own,
      least: Math.max(shortest, least - (capacity - own)),
      most: keepsLengths ? Math.min(own, shortest + spare) : own,
    };
    const walks = countBlock(block, lengths, keepsLengths, budget);
    if (!walks) return undefined;
    if (sumOf(walks) === 0n) return NO_WALKS;
    factors.push(walks);
  }
  const product = productOf(factors, spare / 2 + 1, budget);
  return { ...product, shortest: keepsLengths ? product.shortest + forcedMoves : fewest };
}

/** The moves of a walk that crumbles every cell. */
function capacityOfGraph({ traits, closed }: Graph): number {
  let visits = 0;
  let hasTerminal = false;
  for (const trait of traits) {
    if (isTerminal(trait)) hasTerminal = true;
    else visits += capacityOf(trait);
  }
  return closed || hasTerminal ? visits : visits - 1;
}

function countBlock(
  graph: Graph,
  lengths: Lengths,
  byLength: boolean,
  budget: Budget,
): Histogram | undefined {
  return Arena.during(budget, (arena) => {
    const problem = new CountProblem(graph, lengths, byLength, arena);
    if (schedule(METHODS, problem, () => problem.walks !== undefined)) return problem.walks;
    if (problem.lackedMemory || (!METHODS.every(({ name }) => budget.allows(name)) && !problem.refusal))
      return undefined;
    throw problem.refusal ?? TOO_WIDE;
  });
}
