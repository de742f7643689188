import { FINISH, type Graph, NONE } from "../../model/graph.js";
import { moveBetween, type Walk } from "../../model/walk.js";
import { ints } from "../../run/arrays.js";
import type { Block } from "../block.js";
import { LINEAR_WORK, type WalkMethod } from "../context.js";

/** A walk with a free end has a part of every lesser length. */
export const trimming: WalkMethod = {
  name: "trim",
  note: "shorter walks, by cutting a free end short",
  needs: ["freeEnded"],
  share: ({ block }) => (block.isOpenBelow ? 1e3 : 0),

  *begin({ block, graph, budget }) {
    const keepsFirst = graph.traits.every((trait) => (trait & FINISH) !== 0);
    for (; ; yield) {
      const { best, longest } = block;
      for (let length = block.lowestOpen; length < longest; length++) {
        block.reach(length, () =>
          keepsFirst ? best.subarray(0, length + 1) : best.subarray(longest - length),
        );
      }
      budget.spend(longest * LINEAR_WORK);
    }
  },
};

/** Flips cannot shorten a walk where it enters a cell twice or passes a one-way cell. This can. */
export const shortcutting: WalkMethod = {
  name: "shortcut",
  note: "shorter walks, by cutting off one U-turn after another",
  share: ({ block, shortened }) => (block.isOpenBelow && shortened !== block.best ? 2 : 0),

  *begin(context, arena) {
    const { block, graph, budget } = context;
    const kept = arena.ints(block.known.most + 1);
    for (; ; yield) {
      context.shortened = block.best;
      cutUTurns(block, graph, kept);
      budget.spend(block.longest * 2 * LINEAR_WORK);
    }
  },
};

/** Goes along the best walk, and gives up the last two cells wherever the one before them leads on as well. */
function cutUTurns(block: Block, graph: Graph, kept: Int32Array): void {
  const walk = block.best;
  const least = block.lowestOpen;
  let [length, count, at] = [block.longest, 0, 0];
  const build = (): Walk => {
    const shorter = ints(length + 1);
    shorter.set(kept.subarray(0, count));
    shorter.set(walk.subarray(at), count);
    return shorter;
  };
  for (; at < walk.length && length - 2 >= least; at++) {
    while (count >= 3 && length - 2 >= least && moveBetween(graph, kept[count - 3], walk[at]) !== NONE) {
      count -= 2;
      length -= 2;
      block.reach(length, build);
    }
    kept[count++] = walk[at];
  }
}
