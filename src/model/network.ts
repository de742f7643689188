/**
 * A weighted multigraph whose simple cycles are the walks. Each corridor is contracted to one edge, and the
 * rules have become plain structure:
 *
 *     SOURCE --0-- start --3-- o --1-- SINK     The link closes each walk into a cycle, which must use it.
 *        |                              |       Several starts are several edges at the source, and several
 *        +------------ LINK ------------+       doors several at the sink. A lone start or door is that junction.
 *
 * A cell that can be entered twice is two junctions, twins, with the same edges. A cycle's `moves` add up to
 * the length of its walk.
 */
export interface Network {
  /** The number of junctions. */
  readonly size: number;
  /** Without a link there is no source or sink, and the cycles are closed tours. */
  readonly hasLink: boolean;
  /** Edge e joins `ends[2 * e]` to `ends[2 * e + 1]`, which differ. */
  readonly ends: Int32Array;
  /** One for each edge. */
  readonly moves: Int32Array;
  /** 1 for each edge that leads only from its first end to its second. Absent where all lead both ways. */
  readonly isArc?: Uint8Array;
  /** The edges at junction j are `incident[firstIncident[j]]` up to `incident[firstIncident[j + 1]]`. */
  readonly firstIncident: Int32Array;
  readonly incident: Int32Array;
  /** Each junction's twin, or -1. A walk is two cycles for each pair of twins that it touches. */
  readonly twinOf?: Int32Array;
  /** The row and column of junction j at `2 * j`, or -1 for a source or sink that stands for several cells. */
  readonly places: Int32Array;
}

export const SOURCE = 0;
export const SINK = 1;
/** The edge from the sink to the source, of 0 moves. It is an arc if any edge is. */
export const LINK = 0;
