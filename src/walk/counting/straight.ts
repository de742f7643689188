import { type Graph, NONE } from "../../model/graph.js";
import { LINK, type Network } from "../../model/network.js";
import type { Decomposition } from "../frontier/decompose.js";

/** A number for the cell at a row and a column. A sweep takes the cells in ascending order of it. */
export type Level = (row: number, col: number) => number;

const MAX_CELLS = 2 ** 22;

/** Row by row, or column by column if the rows are longer. */
export function rowLevel({ places }: Network): Level {
  const lines = [new Set<number>(), new Set<number>()];
  for (let i = 0; i < places.length; i++) lines[i & 1].add(places[i]);
  return lines[0].size >= lines[1].size ? (row) => row : (_, col) => col;
}

/**
 * Along the way from the start to the door. A move across that way brings a walk no nearer to its end, so a walk
 * with few moves to `spare` meets only a short stretch of the frontier. Where start and door are near each other,
 * the cells within reach form a diamond, which is narrowest along a diagonal.
 */
export function headingLevel({ start, door, gridCell, cols }: Graph, spare: number): Level {
  if (start === NONE || door === NONE) return (row, col) => row + col;
  const down = Math.floor(gridCell[door] / cols) - Math.floor(gridCell[start] / cols);
  const right = (gridCell[door] % cols) - (gridCell[start] % cols);
  const least =
    spare > 2 * (Math.abs(down) + Math.abs(right)) ? 0 : Math.max(Math.abs(down), Math.abs(right)) * 0.6;
  const weightOf = (offset: number): number => (Math.abs(offset) < least ? 0 : offset < 0 ? -1 : 1);
  return (row, col) => row * weightOf(down) + col * weightOf(right);
}

/** The edges in the order of a sweep, in a group for each junction. The link comes first, on its own. */
export function straightSweep({ size, hasLink, ends, places }: Network, levelOf: Level): number[][] {
  const ranks = new Float64Array(size);
  for (let junction = 0; junction < size; junction++) {
    const [row, col] = [places[2 * junction], places[2 * junction + 1]];
    ranks[junction] = row === NONE ? Number.MAX_SAFE_INTEGER : levelOf(row, col) * MAX_CELLS + row;
  }
  const junctions = Array.from(ranks.keys()).sort(
    (one, other) => ranks[one] - ranks[other] || places[2 * one + 1] - places[2 * other + 1],
  );
  for (const [rank, junction] of junctions.entries()) ranks[junction] = rank;
  const groups = junctions.map((): number[] => []);
  for (let edge = hasLink ? 1 : 0; 2 * edge < ends.length; edge++) {
    groups[Math.min(ranks[ends[2 * edge]], ranks[ends[2 * edge + 1]])].push(edge);
  }
  return [hasLink ? [LINK] : [], ...groups].filter((edges) => edges.length > 0);
}

/** That sweep as a tree without branches. It has no estimates. */
export function straightTree(network: Network, levelOf: Level): Decomposition {
  const children: number[] = [];
  const join = (one: number, other: number): number => children.push(one, other) / 2 - 1;
  let swept: number | undefined;
  for (const edges of straightSweep(network, levelOf)) {
    const star = edges.map((edge) => ~edge).reduce(join);
    swept = swept === undefined ? star : join(swept, star);
  }
  const works = new Float64Array(children.length / 2);
  return { network, children: Int32Array.from(children), works, work: 0, peakStates: 0 };
}
