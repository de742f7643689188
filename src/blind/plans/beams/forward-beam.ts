// Beam search for reset words: Roman and Szykuła, "Forward and backward synchronizing algorithms" (2015).

import { meetsGoal } from "../../../model/automaton.js";
import type { Growing } from "../../../run/arena.js";
import type { Turns } from "../../../run/scheduler.js";
import { Mover } from "../belief/mover.js";
import type { Workspace } from "../workspace.js";
import type { Guide } from "./guide.js";
import { History } from "./history.js";
import { Shortlist } from "./shortlist.js";

/** What keeping a set costs besides its runners, in runners. */
const SET_OVERHEAD = 10;
const LAYER_OVERHEAD = 100;
const LEAST_EFFORT = 60;
const MOST_SETS = 1 << 16;
/** The beam narrows once its history has room for fewer than this many layers of the same width. */
const SPARE_LAYERS = 200;

/** Sets of states, end to end. Set `i` is `states[bounds[i]..bounds[i + 1])`. */
interface Layer {
  readonly states: Growing<Int32Array>;
  readonly bounds: Growing<Int32Array>;
  count: number;
}

/**
 * Beam search over belief states. Candidate `4 * set + move` is the result of a move
 * from a set of the current layer. All are priced, and only the cheapest are built.
 */
export class ForwardBeam {
  /** Whether the last search kept every set that it met, so that a wider one would gain nothing. */
  wasExhaustive = false;
  readonly #workspace: Workspace;
  readonly #mover: Mover;
  readonly #shortlist: Shortlist;
  readonly #history: History;
  /** `priced[4 * state + move]` is the stamp of the last set from which `move` led to `state`. */
  readonly #priced: Int32Array;
  #stamp = 0;
  /** The most numbers in the states of a layer, and in the history. */
  readonly #room: number;
  #layer: Layer;
  #spare: Layer;
  /** Effort is the width times the square root of a set's size. The last search tells what it costs. */
  #stepsPerEffort = 0;
  /** The set of the layer being built that meets the goal, or -1. */
  #winner = -1;

  constructor(workspace: Workspace) {
    const { arena, automaton } = workspace;
    const emptyLayer = (): Layer => ({ states: arena.growingInts(), bounds: arena.growingInts(), count: 0 });
    this.#workspace = workspace;
    this.#mover = new Mover(workspace);
    this.#shortlist = new Shortlist(arena);
    this.#history = new History(arena);
    this.#room = Math.min(workspace.allowance / 64, 2 ** 26);
    this.#priced = arena.ints(automaton.next.length);
    this.#layer = emptyLayer();
    this.#spare = emptyLayer();
  }

