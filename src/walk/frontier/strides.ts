import { otherEnd } from "../../model/contraction.js";
import { NONE } from "../../model/graph.js";
import { LINK, type Network } from "../../model/network.js";
import { ints } from "../../run/arrays.js";

const MAX_SCALE = 8;
const MOST_EDGES = 0.9;

/** 2 if all the ways to one state have one parity, as where the ends of all walks have fixed colours. Else 1. */
export function exactStride({ size, hasLink, ends, moves, firstIncident, incident }: Network): number {
  const colours = ints(size).fill(NONE);
  for (let root = 0; root < size; root++) {
    if (colours[root] !== NONE) continue;
    colours[root] = 0;
    for (const stack = [root]; stack.length > 0; ) {
      const junction = stack.pop() as number;
      for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
        if (hasLink && incident[i] === LINK) continue;
        const other = otherEnd(ends, incident[i], junction);
        const colour = (colours[junction] + moves[incident[i]]) & 1;
        if (colours[other] === NONE) stack.push(other);
        else if (colours[other] !== colour) return 1;
        colours[other] = colour;
      }
    }
  }
  return 2;
}

/** The usual step between lengths. It is 4 where thin walls were drawn as blocks. Any guess gives true results. */
export function likelyStride({ moves }: Network): number {
  let scale = MAX_SCALE;
  for (; scale > 1; scale--) {
    let multiples = 0;
    for (const length of moves) if (length % scale === 0) multiples++;
    if (multiples >= MOST_EDGES * moves.length) break;
  }
  return 2 * scale;
}
