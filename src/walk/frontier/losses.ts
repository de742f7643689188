import { otherEnd } from "../../model/contraction.js";
import { LINK, type Network, SINK, SOURCE } from "../../model/network.js";
import { ints } from "../../run/arrays.js";

/**
 * Reduced costs. Whatever the potentials of the junctions, twice a cycle's length is `ceiling` less what it loses,
 * and no loss is negative. So a part of a cycle that has lost too much can be dropped.
 */
export interface Losses {
  readonly ceiling: number;
  /** For each edge that is taken, each that is left out, and each junction that is left out. */
  readonly take: Int32Array;
  readonly leave: Int32Array;
  readonly skip: Int32Array;
}

/** With potentials of 1, which make the loss twice the number of cells that a walk leaves out. */
export function lostCells(network: Network): Losses {
  const { size, hasLink, ends, moves, firstIncident, incident } = network;
  const potentials = ints(size).fill(1);
  // Every cycle passes the source and the sink, so theirs may be negative, as edges of no moves need.
  for (const terminal of hasLink ? [SOURCE, SINK] : []) {
    for (let i = firstIncident[terminal]; i < firstIncident[terminal + 1]; i++) {
      const isSinksToBear = terminal === SOURCE && otherEnd(ends, incident[i], SOURCE) === SINK;
      if (incident[i] !== LINK && moves[incident[i]] === 0 && !isSinksToBear) potentials[terminal] = -1;
    }
  }
  return lossesWith(network, potentials);
}

/** For any potentials that are 0 or more where a junction can be left out. */
export function lossesWith({ hasLink, ends, moves }: Network, potentials: Int32Array): Losses {
  const take = ints(moves.length);
  const leave = ints(moves.length);
  let ceiling = 0;
  for (let edge = 0; edge < moves.length; edge++) {
    const gain = 2 * moves[edge] - potentials[ends[2 * edge]] - potentials[ends[2 * edge + 1]];
    const isForced = hasLink && edge === LINK;
    if (gain > 0 || isForced) ceiling += gain;
    if (gain > 0) leave[edge] = gain;
    else if (!isForced) take[edge] = -gain;
  }
  const skip = potentials.map((potential) => 2 * potential);
  return { ceiling: skip.reduce((sum, loss) => sum + loss, ceiling), take, leave, skip };
}
