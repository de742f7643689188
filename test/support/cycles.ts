import { otherEnd } from "../../src/model/contraction.js";

/** Every simple cycle that uses the link if there is one, each from its least edge. */
export function cyclesOf({ ends, hasLink, isArc, firstIncident, incident }) {
  const cycles = [];
  const extend = (edges, junctions) => {
    const here = junctions.at(-1);
    for (const edge of incident.subarray(firstIncident[here], firstIncident[here + 1])) {
      if (edge <= edges[0] || edges.includes(edge) || (isArc?.[edge] && ends[2 * edge] !== here)) continue;
      const next = otherEnd(ends, edge, here);
      if (next === junctions[0]) cycles.push([...edges, edge]);
      else if (!junctions.includes(next)) extend([...edges, edge], [...junctions, next]);
    }
  };
  for (let edge = 0; edge < (hasLink ? 1 : ends.length / 2); edge++) {
    extend([edge], [ends[2 * edge], ends[2 * edge + 1]]);
  }
  return cycles;
}
