import { type Contraction, contractionOf, incidenceOf, partsOf } from "../../model/contraction.js";
import { LINK } from "../../model/network.js";
import { ints } from "../../run/arrays.js";
import type { Meter } from "../../run/run.js";
import type { CycleCover } from "./cycle-cover.js";

/** The cycles that keep to a given cycle and some further edges, as a network of their own. */
export class Neighbourhood {
  readonly network: Contraction;
  readonly #cover: CycleCover;
  readonly #further: readonly number[];
  /** Stretch i of the cycle runs from the i-th place to the next. */
  readonly #places: Int32Array;

  /** `further` are edges that the cover, which is one cycle, does not take. Takes time in their number. */
  constructor(cover: CycleCover, further: readonly number[], meter: Meter) {
    const { index } = cover;
    const {
      hasLink,
      ends: wholeEnds,
      moves: wholeMoves,
      isArc: wholeArcs,
      places: wholePlaces,
    } = cover.network;
    if (cover.changed.length > 1) cover.reindex();
    // Two junctions of the cycle, so that no stretch ends where it begins.
    const numberOf = new Map(
      [index.junctionAt[0], index.junctionAt[index.count - 1]].map((old, i) => [old, i]),
    );
    for (const edge of further) {
      for (let end = 2 * edge; end < 2 * edge + 2; end++) {
        if (!numberOf.has(wholeEnds[end])) numberOf.set(wholeEnds[end], numberOf.size);
      }
    }
    const junctions = [...numberOf.keys()];
    const stops = index.placesOf(junctions);
    const [ends, moves] = [ints(2 * (stops.length + further.length)), ints(stops.length + further.length)];
    const isArc = wholeArcs && new Uint8Array(moves.length);
    // Edge i ends at the i-th stop, so that the link, from the last place to the first, is edge 0.
    for (let edge = 0; edge < stops.length; edge++) {
      const [from, to] = [stops[(edge || stops.length) - 1], stops[edge]];
      ends[2 * edge] = numberOf.get(index.junctionAt[from]) as number;
      ends[2 * edge + 1] = numberOf.get(index.junctionAt[to]) as number;
      moves[edge] = index.movesBetween(from, to);
      if (isArc && index.hasArcBetween(from, to)) isArc[edge] = 1;
    }
    for (let i = 0, edge = stops.length; i < further.length; i++, edge++) {
      ends[2 * edge] = numberOf.get(wholeEnds[2 * further[i]]) as number;
      ends[2 * edge + 1] = numberOf.get(wholeEnds[2 * further[i] + 1]) as number;
      moves[edge] = wholeMoves[further[i]];
      if (isArc) isArc[edge] = wholeArcs[further[i]];
    }
    const size = junctions.length;
    const places = ints(2 * size).map((_, i) => wholePlaces[2 * junctions[i >> 1] + (i & 1)]);
    this.network = contractionOf(
      { size, hasLink, ends, moves, isArc, places, ...incidenceOf(size, ends) },
      meter,
    );
    this.#cover = cover;
    this.#further = further;
    this.#places = stops;
  }

  /** Makes the cover this cycle of `network`. */
  adopt(cycle: Iterable<number>): void {
    const { index, network } = this.#cover;
    const stops = this.#places;
    const isKept = new Uint8Array(stops.length);
    const toggled: number[] = [];
    if (network.hasLink) isKept[LINK] = 1;
    for (const edge of partsOf(this.network, cycle)) {
      if (edge < stops.length) isKept[edge] = 1;
      else toggled.push(this.#further[edge - stops.length]);
    }
    for (let edge = 0; edge < stops.length; edge++) {
      const from = stops[(edge || stops.length) - 1];
      const dropped = isKept[edge] === 1 ? 0 : index.edgesBetween(from, stops[edge]);
      for (let i = 0; i < dropped; i++) toggled.push(index.edgeAfter[(from + i) % index.count]);
    }
    this.#cover.toggle(toggled);
  }
}
