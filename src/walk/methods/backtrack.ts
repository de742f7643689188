import { blockGraph } from "../../model/blocks.js";
import { distancesToFinish } from "../../model/distances.js";
import { type Graph, NONE, ORIGIN } from "../../model/graph.js";
import { SHORTEST_TOUR, type Walk } from "../../model/walk.js";
import { ints } from "../../run/arrays.js";
import type { Budget } from "../../run/run.js";
import { type Block, DOWN } from "../block.js";
import type { WalkMethod } from "../context.js";
import { CORNER_MOVES, closeTour, cornersOf, openAt } from "../graph/tours.js";
import { Residual } from "./residual.js";

// Depth-first search, which tries the cell with the fewest ways on first (Warnsdorff, 1823).

/** In blocks this small, it is done before the other exact methods have set themselves up. */
const TINY_CELLS = 64;
const FIRST_NODES = 2000;
const WORK_PER_NODE = 4e-5;
const BYTES_PER_CELL = 40;
const NODES_PER_POLL = 50_000;
const TRIED_BITS = 4;
const TRIED_MASK = 15;

/** Takes the greatest and the least open length by turns. Pruning is strongest there. */
export const backtracking: WalkMethod = {
  name: "backtrack",
  note: "depth-first search for one length at a time",
  share: ({ block }) => Math.max(0.03, 8 * Math.min(1, TINY_CELLS / block.size) ** 6),

  *begin({ block, graph, toFinish, budget }, arena) {
    arena.claim(graph.size * BYTES_PER_CELL);
    const allowances = [FIRST_NODES, FIRST_NODES];
    for (;;) {
      const side = allowances[0] <= allowances[1] ? 0 : 1;
      yield Math.max(allowances[side] - FIRST_NODES, graph.size) * WORK_PER_NODE;
      const length = side === 0 ? block.highestOpen : block.lowestOpen;
      const walk = backtrack(graph, toFinish, length, budget, allowances[side]);
      block.decide(length, walk);
      if (walk === undefined) allowances[side] *= 2;
    }
  },
};

/** A brief try at each open length of a tiny block, longest first. That mostly settles it without a schedule. */
export function backtrackIfTiny(block: Block, budget: Budget): void {
  if (block.size > TINY_CELLS || !block.isOpen || !budget.allows(backtracking.name)) return;
  const graph = blockGraph(block.chain, block.index);
  const toFinish = distancesToFinish(graph);
  for (
    let length = block.nextOpen(Infinity, DOWN);
    length !== undefined;
    length = block.nextOpen(length - 1, DOWN)
  )
    block.decide(length, backtrack(graph, toFinish, length, budget, FIRST_NODES));
}

/** A walk of exactly `steps` moves. Null where there is none, and undefined if `maxNodes` were not enough to tell. */
export function backtrack(
  graph: Graph,
  toFinish: Int32Array,
  steps: number,
  budget: Budget,
  maxNodes: number,
): Walk | null | undefined {
  const search = new Search(budget, maxNodes);
  const walk = graph.closed ? search.findTour(graph, steps) : search.findPath(graph, toFinish, steps);
  budget.count("nodes", search.nodes);
  budget.spend((search.nodes + graph.size) * WORK_PER_NODE);
  return walk;
}

class Search {
  nodes = 0;
  readonly #budget: Budget;
  readonly #maxNodes: number;

  constructor(budget: Budget, maxNodes: number) {
    this.#budget = budget;
    this.#maxNodes = maxNodes;
  }

  findTour(graph: Graph, steps: number): Walk | null | undefined {
    if (steps < SHORTEST_TOUR) return null;
    for (const corner of cornersOf(graph)) {
      if (this.nodes >= this.#maxNodes) return undefined;
      this.#budget.poll();
      const opened = openAt(graph, corner);
      const walk = this.findPath(opened, distancesToFinish(opened), steps - CORNER_MOVES);
      if (walk !== null) return walk && closeTour(corner, walk);
      this.nodes += graph.size;
    }
    return null;
  }

  findPath(graph: Graph, toFinish: Int32Array, steps: number): Walk | null | undefined {
    const residual = new Residual(graph, toFinish);
    const walk = ints(steps + 1);
    const frames = ints(steps + 1);
    let depth = -1;
    for (let origin = 0; origin < graph.size && depth < 0; origin++) {
      if ((graph.traits[origin] & ORIGIN) === 0 || !residual.begin(origin, steps)) continue;
      walk[0] = origin;
      depth = this.#descend(graph, residual, walk, frames);
    }
    this.nodes += residual.nodes;
    return depth < 0 ? null : depth === steps ? walk : undefined;
  }

  /**
   * Returns the depth where it ends: −1 if no walk begins at `walk[0]`. For each depth, `frames` holds the length
   * of the residual's log there, and below that a bit for each move that was tried.
   */
  #descend({ next }: Graph, residual: Residual, walk: Walk, frames: Int32Array): number {
    const steps = walk.length - 1;
    const maxNodes = this.#maxNodes - this.nodes;
    let depth = 0;
    frames[0] = residual.logLength << TRIED_BITS;
    for (let pollAt = residual.nodes + NODES_PER_POLL; depth >= 0 && depth < steps; ) {
      if (residual.nodes >= maxNodes) break;
      if (residual.nodes > pollAt) {
        this.#budget.poll();
        pollAt += NODES_PER_POLL;
      }
      const head = walk[depth];
      const tried = frames[depth] & TRIED_MASK;
      if (tried !== 0) residual.restore(frames[depth] >> TRIED_BITS);
      const move = residual.tightestMove(head, tried, steps - depth - 1);
      if (move === NONE) {
        depth--;
        continue;
      }
      frames[depth] |= 1 << move;
      const target = next[head * 4 + move];
      if (!residual.leave(head, target)) continue;
      // A flood is dear, so it waits until the first choice here has failed.
      if (tried !== 0 && !residual.hasRoom(target, steps - depth - 1)) continue;
      walk[++depth] = target;
      frames[depth] = residual.logLength << TRIED_BITS;
    }
    return depth;
  }
}
