import { FINISH } from "../../model/graph.js";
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
