import { NETWORK_WORK, type WalkMethod } from "../../context.js";
import { PieceBound } from "./bound.js";
import { Partition, type Piece } from "./partition.js";

// Lagrangian decomposition (Guignard and Kim, 1987). The network is cut into pieces, and each edge between two
// gives a part of its moves to either. Within a piece, a cycle is a set of paths between such edges. So the
// heaviest such sets add up to a bound, however the moves are shared out. Larger pieces give a better one.

/** Smaller blocks are better served by the linear program. */
const LARGE_CELLS = 8000;
const BYTES_PER_JUNCTION = 60;
const FIRST_ALLOWANCE = 2;
const LEAF_JUNCTIONS = 48;
const HUB_SURCHARGE = 0.001;
const GROWTH = 3;
const RESTRAINT = 4;

export const pieces: WalkMethod = {
  name: "pieces",
  note: "a bound for large floors, by exact search of pieces with priced borders",
  share: ({ block, budget }) =>
    block.isOpenAbove ? Math.min(1, block.size / LARGE_CELLS) ** 2 * (budget.lane === 0 ? 1.5 : 8) : 0,

  *begin(context, arena) {
    const { block, budget } = context;
    yield FIRST_ALLOWANCE + block.size * NETWORK_WORK;
    const { longNetwork: network, prices } = context;
    arena.claim(network.size * BYTES_PER_JUNCTION);
    const partition = new Partition(network, LEAF_JUNCTIONS, budget);
    const bound = new PieceBound(network, partition, prices, block.known.most * HUB_SURCHARGE, budget);
    let spent = 0;
    let waiting = partition.leaves;
    for (let allowance = FIRST_ALLOWANCE; waiting.length > 0; allowance *= GROWTH) {
      const [ready, tooDear]: Piece[][] = [waiting.slice(), []];
      for (const piece of ready) {
        block.known.refuteAbove(Math.max(bound.moves, block.longest));
        // While another method or lane has a better bound, it holds back.
        yield bound.moves > block.known.most + block.known.stride ? RESTRAINT * spent : 0;
        const before = budget.spent;
        if (!bound.solve(piece, allowance)) tooDear.push(piece);
        else if (piece.parent?.parent && bound.isReady(piece.parent)) ready.push(piece.parent);
        spent += budget.spent - before;
      }
      waiting = tooDear;
    }
    block.known.refuteAbove(Math.max(bound.moves, block.longest));
  },
};
