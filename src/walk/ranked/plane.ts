import { otherEnd } from "../../model/contraction.js";
import { LINK, type Network, SINK, SOURCE } from "../../model/network.js";
import { ints } from "../../run/arrays.js";

/** An edge by which a walk begins or ends. It is not drawn, so it may lie in any face. */
export interface TerminalEdge {
  /** `SOURCE` or `SINK`. */
  readonly terminal: number;
  readonly edge: number;
}

/**
 * A network as it lies in the plane. An edge is two darts, one out of each end. The link is cut into two terminal
 * edges, and a source or sink that stands for several cells is left out, with its edges as terminal edges.
 */
export interface PlaneGraph {
  readonly network: Network;
  /** Those that are drawn. */
  readonly junctions: readonly number[];
  /** The darts out of junction j are `firstDart[j]` up to `firstDart[j + 1]`, in turning order. */
  readonly firstDart: Int32Array;
  readonly headOf: Int32Array;
  readonly edgeOf: Int32Array;
  readonly reverseOf: Int32Array;
  readonly terminalEdgesAt: readonly (readonly TerminalEdge[])[];
}

/** Undefined where the drawn junctions are not connected, or a walk can avoid them all. */
export function planeGraphOf(network: Network): PlaneGraph | undefined {
  const { size, ends, firstIncident, incident } = network;
  const junctions: number[] = [];
  const firstDart = ints(size + 1);
  const [headOf, edgeOf, reverseOf] = [ints(ends.length), ints(ends.length), ints(ends.length)];
  const dartAt = ints(ends.length);
  const terminalEdgesAt: TerminalEdge[][] = [];
  let darts = 0;
  for (let junction = 0; junction < size; junction++) {
    const terminalEdges: TerminalEdge[] = [];
    for (let i = firstIncident[junction]; i < firstIncident[junction + 1]; i++) {
      const edge = incident[i];
      const other = otherEnd(ends, edge, junction);
      if (network.hasLink && edge === LINK) terminalEdges.push({ terminal: junction, edge });
      else if (!isDrawn(network, other)) {
        if (!isDrawn(network, junction)) return undefined;
        terminalEdges.push({ terminal: other, edge });
      } else if (isDrawn(network, junction)) {
        headOf[darts] = other;
        edgeOf[darts] = edge;
        dartAt[2 * edge + (junction < other ? 0 : 1)] = darts++;
      }
    }
    firstDart[junction + 1] = darts;
    terminalEdgesAt.push(terminalEdges);
    if (isDrawn(network, junction)) junctions.push(junction);
  }
  for (let dart = 0; dart < darts; dart++) {
    reverseOf[dart] = dartAt[2 * edgeOf[dart]] ^ dartAt[2 * edgeOf[dart] + 1] ^ dart;
  }
  const plane = { network, junctions, firstDart, headOf, edgeOf, reverseOf, terminalEdgesAt };
  return darts > 0 && isConnected(plane) ? plane : undefined;
}

function isDrawn({ hasLink, places }: Network, junction: number): boolean {
  return !hasLink || (junction !== SOURCE && junction !== SINK) || places[2 * junction] >= 0;
}

/** The dart after `dart`, turning round `junction`, which it leaves. */
function nextDart({ firstDart }: PlaneGraph, junction: number, dart: number): number {
  return dart + 1 === firstDart[junction + 1] ? firstDart[junction] : dart + 1;
}

export function tailOf({ headOf, reverseOf }: PlaneGraph, dart: number): number {
  return headOf[reverseOf[dart]];
}

/** The darts round the face that has most of them. The face lies just before each, in turning order. */
export function outerFace(plane: PlaneGraph): number[] {
  const { headOf, reverseOf, firstDart, network } = plane;
  const isSeen = new Uint8Array(firstDart[network.size]);
  let largest: number[] = [];
  for (let first = 0; first < isSeen.length; first++) {
    const face: number[] = [];
    for (let dart = first; isSeen[dart] === 0; dart = nextDart(plane, headOf[dart], reverseOf[dart])) {
      isSeen[dart] = 1;
      face.push(dart);
    }
    if (face.length > largest.length) largest = face;
  }
  return largest;
}

function isConnected({ junctions, firstDart, headOf }: PlaneGraph): boolean {
  const reached = new Set([junctions[0]]);
  for (const junction of reached) {
    for (let dart = firstDart[junction]; dart < firstDart[junction + 1]; dart++) reached.add(headOf[dart]);
  }
  return reached.size === junctions.length;
}