  /** Returns a plan that works or, if the search stalls or reaches `longest` moves, the way to its best set. */
  *search(guide: Guide, steps: number, longest: number): Turns<Uint8Array> {
    const effort = Math.max(LEAST_EFFORT, this.#stepsPerEffort && steps / this.#stepsPerEffort);
    const scale = this.#workspace.automaton.size + effort;
    const widest = Math.ceil(Math.min(effort / Math.sqrt(SET_OVERHEAD), MOST_SETS, this.#room / 32));
    const shortlist = this.#shortlist;
    yield* this.#begin(guide, widest);
    const history = this.#history;
    let spent = 0;
    while (this.#winner < 0 && history.depth < longest && !history.hasStalled(scale)) {
      const count = shortlist.choose(4 * this.#layer.count, Math.min(widest, this.#width(effort)));
      if (count === 0) break;
      history.addLayer(shortlist.chosen, count);
      history.propose(0, guide.isSettled ? shortlist.costs[shortlist.chosen[0]] : Infinity);
      spent += yield* this.#buildLayer(guide, count);
    }
    if (this.#winner >= 0) history.propose(this.#winner, -1);
    // A search that stalled early must not make the next one look far cheaper than it is.
    this.#stepsPerEffort = Math.max(spent / effort, this.#stepsPerEffort / 2);
    this.wasExhaustive = !shortlist.hasCut && !history.hasStalled(scale);
    return history.traceBest().reverse();
  }

  *#begin(guide: Guide, widest: number): Turns {
    const { starts } = this.#workspace;
    const layer = this.#layer;
    this.#shortlist.forget(4 * widest);
    this.#spare.bounds.reserve(widest + 1)[0] = 0;
    layer.bounds.reserve(widest + 1).set([0, starts.length]);
    layer.states.reserve(starts.length).set(starts);
    layer.count = 1;
    this.#history.clear();
    this.#winner = -1;
    yield* guide.advance(starts, 0, starts.length);
    this.#priceMoves(guide, layer, 0);
  }

  /** Small sets are cheap, so the beam widens as the runners thin out. */
  #width(effort: number): number {
    const { bounds, count } = this.#layer;
    const runners = bounds.items[count] / count + SET_OVERHEAD;
    const affordable = Math.min(this.#room / runners, (this.#room - this.#history.size) / SPARE_LAYERS);
    return Math.max(1, Math.ceil(Math.min(effort / Math.sqrt(runners), affordable)));
  }

  /** Builds the sets that the shortlist chose, and returns the steps that it took. */
  *#buildLayer(guide: Guide, count: number): Turns<number> {
    const workspace = this.#workspace;
    const { chosen } = this.#shortlist;
    const parents = this.#layer;
    const layer = this.#spare;
    let runners = 0;
    for (let set = 0; set < count; set++) {
      const parent = chosen[set] >> 2;
      runners += parents.bounds.items[parent + 1] - parents.bounds.items[parent];
    }
    layer.states.reserve(runners);
    // The guide sets its pace by the cheapest set, which comes first.
    this.#buildSet(0);
    if (workspace.spend(LAYER_OVERHEAD)) yield;
    yield* guide.advance(layer.states.items, 0, layer.bounds.items[1]);
    const setSteps = 2 * (runners / count + SET_OVERHEAD);
    yield* workspace.inBatches(count, setSteps, (from, to) => this.#buildSets(guide, from, to));
    layer.count = count;
    this.#layer = layer;
    this.#spare = parents;
    return count * setSteps;
  }

  #buildSets(guide: Guide, from: number, to: number): void {
    for (let set = from; set < to; set++) {
      if (set > 0) this.#buildSet(set);
      this.#priceMoves(guide, this.#spare, set);
    }
  }

  #buildSet(set: number): void {
    const candidate = this.#shortlist.chosen[set];
    const parents = this.#layer;
    const states = this.#spare.states.items;
    const bounds = this.#spare.bounds.items;
    const from = parents.bounds.items[candidate >> 2];
    const to = parents.bounds.items[(candidate >> 2) + 1];
    const at = bounds[set];
    const end = this.#mover.move(parents.states.items, from, to, candidate & 3, states, at);
    bounds[set + 1] = end;
    if (meetsGoal(this.#workspace.automaton, states, end - at, at)) this.#winner = set;
  }

  /** Prices all four moves from a set, counting runners that meet once. */
  #priceMoves({ costs, row }: Guide, layer: Layer, set: number): void {
    const { next } = this.#workspace.automaton;
    const states = layer.states.items;
    const bounds = layer.bounds.items;
    const priced = this.#priced;
    if (this.#stamp === 2 ** 30) this.#stamp = priced.fill(0)[0];
    const stamp = ++this.#stamp;
    let east = 0;
    let north = 0;
    let south = 0;
    let west = 0;
    for (let i = bounds[set], end = bounds[set + 1]; i < end; i++) {
      const edge = states[i] << 2;
      const toEast = next[edge];
      const toNorth = next[edge | 1];
      const toSouth = next[edge | 2];
      const toWest = next[edge | 3];
      if (priced[toEast << 2] !== stamp) east += costs[(row + toEast) | 0];
      if (priced[(toNorth << 2) | 1] !== stamp) north += costs[(row + toNorth) | 0];
      if (priced[(toSouth << 2) | 2] !== stamp) south += costs[(row + toSouth) | 0];
      if (priced[(toWest << 2) | 3] !== stamp) west += costs[(row + toWest) | 0];
      priced[toEast << 2] = stamp;
      priced[(toNorth << 2) | 1] = stamp;
      priced[(toSouth << 2) | 2] = stamp;
      priced[(toWest << 2) | 3] = stamp;
    }
    const prices = this.#shortlist.costs;
    prices[4 * set] = east;
    prices[4 * set + 1] = north;
    prices[4 * set + 2] = south;
    prices[4 * set + 3] = west;
  }
}
