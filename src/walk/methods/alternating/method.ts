import { NONE } from "../../../model/graph.js";
import { randomBelow } from "../../../run/random.js";
import { NETWORK_WORK, TURN_WORK_PER_CELL, type WalkMethod } from "../../context.js";
import { Patcher } from "./patching.js";

const MIN_STATES = 20_000;

/** Local search by alternating cycles through the junctions that the best walk leaves out. */
export const patching: WalkMethod = {
  name: "patching",
  note: "longer walks, by alternating cycles and subtour patching",
  share: ({ block }) => (block.isOpenAbove ? 1 : 0),

  *begin(context, arena) {
    const { block, budget, random } = context;
    yield block.size * NETWORK_WORK;
    const { cycle } = context;
    const { size, ends, firstIncident, incident } = cycle.network;
    const patcher = new Patcher(cycle, random, arena);
    for (let reach = 1; ; yield) {
      context.exchange();
      const end = budget.spent + block.size * TURN_WORK_PER_CELL;
      for (let tries = 0; tries < size && budget.spent < end && cycle.length < block.highestOpen; tries++) {
        const free = cycle.freeJunctionFrom(randomBelow(random, size));
        const junction = free === NONE ? randomBelow(random, size) : free;
        const degree = firstIncident[junction + 1] - firstIncident[junction];
        const edge = incident[firstIncident[junction] + randomBelow(random, degree)];
        const first = ends[2 * edge] === junction ? 2 * edge : 2 * edge + 1;
        const grew = patcher.lengthenThrough(first, { lowest: -1, spread: 3, maxStates: MIN_STATES * reach });
        if (grew) block.known.confirm(cycle.length);
        // The search goes farther afield as the gains nearby run out.
        reach = grew ? Math.ceil(reach / 2) : reach + 1;
      }
      context.exchange();
    }
  },
};
